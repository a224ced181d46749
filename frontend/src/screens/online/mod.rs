//! A game that the server hosts, for its players and its watchers.

mod clock;
mod lobby;
mod session;

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use leptos::{prelude::*, task::spawn_local};
use serde_json::{Value, json};
pub use session::scene_of;
use tictactoe_shared::{
    Contestant, Level, Position,
    wire::{ErrorCode, Game, Reason, Rematch, Score, Status},
};

use self::session::Session;
use super::{NotFound, local::LocalGame};
use crate::{
    api::{self, link::State},
    notice,
    route::Route,
    table::{Moves, Phrase, Scene, Table, Viewer},
    widgets::{Look, Sheet, button, my_name, paragraph, reactive, when},
    words,
};

/// The opponent decides when a rematch starts, so a press that was meant for the last game may land on Resign.
const REMATCH_SETTLES_MS: u32 = 1_500;

#[derive(Clone, Copy)]
pub enum Opening {
    Invite,
    QuickMatch,
}

/// Asks the server for a game with these options, and goes to it.
pub fn open(opening: Opening, mut options: Value) {
    thread_local! {
        /// A double click must not make two games.
        static IS_OPENING: Cell<bool> = const { Cell::new(false) };
    }
    match my_name() {
        Ok(name) => options["name"] = json!(name),
        Err(cause) => return notice::refuse(cause),
    }
    if IS_OPENING.replace(true) {
        return;
    }
    spawn_local(async move {
        let game = match opening {
            Opening::Invite => api::create_game(&options).await,
            Opening::QuickMatch => api::quick_match(&options).await,
        };
        IS_OPENING.set(false);
        game.map_or_else(notice::refuse, |game| Route::Game(game.id).open());
    });
}

#[derive(Clone, PartialEq)]
enum Stage {
    Opening(String),
    Missing(String),
    AtTable,
}

#[component]
pub fn OnlineGameScreen(id: String) -> impl IntoView {
    let session = Session::start(id);
    let stage = Memo::new(move |_| match session.failure.get() {
        Some(failure) if failure.is(ErrorCode::NotFound) => {
            Stage::Missing(words::sentence(&failure.to_string()))
        }
        _ if session.game_is(|game| game.position().is_some()) => Stage::AtTable,
        Some(failure) => Stage::Opening(words::sentence(&failure.to_string()) + " This page keeps trying."),
        None => Stage::Opening(String::new()),
    });
    reactive(move || match stage.get() {
        Stage::Opening(trouble) if trouble.is_empty() => {
            view! { <main class="sheet">{paragraph("loading", "Opening the game…")}</main> }.into_any()
        }
        Stage::Opening(trouble) => {
            view! { <Sheet title="Out of reach">{paragraph("lead", trouble)}</Sheet> }.into_any()
        }
        Stage::Missing(detail) => view! { <NotFound detail /> }.into_any(),
        Stage::AtTable => untrack(|| session.scene().map_or(().into_any(), |first| table(session, first))),
    })
}

