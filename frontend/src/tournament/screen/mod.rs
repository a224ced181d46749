//! A tournament's screen, as its host, its entrants and a projector see it.

mod buttons;
mod entrant;
mod games;
mod host_controls;
mod inner_game;
mod join;
mod live_boards;
mod manage;
mod podium;
mod projector;
mod standings;

use leptos::prelude::*;
use tictactoe_shared::protocol::{ErrorCode, is_well_formed_id};

use self::{
    entrant::EntrantScreen,
    inner_game::{InnerGame, follow_own_games},
    join::JoinScreen,
    projector::ProjectorScreen,
};
use super::live_tournament::{LiveTournament, provide_live_tournament};
use crate::{
    api::ApiError,
    i18n::{self, Message, t},
    widgets::{NotFound, OutOfDate, OutOfReach, Remount},
};

#[derive(Clone, PartialEq)]
enum TournamentScreenState {
    Opening,
    OutOfReach(Message),
    Missing,
    /// The tournament is from a later version than this page.
    Unreadable,
    Join,
    Entrant,
    Projector,
    Game(String),
}

#[component]
pub fn TournamentScreen(
    id: String,
    /// Whether this is only a view for the room, whoever's browser it is.
    is_watching: bool,
) -> impl IntoView {
    let live = provide_live_tournament(id, is_watching);
    follow_own_games(live);
    let state = Memo::new(move |_| state(live));
    let screen = move || match state.get_untracked() {
        TournamentScreenState::Opening => {
            view! { <main class="page"><p class="loading">{t!(loading)}</p></main> }.into_any()
        }
        TournamentScreenState::OutOfReach(cause) => view! { <OutOfReach cause /> }.into_any(),
        TournamentScreenState::Missing => {
            let id = live.id.get_value();
            let detail =
                if is_well_formed_id(&id) { t!(error_no_such_tournament) } else { t!(error_malformed_code) };
            view! { <NotFound detail code=i18n::grouped_code(&id) /> }.into_any()
        }
        TournamentScreenState::Unreadable => view! { <OutOfDate /> }.into_any(),
        TournamentScreenState::Join => view! { <JoinScreen /> }.into_any(),
        TournamentScreenState::Entrant => view! { <EntrantScreen /> }.into_any(),
        TournamentScreenState::Projector => view! { <ProjectorScreen /> }.into_any(),
        TournamentScreenState::Game(id) => view! { <InnerGame id /> }.into_any(),
    };
    view! { <Remount on=move || _ = state.get()>{screen()}</Remount> }
}

fn state(live: LiveTournament) -> TournamentScreenState {
    match (live.error.get(), live.read(|tournament| tournament.you.clone())) {
        (Some(error), _) if error.is(ErrorCode::NotFound) => TournamentScreenState::Missing,
        (Some(ApiError::Unreadable), _) => TournamentScreenState::Unreadable,
        (Some(error), None) => TournamentScreenState::OutOfReach(error.into()),
        (None, None) => TournamentScreenState::Opening,
        (_, Some(you)) if you.removed && !you.host => TournamentScreenState::Join,
        (_, Some(you)) => match live.navigator.inner_game.get() {
            Some(id) => TournamentScreenState::Game(id),
            None if you.host || live.is_watching => TournamentScreenState::Projector,
            None if you.entrant.is_some() => TournamentScreenState::Entrant,
            None => TournamentScreenState::Join,
        },
    }
}
