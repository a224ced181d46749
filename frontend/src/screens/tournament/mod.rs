//! Tournaments: setting one up, and one under way as its host, its entrants and a projector see it.

mod buttons;
mod door;
mod entrant;
mod games;
mod host;
mod hosted;
mod inner_game;
mod live_tournament;
mod manage;
mod podium;
mod setup;
mod stage;
mod standings;
mod style;
mod wall;

use leptos::prelude::*;
pub use setup::RunTournament;
use tictactoe_shared::protocol::{ErrorCode, is_well_formed_id};

use self::{
    door::Door,
    entrant::EntrantScreen,
    inner_game::{InnerGame, follow_own_games},
    live_tournament::{LiveTournament, provide_live_tournament},
    stage::Stage,
    style::STYLE,
};
use super::not_found::{NotFound, OutOfDate, OutOfReach};
use crate::{
    api::Failure,
    text::{Message, t},
    widgets::Remount,
    words,
};

#[derive(Clone, PartialEq)]
enum Showing {
    Opening,
    OutOfReach(Message),
    Missing,
    /// The tournament is from a later version than this page.
    Unreadable,
    Door,
    Entrant,
    Stage,
    Game(String),
}

#[component]
pub fn TournamentScreen(
    id: String,
    /// Whether this is only a view for the room, whoever's browser it is.
    is_watching: bool,
) -> impl IntoView {
    STYLE.add();
    let live = provide_live_tournament(id, is_watching);
    follow_own_games(live);
    let showing = Memo::new(move |_| showing(live));
    let screen = move || match showing.get_untracked() {
        Showing::Opening => {
            view! { <main class="sheet"><p class="loading">{t!(loading)}</p></main> }.into_any()
        }
        Showing::OutOfReach(cause) => view! { <OutOfReach cause /> }.into_any(),
        Showing::Missing => {
            let id = live.id.get_value();
            let detail =
                if is_well_formed_id(&id) { t!(error_no_such_tournament) } else { t!(error_malformed_code) };
            view! { <NotFound detail code=words::grouped(&id) /> }.into_any()
        }
        Showing::Unreadable => view! { <OutOfDate /> }.into_any(),
        Showing::Door => view! { <Door /> }.into_any(),
        Showing::Entrant => view! { <EntrantScreen /> }.into_any(),
        Showing::Stage => view! { <Stage /> }.into_any(),
        Showing::Game(id) => view! { <InnerGame id /> }.into_any(),
    };
    view! { <Remount on=move || _ = showing.get()>{screen()}</Remount> }
}

fn showing(live: LiveTournament) -> Showing {
    match (live.failure.get(), live.read(|tournament| tournament.you.clone())) {
        (Some(failure), _) if failure.is(ErrorCode::NotFound) => Showing::Missing,
        (Some(Failure::Unreadable), _) => Showing::Unreadable,
        (Some(failure), None) => Showing::OutOfReach(failure.into()),
        (None, None) => Showing::Opening,
        (_, Some(you)) if you.removed && !you.host => Showing::Door,
        (_, Some(you)) => match live.navigator.inner_game.get() {
            Some(id) => Showing::Game(id),
            None if you.host || live.is_watching => Showing::Stage,
            None if you.entrant.is_some() => Showing::Entrant,
            None => Showing::Door,
        },
    }
}
