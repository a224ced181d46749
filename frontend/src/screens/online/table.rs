//! The table of an online game, with its clocks, buttons and news.

use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use super::{
    actions::Actions,
    clocks::{self, Clock, Face},
    countdown::Ticker,
    live_game::{LiveGame, use_live_game},
    lobby::Lobby,
    news::news,
};
use crate::{
    browser::{sound::use_speaker, storage::TOKEN},
    games::{Scene, online},
    navigation::use_navigator,
    starter::use_starter,
    table::{Handlers, Table},
    text::t,
    widgets::{Button, Look},
};

const HURRY: &[f32] = &[880.0, 880.0, 880.0];

#[component]
pub fn OnlineTable(
    /// The scene that the table opens with.
    first: Scene,
) -> impl IntoView {
    let (live, navigator, starter) = (use_live_game(), use_navigator(), use_starter());
    let scene = Memo::new(move |_| live.scene().unwrap_or_else(|| first.clone()));
    let handlers = Handlers {
        play: Callback::new(move |square| live.play(square)),
        play_again: Callback::new(move |()| live.play_again()),
        try_from: Callback::new(move |position| starter.practise(scene.get_untracked(), position)),
        leave: Callback::new(move |()| navigator.open(Route::Home)),
    };
    sound_low_time(live);
    view! {
        <Table
            scene
            handlers
            kept_in=TOKEN
            news=Memo::new(move |_| news(live))
            clock_of=Callback::new(|player| view! { <Clock player /> }.into_any())
            on_review=Callback::new(move |is_open| {
                live.is_reviewing.set_value(is_open);
                live.frame.inspect(|frame| frame.on_review.run(is_open));
            })
            lobby=|| view! { <Lobby /> }
            ticker=|| view! { <Ticker /> }
        >
            <Show when=move || live.game_is(online::is_cancelled)>
                <Button look=Look::Primary label=t!(start_over) on_press=handlers.leave />
            </Show>
            <Actions />
        </Table>
    }
}

/// Sounds as the viewer's own clock gets low, but not again for each turn that begins so.
fn sound_low_time(live: LiveGame) {
    let speaker = use_speaker();
    Effect::new(move |before: Option<Option<Face>>| {
        let you = live.game.read().as_ref()?.you;
        let now = clocks::face(live, you?);
        if let (Some(Some(Face::Running(_))), Some(Face::Low(_))) = (before, now) {
            speaker.play(HURRY);
        }
        now
    });
}
