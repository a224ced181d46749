//! A tournament's screen, as its host, its entrants and a projector see it.

mod buttons;
mod entrant;
mod entrant_name;
mod forfeit_wait;
mod games;
mod host;
mod inner_game;
mod join;
mod leaders;
mod live_boards;
mod podium;
mod projector;
mod report;
mod standings;

use leptos::prelude::*;
use tictactoe_shared::protocol::{ErrorCode, Route, Status, is_well_formed_id, tournament::You};

use self::{
    entrant::EntrantScreen,
    inner_game::{InnerGame, follow_own_games},
    join::JoinScreen,
    projector::ProjectorScreen,
    report::{EntrantReportScreen, ReportScreen},
};
use super::live_tournament::provide_live_tournament;
use crate::{
    api::ApiError,
    i18n::{self, Message, t},
    platform::wake_lock::keep_screen_on,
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
    Report,
    EntrantReport(u32),
    Game(String),
}

#[component]
pub fn TournamentScreen(route: Route) -> impl IntoView {
    let id = route.tournament().unwrap_or_default().to_owned();
    let live = provide_live_tournament(id, matches!(route, Route::WatchTournament(_)));
    if let Route::TournamentGame(_, game) = &route {
        live.navigator.inner_game.set(Some(game.clone()));
    }
    follow_own_games(live);
    let is_unfinished = Memo::new(move |_| live.is(|tournament| tournament.status != Status::Finished));
    Effect::new(move || _ = is_unfinished.get().then(keep_screen_on));
    let state = Memo::new(move |_| {
        let you = live.read(|tournament| tournament.you.clone());
        TournamentScreenState::of(you, live.error.get(), live.navigator.inner_game.get(), &route)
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
        TournamentScreenState::Report => view! { <ReportScreen /> }.into_any(),
        TournamentScreenState::EntrantReport(number) => view! { <EntrantReportScreen number /> }.into_any(),
        TournamentScreenState::Game(id) => view! { <InnerGame id /> }.into_any(),
    };
    view! { <Remount on=move || _ = state.get()>{screen()}</Remount> }
}

impl TournamentScreenState {
    /// `you` is `None` until the tournament is known.
    fn of(you: Option<You>, error: Option<ApiError>, inner_game: Option<String>, route: &Route) -> Self {
        match (error, you) {
            (Some(error), _) if error.is(ErrorCode::NotFound) => Self::Missing,
            (Some(ApiError::Unreadable), _) => Self::Unreadable,
            (Some(error), None) => Self::OutOfReach(error.into()),
            (None, None) => Self::Opening,
            (_, Some(you)) => match (route, inner_game) {
                (Route::WatchTournament(_), _) => Self::Projector,
                (Route::TournamentReport(_), _) => Self::Report,
                (&Route::TournamentEntrant(_, number), _) => Self::EntrantReport(number),
                (Route::Tournament(_), _) if you.removed && !you.host => Self::Join,
                (_, Some(id)) => Self::Game(id),
                _ if you.host => Self::Projector,
                _ if you.entrant.is_some() => Self::Entrant,
                _ => Self::Join,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_viewer_gets_their_own_screen() {
        use TournamentScreenState::{Entrant, EntrantReport, Game, Join, Projector, Report};
        for (host, entrant, removed, inner_game, path, expected) in [
            (false, None, false, None, "t/T", Join),
            (false, None, false, None, "t/T/watch", Projector),
            (false, Some(1), false, Some("GAME"), "t/T/watch", Projector),
            (false, Some(1), false, None, "t/T", Entrant),
            (true, Some(1), false, None, "t/T", Projector),
            (true, Some(1), false, Some("GAME"), "t/T", Game("GAME".to_owned())),
            (false, None, true, Some("GAME"), "t/T", Join),
            (true, None, true, None, "t/T", Projector),
            (false, None, false, None, "t/T/report", Report),
            (false, None, false, None, "t/T/entrants/3", EntrantReport(3)),
            (false, None, false, Some("GAME"), "t/T/games/GAME", Game("GAME".to_owned())),
        ] {
            let you = You { host, entrant, removed, game: None };
            let (error, route) = (Some(ApiError::Unreachable), Route::from_path(path).unwrap());
            assert_eq!(
                TournamentScreenState::of(Some(you), error, inner_game.map(str::to_owned), &route),
                expected
            );
        }
    }
}
