//! The table of an online game, with its clocks, buttons and status message.

use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use super::{
    buttons::GameButtons,
    clocks::{self, Clock, ClockReading},
    countdown::InfoLine,
    lobby::Lobby,
    reactions::Reactions,
    status_message::status_message,
};
use crate::{
    game::Scene,
    i18n::t,
    local::{LocalGame, start_local_game},
    navigation::use_navigator,
    online::{
        game_info,
        live_game::{LiveGame, use_live_game},
    },
    platform::{sound::use_speaker, storage::TOKEN},
    table::{Handlers, Table},
    widgets::{Button, Look},
};

const LOW_TIME_NOTES: &[f32] = &[880.0, 880.0, 880.0];

#[component]
pub fn OnlineTable(
    /// The scene that the table opens with.
    first: Scene,
) -> impl IntoView {
    let (live, navigator) = (use_live_game(), use_navigator());
    let scene = Memo::new(move |_| live.scene().unwrap_or_else(|| first.clone()));
    let handlers = Handlers {
        play: Callback::new(move |square| live.play(square)),
        play_again: Callback::new(move |()| live.play_again()),
        try_from: Callback::new(move |position| {
            start_local_game(navigator, LocalGame::practice(&scene.get_untracked(), position))
        }),
        leave: Callback::new(move |()| navigator.open(Route::Home)),
    };
    sound_low_time(live);
    view! {
        <Table
            scene
            handlers
            storage_key=TOKEN
            message=Memo::new(move |_| live.with_state(status_message))
            clock_of=Callback::new(|player| view! { <Clock player /> }.into_any())
            on_review=Callback::new(move |is_open| {
                live.is_reviewing.set_value(is_open);
                live.tournament.inspect(|tournament| tournament.on_review.run(is_open));
            })
            reactions=|| view! { <Reactions /> }
            lobby=|| view! { <Lobby /> }
            info_line=|| view! { <InfoLine /> }
        >
            <Show when=move || live.game_is(game_info::is_cancelled)>
                <Button look=Look::Primary label=t!(start_over) on_press=handlers.leave />
            </Show>
            <GameButtons />
        </Table>
    }
}

/// Sounds as the viewer's own clock gets low, but not again for each turn that begins so.
fn sound_low_time(live: LiveGame) {
    let speaker = use_speaker();
    Effect::new(move |before: Option<Option<ClockReading>>| {
        let now = live.with_state(|state| clocks::reading(state, state.game.you?));
        if let (Some(Some(ClockReading::Running(_))), Some(ClockReading::Low(_))) = (before, now) {
            speaker.play(LOW_TIME_NOTES);
        }
        now
    });
}
