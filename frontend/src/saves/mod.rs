//! The guest's saves. Every change is kept on this device first, and then goes to the server.

mod api;
mod cache;
mod change;
mod migration;
mod outbox;
mod resume;
mod screen;
mod sync;
#[cfg(test)]
mod test_saves;
mod wording;

pub use self::{
    change::SaveChange,
    migration::migrate_legacy_saves,
    outbox::{Outbox, provide_outbox, use_outbox},
    resume::ResumeButtons,
    screen::Saves,
    sync::deliver_left_saves,
};
