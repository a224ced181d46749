//! Classes: making one, its cards, and its screens for the teacher, a pupil and a visitor.

mod advice;
mod api;
mod card_sheet;
mod enrolment;
mod list_field;
mod live_class;
mod name_list;
mod new_class;
mod screen;
mod wording;

pub use self::{new_class::Classes, screen::ClassScreen};
