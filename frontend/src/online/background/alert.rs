//! Which game that the player is not looking at needs them most, and why.

use tictactoe_shared::protocol::{Game, OfferKind, Status};

use super::tasks::{is_handled_by_screen, tournament_elsewhere, unsent_move_elsewhere};
use crate::{
    i18n::{Message, t},
    navigation::Navigator,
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

pub fn most_urgent(games: &[Game], navigator: Navigator, is_disconnected: bool) -> Option<Alert> {
    let unsent = unsent_move_elsewhere(navigator).map(|unsent| unsent.game_id);
    // The server still takes it for the player's turn in the game of an unsent move.
    let mut elsewhere = games
        .iter()
        .filter(|game| !is_handled_by_screen(navigator, game) && Some(&game.id) != unsent.as_ref());
    let changed =
        elsewhere.find_map(|game| Some((game.id.clone(), unseen_change(game)?, AlertKind::GameChanged)));
    let queued = if is_disconnected { t!(reconnecting_to_quick_match) } else { t!(looking_for_opponent) };
    let (id, message, kind) = changed
        .or_else(|| Some((unsent?, t!(move_not_sent_yet), AlertKind::UnsentMove)))
        .or_else(|| Some((QUEUED_GAME.get()?, queued, AlertKind::Queued)))
        .or_else(|| tournament_reminder(games, navigator))?;
    Some(Alert { id, message, kind })
}

fn tournament_reminder(games: &[Game], navigator: Navigator) -> Option<(String, Message, AlertKind)> {
    let id = tournament_elsewhere(navigator)?;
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