fn table(session: Session, first: Scene) -> AnyView {
    let has_settled = RwSignal::new(first.score == Score::default());
    StoredValue::new_local(Timeout::new(REMATCH_SETTLES_MS, move || has_settled.set(true)));
    let scene = Memo::new(move |_| session.scene().unwrap_or_else(|| first.clone()));
    let seconds_left = clock::seconds_left(session);
    let play_again = move || match session.game.get_untracked() {
        Some(Game { rematch: Rematch { game: Some(next), .. }, .. }) => session.go_on_to(next),
        Some(game) if may_ask_rematch(&game) => session.ask("rematch"),
        _ => {}
    };
    let leave = move |()| {
        // Quick match learns that its host has left when their socket closes, so one without must say so.
        let is_queued = untrack(|| session.game_is(|game| is_queued(game) && game.you.is_some()));
        if is_queued && session.state.get_untracked() != State::Live {
            session.ask("cancel");
        }
        Route::Menu.open();
    };
    let moves = Moves {
        play: Callback::new(move |square| session.play(square)),
        play_again: Callback::new(move |()| play_again()),
        try_from: Callback::new(move |position| practise(&scene.get_untracked(), position)),
        leave: Callback::new(leave),
    };
    let is_playing = move || session.game_is(|game| game.status == Status::Playing && game.you.is_some());
    let may_claim = move || is_playing() && seconds_left.get() == Some(0) && !clock::is_mover(session);
    let actions = move || {
        vec![
            when(
                move || session.game_is(is_cancelled),
                || button(Look::Primary, "Start over", || Route::Menu.open()),
            ),
            when(
                move || is_playing() && has_settled.get(),
                move || button(Look::Quiet, "Resign", move || session.ask("resign")),
            ),
            when(may_claim, move || button(Look::Primary, "Claim the win", move || session.ask("claim"))),
            when(
                move || session.game_is(may_ask_rematch),
                move || button(Look::Primary, "Play again", play_again),
            ),
            when(
                move || session.game_is(|game| game.rematch.game.is_some()),
                move || button(Look::Primary, "Next game", play_again),
            ),
        ]
        .into_any()
    };
    let lobby = when(
        move || session.game_is(|game| game.status == Status::Waiting),
        move || session.game.get().map_or(().into_any(), |game| lobby::lobby(session, &game)),
    );
    let ticker = reactive(move || {
        let watching = session.presence.read().as_ref().map(|presence| presence.watching).filter(|&count| {
            count > 0 && session.game_is(|game| game.status != Status::Waiting || game.you.is_some())
        });
        let parts = [
            seconds_left.get().map(|seconds| clock::describe(session, seconds)),
            watching.map(|count| format!("{count} watching")),
        ];
        let is_urgent = seconds_left.get().is_some_and(|seconds| clock::is_urgent(session, seconds));
        paragraph(
            if is_urgent { "ticker urgent" } else { "ticker" },
            parts.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        )
    });
    let news = Signal::derive(move || news(session, &scene.read(), may_claim()));
    view! { <Table scene moves news actions=Box::new(actions) ticker lobby /> }.into_any()
}

/// Goes on from `position` on this device, with the computer in the opponent's place.
fn practise(scene: &Scene, position: Position) {
    let mut save = scene.to_save();
    save.position = position;
    if let Viewer::Player(you) = scene.viewer {
        save.players[you.other().index()] = Contestant::computer(Level::Best);
    }
    LocalGame::resume(save).open();
}

pub fn is_queued(game: &Game) -> bool {
    game.quick_match && game.status == Status::Waiting
}

pub fn is_cancelled(game: &Game) -> bool {
    game.result.as_ref().is_some_and(|result| result.reason == Reason::Cancelled)
}

fn may_ask_rematch(game: &Game) -> bool {
    game.result.is_some()
        && !is_cancelled(game)
        && game.you.is_some_and(|you| !game.rematch.asked.contains(&you))
}

/// The most pressing thing to say about the connection or the opponent.
fn news(session: Session, scene: &Scene, may_claim: bool) -> Option<Phrase> {
    if session.state.get() == State::Reconnecting {
        let state =
            if session.has_unanswered_move() { "Your move is not sent yet." } else { "Your game is safe." };
        return Some(format!("Reconnecting… {state}").as_str().into());
    }
    let game = session.game.get()?;
    let Some(you) = game.you else {
        return (game.status == Status::Playing).then(|| "You are watching.".into());
    };
    let opponent =
        |rest: &str| Some(Phrase { name: Some(scene.name_of(you.other())), rest: rest.to_owned() });
    match game.rematch.asked[..] {
        [asker] if asker == you => Some("You have asked to play again.".into()),
        [_] => opponent(" wants to play again."),
        _ if may_claim => opponent(" is out of time."),
        _ => None,
    }
}
