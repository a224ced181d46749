//! The list from which a host picks their invite's clock.

use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::protocol::{Command, TimeControl};

use crate::{
    i18n::{self, t},
    online::{
        game_info,
        live_game::{LiveGame, use_live_game},
    },
    widgets::{DynamicText, Select},
};

const DAY_SECONDS: u32 = 24 * 60 * 60;
const CLOCKS: [TimeControl; 7] = [
    TimeControl::Unlimited,
    TimeControl::Turn { seconds: 10 },
    TimeControl::Turn { seconds: 30 },
    TimeControl::Total { seconds: 3 * 60, increment: 2 },
    TimeControl::Total { seconds: 10 * 60, increment: 5 },
    TimeControl::Turn { seconds: DAY_SECONDS },
    TimeControl::Turn { seconds: 3 * DAY_SECONDS },
];

#[component]
pub fn ClockChoice(
    /// The clock that the invite has as it is opened. A program may have given it any.
    first: Option<TimeControl>,
) -> impl IntoView {
    let live = use_live_game();
    let mut clocks = CLOCKS.map(Some).to_vec();
    if !clocks.contains(&first) {
        clocks.insert(0, first);
    }
    let options = clocks.into_iter().map(|clock| (clock, i18n::clock_name(clock).to_string())).collect();
    let chosen = RwSignal::new(None);
    let value = Signal::derive(move || chosen.get().or(live.game.read().as_ref()?.clock));
    let choose = move |clock: Option<TimeControl>| {
        if chosen.write().replace(clock.unwrap_or(TimeControl::Unlimited)).is_none() {
            spawn_local(send_latest_clock(live, chosen));
        }
    };
    let advice = Memo::new(move |_| {
        Some(if live.game_is(game_info::is_timed) {
            t!(clock_starts_when_they_join)
        } else {
            t!(invite_waits)
        })
    });
    view! {
        <div class="clock-choice">
            <Select label=t!(clock) options value on_change=choose />
            <small><DynamicText message=advice /></small>
        </div>
    }
}

/// One request at a time, since the arrow keys choose each clock that they pass, and the last must land last.
async fn send_latest_clock(live: LiveGame, chosen: RwSignal<Option<TimeControl>>) {
    while let Some(clock) = chosen.try_get_untracked().flatten() {
        live.send_and_wait(Command::SetClock(clock)).await;
        chosen.try_update(|chosen| chosen.take_if(|latest| *latest == clock));
    }
}
