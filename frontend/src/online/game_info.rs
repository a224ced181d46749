//! Questions about a game as the server sends it.

use tictactoe_shared::{
    Contestant, Name, Player,
    protocol::{Game, OfferKind, Reason, Status, TimeControl},
};

use crate::{
    game::{Perspective, Scene},
    i18n::{Message, generated_name, t},
    platform,
};

/// `None` if the game is not one that this page can replay.
pub fn scene_of(game: &Game) -> Option<Scene> {
    let contestant = |player: Player| {
        let seat = game.players[player.index()].as_ref()?;
        let mut contestant = Contestant::person(player, Some(name_of(game, player)));
        contestant.computer = seat.computer;
        Some(contestant)
    };
    Some(Scene {
        position: game.position()?,
        given: game.given_moves as usize,
        is_fair_start: game.fair_start,
        is_in_tournament: game.tournament.is_some(),
        game: Some(game.id.clone()),
        players: Player::BOTH.map(contestant),
        viewer: game.you.map_or(Perspective::Watcher, Perspective::Player),
        result: game.result.clone(),
        score: game.score,
        online: [None; 2],
    })
}

/// The page takes every name from here, so that it never shows what a stranger has typed.
pub fn name_of(game: &Game, player: Player) -> Name {
    // Someone may type Lucky Robin, and that is not to be translated.
    let names_are_generated = !platform::takes_typed_names();
    match &game.players[player.index()] {
        // A tournament has one language, so that everyone knows an entrant by the same name.
        Some(seat) if game.tournament.is_some() => seat.shown_name().clone(),
        Some(seat) if names_are_generated || seat.generated_name.is_some() => {
            generated_name(seat.shown_name())
        }
        Some(seat) => seat.name.clone(),
        None => Name::of_player(player),
    }
}

pub fn is_queued(game: &Game) -> bool {
    game.quick_match && game.status == Status::Waiting
}

pub fn is_cancelled(game: &Game) -> bool {
    game.result.as_ref().is_some_and(|result| result.reason == Reason::Cancelled)
}

/// Whether the viewer has made a move, rather than been given one by a save or a fair start.
pub fn has_moved(game: &Game) -> bool {
    let is_mine =
        |ply: usize| Some(if ply.is_multiple_of(2) { game.first } else { game.first.other() }) == game.you;
    (game.given_moves as usize..game.moves.len()).any(is_mine)
}

pub fn is_timed(game: &Game) -> bool {
    game.clock.is_some_and(|clock| clock != TimeControl::Unlimited)
}

/// From when the player to move can lose on time, in RFC 3339. The server writes these so that they sort as text.
pub fn time_limit(game: &Game) -> Option<&String> {
    game.deadline.as_ref().or(game.claim_at.as_ref())
}

/// The game's version, not counting reactions, which change nothing in play.
pub fn revision(game: &Game) -> u32 {
    game.version.saturating_sub(game.reactions.len() as u32)
}

pub fn has_computer(game: &Game) -> bool {
    game.players.iter().flatten().any(|seat| seat.computer.is_some())
}

/// Who has asked to play again, while the other has yet to answer.
pub fn rematch_asker(game: &Game) -> Option<Player> {
    game.rematch.asked.first().copied().filter(|_| game.rematch.game.is_none())
}

pub fn is_asked_for_rematch(game: &Game) -> bool {
    game.you.is_some_and(|you| rematch_asker(game) == Some(you.other()))
}

/// Whether the viewer may ask for a rematch, or agree to one.
pub fn may_ask_rematch(game: &Game) -> bool {
    let is_free_to_ask = |you| !game.rematch.asked.contains(&you) && !game.rematch_barred.contains(&you);
    game.result.is_some()
        && !is_cancelled(game)
        && game.tournament.is_none()
        && (is_asked_for_rematch(game) || game.you.is_some_and(is_free_to_ask))
}

/// The offer or the request for a rematch that waits for an answer, as the viewer is told of it.
pub fn open_question(game: &Game) -> Option<Message> {
    let you = game.you?;
    let name = name_of(game, you.other());
    let (asker, of_you, of_them) = match game.offer {
        Some(offer) if offer.kind == OfferKind::Draw => {
            (offer.by, t!(you_offered_a_draw), t!(they_offer_a_draw, name))
        }
        // The asker is to move again, so their last move has had a reply.
        Some(offer) if game.turn.is_some_and(|turn| turn.player == offer.by) => {
            (offer.by, t!(you_asked_for_takeback_with_reply), t!(they_ask_for_takeback_with_reply, name))
        }
        Some(offer) => (offer.by, t!(you_asked_for_takeback), t!(they_ask_for_takeback, name)),
        None => (rematch_asker(game)?, t!(you_asked_to_play_again), t!(they_want_to_play_again, name)),
    };
    Some(if asker == you { of_you } else { of_them })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::online::test_games::game;

    #[test]
    fn a_save_of_a_tournaments_game_has_no_name_but_the_viewers() {
        let names =
            |changes| scene_of(&game(changes)).unwrap().to_save().players.map(|it| it.name.to_string());
        assert_eq!(names(json!({})), ["Ann", "Cy"]);
        assert_eq!(names(json!({"tournament": "T"})), ["Ann", "Player 2"]);
    }

    #[test]
    fn a_generated_name_hides_what_a_stranger_has_typed() {
        let stranger = json!({"name": "Rude", "mark": "O", "generated_name": "Brisk Otter"});
        let game = game(json!({"players": [null, stranger]}));
        assert_eq!(
            Player::BOTH.map(|player| name_of(&game, player).to_string()),
            ["Player 1", "Brisk Otter"]
        );
    }
}
