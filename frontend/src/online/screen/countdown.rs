//! The line under the remark: the countdown to a claim, or the player's place in a tournament, and who watches.

use leptos::prelude::*;
use tictactoe_shared::protocol::{Game, Status};

use crate::{
    i18n::{self, Message, t},
    online::live_game::{LiveGame, use_live_game},
    widgets::DynamicText,
};

const URGENT_SECONDS: u32 = 20;

/// Whole seconds until the player who is waiting may claim the win, if they ever may.
///
/// A page that is disconnected cannot know, since the turn starts again if it is the server that is down.
pub fn seconds_to_claim(live: LiveGame) -> Option<u32> {
    let seconds = live.clock.seconds_until(live.game.read().as_ref()?.claim_at.as_ref()?);
    (!live.is_disconnected()).then_some(seconds)
}

pub fn may_claim(live: LiveGame) -> bool {
    seconds_to_claim(live) == Some(0) && live.game_is(|game| game.you.is_some() && !game.is_my_turn())
}

#[component]
pub fn InfoLine() -> impl IntoView {
    let live = use_live_game();
    let is_urgent = move || {
        seconds_to_claim(live).is_some_and(|seconds| seconds <= URGENT_SECONDS)
            && live.game_is(Game::is_my_turn)
    };
    let line = Memo::new(move |_| {
        let countdown = seconds_to_claim(live).map(|seconds| countdown(live, seconds));
        i18n::facts(countdown.or_else(|| live.tournament?.ticker.get()), watchers(live))
    });
    view! { <p class="ticker" class:urgent=is_urgent><DynamicText message=line /></p> }
}

fn countdown(live: LiveGame, seconds: u32) -> Message {
    let time = i18n::time_left(seconds);
    let is_player = live.game_is(|game| game.you.is_some());
    match (is_player, live.game_is(Game::is_my_turn), seconds) {
        (true, true, 0) => t!(countdown_yours_over),
        (true, true, _) => t!(countdown_yours, time),
        (true, false, 1..) => t!(countdown_theirs, time),
        (false, _, 1..) => t!(countdown_watched, time),
        (_, _, 0) => t!(countdown_over),
    }
}

fn watchers(live: LiveGame) -> Option<Message> {
    let count = live.presence.read().as_ref()?.watching;
    // Someone who has opened an invite would be counting themselves.
    let is_invited = live.game_is(|game| game.status == Status::Waiting && game.you.is_none());
    (count > 0 && !is_invited).then(|| t!(watchers, count))
}
