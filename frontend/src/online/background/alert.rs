//! Which game that the player is not looking at needs them most, and why.

use tictactoe_shared::protocol::{Game, OfferKind, Status};

use super::open_screen::OpenScreen;
use crate::{
    i18n::{Message, t},
    online::{game_info, seen},
    platform::storage::QUEUED_GAME,
};

#[derive(Clone, PartialEq)]
pub struct Alert {
    /// A game's, or for `AlertKind::AwayFromTournament` a tournament's.
    pub id: String,
    pub message: Message,
    pub kind: AlertKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum AlertKind {
    GameChanged,
    UnsentMove,
    Queued,
    AwayFromTournament,
}

pub fn most_urgent(games: &[Game], screen: &OpenScreen, is_disconnected: bool) -> Option<Alert> {
    let unsent = screen.unsent_move_elsewhere().map(|unsent| unsent.game_id);
    // The server still takes it for the player's turn in the game of an unsent move.
    let mut elsewhere =
        games.iter().filter(|game| !screen.handles(game) && Some(&game.id) != unsent.as_ref());
    let changed =
        elsewhere.find_map(|game| Some((game.id.clone(), unseen_change(game)?, AlertKind::GameChanged)));
    let queued = if is_disconnected { t!(reconnecting_to_quick_match) } else { t!(looking_for_opponent) };
    let (id, message, kind) = changed
        .or_else(|| Some((unsent?, t!(move_not_sent_yet), AlertKind::UnsentMove)))
        .or_else(|| Some((QUEUED_GAME.get()?, queued, AlertKind::Queued)))
        .or_else(|| tournament_reminder(games, screen))?;
    Some(Alert { id, message, kind })
}

fn tournament_reminder(games: &[Game], screen: &OpenScreen) -> Option<(String, Message, AlertKind)> {
    let id = screen.tournament_elsewhere()?;
    let has_game = games.iter().any(|game| game.result.is_none() && game.tournament.as_ref() == Some(&id));
    Some((
        id,
        if has_game { t!(away_from_tournament_game) } else { t!(away_from_tournament) },
        AlertKind::AwayFromTournament,
    ))
}

/// `None` if the player has seen the game as it stands, or it does not need them.
pub fn unseen_change(game: &Game) -> Option<Message> {
    let (you, seen) = (game.you?, seen::version_of(&game.id));
    if seen >= Some(game.version) || game_info::is_cancelled(game) || game_info::has_computer(game) {
        return None;
    }
    let name = game_info::name_of(game, you.other());
    let beginning = match (game.status, game.offer.filter(|offer| offer.by != you)) {
        (Status::Waiting, _) => return None,
        // The standings show these.
        (Status::Finished, _) if game.tournament.is_some() => return None,
        (Status::Finished, _) => return Some(t!(game_has_ended, name)),
        (_, Some(offer)) if offer.kind == OfferKind::Takeback => {
            return Some(t!(they_ask_for_takeback, name));
        }
        (_, Some(_)) => return Some(t!(they_offer_a_draw, name)),
        _ if game_info::has_moved(game) || seen > Some(seen::AS_INVITE) => {
            return game.is_my_turn().then(|| t!(your_turn_against, name));
        }
        _ if seen.is_some() => t!(they_have_joined, name),
        _ => t!(game_has_begun, name),
    };
    Some(if game.is_my_turn() {
        t!(two_sentences, first = beginning, second = t!(your_turn))
    } else {
        beginning
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use tictactoe_shared::protocol::Route;

    use super::*;
    use crate::{
        online::test_games::{ann_alone, ann_and_computer, ann_won, ended_by, game},
        platform::storage::{OWN_TOURNAMENT, SEEN_GAMES, UNSENT_MOVES},
    };

    /// `seen` is the game as this tab has last shown it.
    #[track_caller]
    fn check(seen: Option<Value>, now: Value, expected: &str) {
        SEEN_GAMES.remove();
        seen.map(game).inspect(seen::mark);
        assert_eq!(
            unseen_change(&game(now)).map(|message| message.to_string()).unwrap_or_default(),
            expected
        );
    }

    #[test]
    fn a_start_is_announced_whoever_is_to_move() {
        let invite = || Some(json!({"version": 1, "players": ann_alone()}));
        check(invite(), json!({}), "Cy has joined your game. It is your turn.");
        check(invite(), json!({"first": 2}), "Cy has joined your game.");
        check(None, json!({}), "Your game with Cy has begun. It is your turn.");
    }

    #[test]
    fn later_only_a_turn_an_offer_or_the_end_is_announced() {
        let earlier = || Some(json!({"version": 2}));
        check(earlier(), json!({"moves": [5, 1]}), "It is your turn against Cy.");
        check(earlier(), json!({"moves": [5]}), "");
        check(None, json!({"moves": [5]}), "");
        check(earlier(), json!({"offer": {"kind": "draw", "by": 2}}), "Cy offers a draw.");
        check(
            earlier(),
            json!({"offer": {"kind": "takeback", "by": 2}}),
            "Cy asks to take back their last move.",
        );
        check(earlier(), json!({"result": ann_won()}), "Your game with Cy is over.");
    }

    #[test]
    fn some_games_are_never_announced() {
        check(Some(json!({})), json!({}), "");
        check(None, json!({"players": ann_alone()}), "");
        check(None, json!({"players": ann_and_computer()}), "");
        check(None, json!({"result": ended_by("cancelled")}), "");
        check(None, json!({"result": ann_won(), "tournament": "T"}), "");
    }

    #[test]
    fn a_game_comes_before_an_unsent_move_the_queue_and_a_tournament() {
        let (games, home) = ([game(json!({}))], OpenScreen { route: Some(Route::Home), inner_game: None });
        let urgent = |games: &[Game]| most_urgent(games, &home, false).map(|alert| alert.id);
        UNSENT_MOVES.set("MOVED 5 0 0");
        QUEUED_GAME.set("QUEUED");
        OWN_TOURNAMENT.set("T");
        assert_eq!(urgent(&games).as_deref(), Some("GAME"));
        for (key, id) in [(UNSENT_MOVES, "MOVED"), (QUEUED_GAME, "QUEUED"), (OWN_TOURNAMENT, "T")] {
            assert_eq!(urgent(&[]).as_deref(), Some(id));
            key.remove();
        }
        assert_eq!(urgent(&[]), None);
    }

    #[test]
    fn the_open_screens_own_games_need_no_alert() {
        let games = [game(json!({"tournament": "T"}))];
        for route in [Route::OnlineGame("GAME".to_owned()), Route::Tournament("T".to_owned())] {
            assert!(
                most_urgent(&games, &OpenScreen { route: Some(route), inner_game: None }, false).is_none()
            );
        }
    }
}
