//! The most urgent thing to say about the connection, the opponent or the clock.

use tictactoe_shared::protocol::Status;

use super::{
    clocks::{self, ClockReading},
    state::PlayState,
};
use crate::{
    game,
    i18n::{Message, t},
    online::game_info,
};

pub fn status_message(state: &PlayState) -> Option<Message> {
    let game = state.game;
    if state.is_resigning {
        return Some(t!(really_resign));
    }
    if state.is_disconnected {
        return Some(while_disconnected(state));
    }
    if state.is_move_overdue {
        return Some(t!(move_not_sent_yet));
    }
    if game.tournament.is_some() && game.result.is_some() {
        return after_tournament_game(state);
    }
    let Some(you) = game.you else {
        return (game.status == Status::Playing).then(|| t!(you_are_watching));
    };
    let name = game_info::name_of(game, you.other());
    if state.may_claim() {
        return Some(t!(they_are_out_of_time, name));
    }
    let time_is_low =
        || matches!(clocks::reading(state, you), Some(ClockReading::Low(_))).then(|| t!(your_time_is_low));
    game_info::open_question(game)
        .or_else(time_is_low)
        .or_else(|| (game.declined == Some(you)).then(|| t!(they_declined, name)))
}

/// `None` lets the table show its own remark.
fn after_tournament_game(state: &PlayState) -> Option<Message> {
    let entrant_status = state.entrant_status.clone()?;
    Some(match game::remark(&game_info::scene_of(state.game)?) {
        Some(ending) => t!(two_sentences, first = ending, second = entrant_status),
        None => entrant_status,
    })
}

/// The page cannot tell a server that is down from a network that is, and clocks stop only for the first.
fn while_disconnected(state: &PlayState) -> Message {
    let first = if state.has_unsent_move { t!(reconnecting_with_move) } else { t!(reconnecting) };
    let second = match state.seconds_left {
        Some(0) => t!(time_may_be_up),
        Some(_) => t!(time_may_be_running),
        None if state.game.status == Status::Playing => t!(no_time_is_running),
        None => return first,
    };
    t!(two_sentences, first, second)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::online::test_games::{ann_won, game};

    #[track_caller]
    fn check(changes: Value, adjust: impl Fn(&mut PlayState), expected: &str) {
        let game = game(changes);
        let mut state = PlayState::of(&game);
        adjust(&mut state);
        assert_eq!(status_message(&state).map(|message| message.to_string()).unwrap_or_default(), expected);
    }

    #[test]
    fn an_open_question_is_worded_for_each_side() {
        let offer = |kind: &str, by: u8| json!({"offer": {"kind": kind, "by": by}});
        check(offer("draw", 1), |_| {}, "You have offered a draw.");
        check(offer("draw", 2), |_| {}, "Cy offers a draw.");
        let rematch = |by: u8| json!({"result": ann_won(), "rematch": {"asked": [by]}});
        check(rematch(1), |_| {}, "You have asked to play again.");
        check(rematch(2), |_| {}, "Cy wants to play again.");
        check(json!({"declined": 1}), |_| {}, "Cy declined.");
        check(json!({"declined": 2}), |_| {}, "");
    }

    #[test]
    fn a_request_for_a_takeback_says_whether_the_reply_goes_too() {
        for (by, moves, expected) in [
            (1, json!([5]), "You have asked to take back your last move."),
            (1, json!([5, 1]), "You have asked to take back your last move and the reply."),
            (2, json!([5, 1]), "Cy asks to take back their last move."),
            (2, json!([5, 1, 9]), "Cy asks to take back their last move and your reply."),
        ] {
            check(json!({"moves": moves, "offer": {"kind": "takeback", "by": by}}), |_| {}, expected);
        }
    }

    #[test]
    fn the_most_urgent_message_wins() {
        let clock = json!({"kind": "turn", "seconds": 30});
        let offer = json!({"kind": "draw", "by": 2});
        let out_of_time = |state: &mut PlayState| state.seconds_left = Some(0);
        check(json!({"clock": clock, "declined": 1}), out_of_time, "Your time is running out.");
        check(json!({"clock": clock, "offer": offer}), out_of_time, "Cy offers a draw.");
        check(json!({"first": 2, "claim_at": "", "offer": offer}), out_of_time, "Cy is out of time.");
        check(json!({"offer": offer}), |state| state.is_resigning = true, "Resign, and lose this game?");
        check(json!({"offer": offer}), |state| state.is_move_overdue = true, "Your move is not sent yet.");
        check(json!({"offer": offer, "you": null}), |_| {}, "You are watching.");
    }

    #[test]
    fn a_disconnected_page_says_what_may_have_happened() {
        for (seconds_left, ending) in [
            (None, "This game has no time limit."),
            (Some(1), "Unless the server is down, the clock is running."),
            (Some(0), "Unless the server is down, time is up and the game may be over."),
        ] {
            let disconnect =
                |state: &mut PlayState| (state.is_disconnected, state.seconds_left) = (true, seconds_left);
            check(json!({}), disconnect, &format!("Reconnecting… {ending}"));
        }
        check(json!({"result": ann_won()}), |state| state.is_disconnected = true, "Reconnecting…");
    }

    #[test]
    fn a_tournaments_game_ends_with_what_comes_next() {
        let waiting = |state: &mut PlayState| state.entrant_status = Some(t!(tournament_is_over));
        check(
            json!({"tournament": "T", "result": ann_won()}),
            waiting,
            "Cy resigned. The tournament is over.",
        );
        check(json!({"tournament": "T", "result": ann_won()}), |_| {}, "");
    }
}
