//! The line under the remark: the countdown to a claim, or the player's place in a tournament, and who watches.

use leptos::prelude::*;
use tictactoe_shared::protocol::Status;

use super::state::PlayState;
use crate::{
    i18n::{self, Message, t},
    online::live_game::use_live_game,
    widgets::DynamicText,
};

const URGENT_SECONDS: u32 = 20;

#[component]
pub fn InfoLine() -> impl IntoView {
    let live = use_live_game();
    let is_urgent = move || live.with_state(|state| Some(is_urgent(state))) == Some(true);
    let line = Memo::new(move |_| {
        let first = live.with_state(countdown).or_else(|| live.tournament?.ticker.get());
        i18n::facts(first, live.with_state(|state| watchers(state, live.presence.read().watchers())))
    });
    view! { <p class="ticker" class:urgent=is_urgent><DynamicText message=line /></p> }
}

fn is_urgent(state: &PlayState) -> bool {
    state.seconds_to_claim().is_some_and(|seconds| seconds <= URGENT_SECONDS) && state.game.is_my_turn()
}

fn countdown(state: &PlayState) -> Option<Message> {
    let seconds = state.seconds_to_claim()?;
    let time = i18n::time_left(seconds);
    Some(match (state.game.you.is_some(), state.game.is_my_turn(), seconds) {
        (true, true, 0) => t!(countdown_yours_over),
        (true, true, _) => t!(countdown_yours, time),
        (true, false, 1..) => t!(countdown_theirs, time),
        (false, _, 1..) => t!(countdown_watched, time),
        (_, _, 0) => t!(countdown_over),
    })
}

fn watchers(state: &PlayState, count: u32) -> Option<Message> {
    // Someone who has opened an invite would be counting themselves.
    let is_invited = state.game.status == Status::Waiting && state.game.you.is_none();
    (count > 0 && !is_invited).then(|| t!(watchers, count))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::online::test_games::{ann_alone, game};

    #[test]
    fn the_countdown_speaks_to_the_mover_the_opponent_and_a_watcher() {
        for (you, seconds, expected, urgent) in [
            (Some(1), 21, "0:21 left to move", false),
            (Some(1), 20, "0:20 left to move", true),
            (Some(1), 0, "Move now: your opponent may claim the win", true),
            (Some(2), 9, "You may claim the win in 0:09", false),
            (Some(2), 0, "The time for this move is up", false),
            (None, 9, "0:09 left for this move", false),
        ] {
            let game = game(json!({"you": you, "claim_at": ""}));
            let state = PlayState { seconds_left: Some(seconds), ..PlayState::of(&game) };
            assert_eq!(
                (countdown(&state).unwrap().to_string().as_str(), is_urgent(&state)),
                (expected, urgent)
            );
            assert_eq!(countdown(&PlayState { is_disconnected: true, ..state }), None);
        }
    }

    #[test]
    fn whoever_has_opened_an_invite_sees_no_count_of_watchers() {
        for (you, expected) in [(Some(1), Some(t!(watchers, count = 2_u32))), (None, None)] {
            let invite = game(json!({"you": you, "players": ann_alone()}));
            assert_eq!(watchers(&PlayState::of(&invite), 2), expected);
        }
    }
}
