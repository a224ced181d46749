//! What has happened in a game since the player last saw it.

use tictactoe_shared::protocol::{Game, Status};

use crate::{
    game,
    i18n::{self, Message, t},
    online::{game_info, seen},
    platform::storage::AWAITED_RESULTS,
};

/// `None` if the player has seen the game as it stands, or nothing in it concerns them.
pub fn unseen_change(game: &Game) -> Option<Message> {
    let (you, seen) = (game.you?, seen::revision_of(&game.id));
    if seen >= Some(game_info::revision(game))
        || game_info::is_cancelled(game)
        || game_info::has_computer(game)
    {
        return None;
    }
    let is_asked = game.offer.is_some_and(|offer| offer.by != you) || game_info::is_asked_for_rematch(game);
    let (name, question) =
        (game_info::name_of(game, you.other()), game_info::open_question(game).filter(|_| is_asked));
    let beginning = match game.status {
        Status::Waiting => return None,
        Status::Finished => return sentences(unseen_result(game), question),
        Status::Playing if is_asked => return question,
        Status::Playing if game_info::has_moved(game) || seen > Some(seen::AS_INVITE) => {
            return game.is_my_turn().then(|| t!(your_turn_against, name));
        }
        Status::Playing if seen.is_some() => t!(they_have_joined, name),
        Status::Playing => t!(game_has_begun, name),
    };
    sentences(Some(beginning), game.is_my_turn().then(|| t!(your_turn)))
}

/// A tournament's standings show the results of its games.
fn unseen_result(game: &Game) -> Option<Message> {
    if game.tournament.is_some() || !AWAITED_RESULTS.lines().contains(&game.id) {
        return None;
    }
    let name = game_info::name_of(game, game.you?.other());
    let ended = t!(game_has_ended, name, game = i18n::game_name(game.rules));
    let scene = game_info::scene_of(game)?;
    sentences(sentences(Some(ended), Some(game::status(&scene))), game::remark(&scene))
}

fn sentences(first: Option<Message>, second: Option<Message>) -> Option<Message> {
    match (first, second) {
        (Some(first), Some(second)) => Some(t!(two_sentences, first, second)),
        (first, second) => first.or(second),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::{
        online::test_games::{ann_alone, ann_and_computer, ann_won, ended_by, game},
        platform::storage::{SECOND_GUEST, SEEN_IN_BROWSER, SEEN_IN_TAB},
    };

    fn news(now: Value) -> String {
        unseen_change(&game(now)).map(|message| message.to_string()).unwrap_or_default()
    }

    /// `seen` is the game as a tab that has since been closed last showed it.
    #[track_caller]
    fn check(seen: Option<Value>, now: Value, expected: &str) {
        SEEN_IN_BROWSER.remove();
        seen.map(game).inspect(seen::mark);
        SEEN_IN_TAB.remove();
        assert_eq!(news(now), expected);
    }

    fn earlier() -> Option<Value> {
        Some(json!({"version": 2}))
    }

    #[test]
    fn a_start_is_announced_whoever_is_to_move() {
        let invite = || Some(json!({"version": 1, "players": ann_alone()}));
        check(invite(), json!({}), "Cy has joined your game. It is your turn.");
        check(invite(), json!({"first": 2}), "Cy has joined your game.");
        check(None, json!({}), "Your game with Cy has begun. It is your turn.");
    }

    #[test]
    fn a_game_that_was_under_way_before_this_browser_knew_it_has_not_just_begun() {
        seen::mark_start(&game(json!({})));
        assert_eq!(news(json!({})), "It is your turn against Cy.");
        assert_eq!(news(json!({"first": 2})), "");
    }

    #[test]
    fn later_only_a_turn_or_an_offer_is_announced() {
        check(earlier(), json!({"moves": [5, 1]}), "It is your turn against Cy.");
        check(earlier(), json!({"moves": [5]}), "");
        check(None, json!({"moves": [5]}), "");
        check(earlier(), json!({"offer": {"kind": "draw", "by": 2}}), "Cy offers a draw.");
        let takeback = json!({"moves": [5, 1, 9], "offer": {"kind": "takeback", "by": 2}});
        check(earlier(), takeback, "Cy asks to take back their last move and your reply.");
    }

    #[test]
    fn a_result_is_announced_once_and_a_request_for_a_rematch_while_it_stands() {
        let ended = |version: u32, asked: &[u8]| json!({"version": version, "result": ann_won(), "rematch": {"asked": asked}});
        let result = "Your game with Cy (Classic) is over. You win! Cy resigned.";
        check(earlier(), ended(3, &[]), result);
        check(earlier(), ended(4, &[2]), &format!("{result} Cy wants to play again."));
        check(Some(ended(3, &[])), ended(4, &[2]), "Cy wants to play again.");
        check(Some(ended(3, &[])), ended(4, &[1]), "");
        check(Some(ended(3, &[])), ended(5, &[]), "");
    }

    #[test]
    fn some_changes_are_never_announced() {
        check(Some(json!({})), json!({}), "");
        check(earlier(), json!({"version": 3, "reactions": [{"kind": "wave", "by": 2}]}), "");
        check(None, json!({"players": ann_alone()}), "");
        check(None, json!({"players": ann_and_computer()}), "");
        check(earlier(), json!({"result": ended_by("cancelled")}), "");
        check(earlier(), json!({"result": ann_won(), "tournament": "T"}), "");
    }

    #[test]
    fn what_the_second_seat_has_seen_is_still_news_to_the_first() {
        SECOND_GUEST.set("token GAME");
        seen::mark(&game(json!({"moves": [5, 1], "you": 2})));
        [SECOND_GUEST, SEEN_IN_TAB].iter().for_each(|key| key.remove());
        assert_eq!(news(json!({"moves": [5, 1]})), "It is your turn against Cy.");
    }
}
