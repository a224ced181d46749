//! A class's screen, as its teacher, its pupils and anyone else see it.

mod confirm_button;
mod grid;
mod join;
mod manage;
mod pupil;
mod pupil_games;
mod standings;
mod teacher;

use leptos::prelude::*;
use tictactoe_shared::protocol::{ErrorCode, class::ClassRole};

use self::{join::JoinScreen, pupil::PupilScreen, standings::Standings, teacher::TeacherScreen};
use super::{
    card_sheet::{CardSheet, CardSheetScreen},
    live_class::provide_live_class,
};
use crate::{
    api::ApiError,
    i18n::{self, Message, t},
    platform::storage,
    widgets::{NotFound, OutOfDate, OutOfReach, PageLayout, Remount},
};

#[derive(Clone, PartialEq)]
enum ClassScreenState {
    Opening,
    OutOfReach(Message),
    Missing,
    /// The class is from a later version than this page.
    Unreadable,
    Cards(CardSheet),
    /// With the class's name, which the heading shows.
    Open(ClassRole, Message),
}

#[component]
pub fn ClassScreen(
    id: String,
    /// The number of the one pupil whom the teacher looks at.
    #[prop(optional_no_strip)]
    pupil: Option<u32>,
) -> impl IntoView {
    let (live, changes) = (provide_live_class(id), storage::changes());
    let sheet = Memo::new(move |_| (changes.track(), CardSheet::of(&live.id.read_value())).1);
    let state = Memo::new(move |_| match (live.error.get(), live.read(|class| class.role), sheet.get()) {
        (Some(error), ..) if error.is(ErrorCode::NotFound) => ClassScreenState::Missing,
        (Some(ApiError::Unreadable), ..) => ClassScreenState::Unreadable,
        (Some(error), None, _) => ClassScreenState::OutOfReach(error.into()),
        (None, None, _) => ClassScreenState::Opening,
        (_, Some(role), Some(sheet)) if role != ClassRole::Visitor => ClassScreenState::Cards(sheet),
        (_, Some(role), _) => ClassScreenState::Open(role, live.title()),
    });
    let screen = move || {
        match (state.get_untracked(), pupil) {
        (ClassScreenState::Opening, _) => view! { <main class="page"><p class="loading">{t!(loading)}</p></main> }.into_any(),
        (ClassScreenState::OutOfReach(cause), _) => view! { <OutOfReach cause /> }.into_any(),
        (ClassScreenState::Missing, _) => {
            view! { <NotFound detail=t!(error_no_such_class) code=i18n::grouped_code(&live.id.read_value()) /> }.into_any()
        }
        (ClassScreenState::Unreadable, _) => view! { <OutOfDate /> }.into_any(),
        (ClassScreenState::Cards(sheet), _) => view! { <CardSheetScreen sheet /> }.into_any(),
        (ClassScreenState::Open(ClassRole::Teacher, _), Some(number)) => view! { <PupilScreen number /> }.into_any(),
        (ClassScreenState::Open(ClassRole::Teacher, _), None) => view! { <TeacherScreen /> }.into_any(),
        (ClassScreenState::Open(ClassRole::Pupil, title), _) => view! { <PageLayout title><Standings /></PageLayout> }.into_any(),
        (ClassScreenState::Open(ClassRole::Visitor, _), _) => view! { <JoinScreen /> }.into_any(),
    }
    };
    view! { <Remount on=move || _ = state.get()>{screen()}</Remount> }
}
