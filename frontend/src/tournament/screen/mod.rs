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
use tictactoe_shared::protocol::{ErrorCode, is_well_formed_id, tournament::You};

use self::{
    entrant::EntrantScreen,
    inner_game::{InnerGame, follow_own_games},
    join::JoinScreen,
    projector::ProjectorScreen,
};
use super::live_tournament::provide_live_tournament;
use crate::{
    api::ApiError,
    i18n::{self, Message, t},
    widgets::{NotFound, OutOfDate, OutOfReach, Remount},
};

#[derive(Clone, Debug, PartialEq)]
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
    let state = Memo::new(move |_| {
        let you = live.read(|tournament| tournament.you.clone());
        TournamentScreenState::of(you, live.error.get(), live.navigator.inner_game.get(), is_watching)
    });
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

impl TournamentScreenState {
    /// `you` is `None` until the tournament is known.
    fn of(you: Option<You>, error: Option<ApiError>, inner_game: Option<String>, is_watching: bool) -> Self {
        match (error, you) {
            (Some(error), _) if error.is(ErrorCode::NotFound) => Self::Missing,
            (Some(ApiError::Unreadable), _) => Self::Unreadable,
            (Some(error), None) => Self::OutOfReach(error.into()),
            (None, None) => Self::Opening,
            (_, Some(you)) if you.removed && !you.host => Self::Join,
            (_, Some(you)) => match inner_game {
                Some(id) => Self::Game(id),
                None if you.host || is_watching => Self::Projector,
                None if you.entrant.is_some() => Self::Entrant,
                None => Self::Join,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_viewer_gets_their_own_screen() {
        use TournamentScreenState::{Entrant, Game, Join, Projector};
        for (host, entrant, removed, inner_game, is_watching, expected) in [
            (false, None, false, None, false, Join),
            (false, None, false, None, true, Projector),
            (false, Some(1), false, None, false, Entrant),
            (true, Some(1), false, None, false, Projector),
            (true, Some(1), false, Some("GAME"), false, Game("GAME".to_owned())),
            (false, None, true, Some("GAME"), false, Join),
            (true, None, true, None, false, Projector),
        ] {
            let you = You { host, entrant, removed, game: None };
            let error = Some(ApiError::Unreachable);
            assert_eq!(
                TournamentScreenState::of(Some(you), error, inner_game.map(str::to_owned), is_watching),
                expected
            );
        }
    }
}
