//! The table of an online game, with its buttons and its news.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use tictactoe_shared::{
    Contestant, Level, Position,
    internal::{Command, Route},
    wire::{Score, Status},
};

use super::{
    countdown::{self, Ticker},
    live_game::{LiveGame, use_live_game},
    lobby::Lobby,
};
use crate::{
    api::connection::State,
    browser::storage::TOKEN,
    games::{LocalGame, Scene, Viewer, online},
    navigation::use_navigator,
    starter::use_starter,
    table::{Handlers, Table},
    text::{Message, t},
    widgets::{Button, Look},
};

/// The opponent decides when a rematch starts, so a press that was meant for the last game may land on Resign.
const REMATCH_SETTLES_MS: u32 = 1_500;

#[component]
pub fn OnlineTable(
    /// The scene that the table opens with.
    first: Scene,
) -> impl IntoView {
    let (live, starter) = (use_live_game(), use_starter());
    let navigator = use_navigator();
    let has_settled = RwSignal::new(first.score == Score::default());
    StoredValue::new_local(Timeout::new(REMATCH_SETTLES_MS, move || has_settled.set(true)));
    let scene = Memo::new(move |_| live.scene().unwrap_or_else(|| first.clone()));
    let seconds_left = countdown::seconds_left(live);
    let may_claim = move || {
        seconds_left.get() == Some(0)
            && live.game_is(|game| online::is_playing(game) && !online::is_my_turn(game))
    };
    let handlers = Handlers {
        play: Callback::new(move |square| live.play(square)),
        play_again: Callback::new(move |()| live.play_again()),
        try_from: Callback::new(move |position| {
            starter.on_this_device(practice(&scene.get_untracked(), position))
        }),
        leave: Callback::new(move |()| {
            live.leave_queue();
            navigator.open(Route::Menu);
        }),
    };
    let news = Signal::derive(move || news(live, &scene.read(), may_claim()));
    view! {
        <Table
            scene
            handlers
            kept_in=TOKEN
            news
            lobby=|| view! { <Lobby /> }
            ticker=move || view! { <Ticker seconds_left /> }
        >
            <Show when=move || live.game_is(online::is_cancelled)>
                <Button look=Look::Primary label=t!(start_over) on_press=handlers.leave />
            </Show>
            <Show when=move || live.game_is(online::is_playing) && has_settled.get()>
                <Button look=Look::Quiet label=t!(resign) on_press=move || live.send(Command::Resign) />
            </Show>
            <Show when=may_claim>
                <Button look=Look::Primary label=t!(claim_the_win) on_press=move || live.send(Command::Claim) />
            </Show>
            <Show when=move || live.game_is(online::may_ask_rematch)>
                <Button look=Look::Primary label=t!(play_again) on_press=handlers.play_again />
            </Show>
            <Show when=move || live.game_is(|game| game.rematch.game.is_some())>
                <Button look=Look::Primary label=t!(next_game) on_press=handlers.play_again />
            </Show>
        </Table>
    }
}

/// Goes on from `position` on this device, with the computer in the opponent's place.
fn practice(scene: &Scene, position: Position) -> LocalGame {
    let mut save = scene.to_save();
    save.position = position;
    if let Viewer::Player(you) = scene.viewer {
        save.players[you.other().index()] = Contestant::computer(Level::Best);
    }
    LocalGame::resume(save)
}

/// The most pressing thing to say about the connection or the opponent.
fn news(live: LiveGame, scene: &Scene, may_claim: bool) -> Option<Message> {
    if live.state.get() == State::Reconnecting {
        return Some(if live.has_unanswered_move() { t!(reconnecting_with_move) } else { t!(reconnecting) });
    }
    let game = live.game.get()?;
    let Some(you) = game.you else {
        return (game.status == Status::Playing).then(|| t!(you_are_watching));
    };
    let name = scene.name_of(you.other());
    match game.rematch.asked[..] {
        [asker] if asker == you => Some(t!(you_asked_to_play_again)),
        [_] => Some(t!(they_want_to_play_again, name)),
        _ => may_claim.then(|| t!(they_are_out_of_time, name)),
    }
}
