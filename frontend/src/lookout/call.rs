//! What there is to tell of a game that the player is not looking at.

use tictactoe_shared::wire::{Game, OfferKind, Status};

use crate::{
    games::{online, seen},
    text::{Message, t},
};

/// `None` if the player has seen the game as it stands, or it does not need them.
pub fn news_of(game: &Game) -> Option<Message> {
    let (you, seen) = (game.you?, seen::version_of(&game.id));
    if seen >= Some(game.version) || online::is_cancelled(game) || online::has_computer(game) {
        return None;
    }
    let name = online::name_of(game, you.other());
    let beginning = match (game.status, game.offer.filter(|offer| offer.by != you)) {
        (Status::Waiting, _) => return None,
        (Status::Finished, _) => return Some(t!(game_has_ended, name)),
        (_, Some(offer)) if offer.kind == OfferKind::Takeback => {
            return Some(t!(they_ask_for_takeback, name));
        }
        (_, Some(_)) => return Some(t!(they_offer_a_draw, name)),
        _ if online::has_moved(game) || seen > Some(seen::AS_INVITE) => {
            return online::is_my_turn(game).then(|| t!(your_turn_against, name));
        }
        _ if seen.is_some() => t!(they_have_joined, name),
        _ => t!(game_has_begun, name),
    };
    Some(if online::is_my_turn(game) {
        t!(two_sentences, first = beginning, second = t!(your_turn))
    } else {
        beginning
    })
}
