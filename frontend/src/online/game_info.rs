//! Questions about a game as the server sends it.

use tictactoe_shared::{
    Contestant, Name, Player,
    protocol::{Game, Reason, Status, TimeControl},
};

use crate::{
    game::{Perspective, Scene},
    i18n::generated_name,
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
    let names_may_be_generated = game.tournament.is_some() || !platform::takes_typed_names();
    match &game.players[player.index()] {
        Some(seat) if names_may_be_generated || seat.generated_name.is_some() => {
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

pub fn has_computer(game: &Game) -> bool {
    game.players.iter().flatten().any(|seat| seat.computer.is_some())
}

/// Who has asked to play again, while the other has yet to answer.
pub fn rematch_asker(game: &Game) -> Option<Player> {
    game.rematch.asked.first().copied().filter(|_| game.rematch.game.is_none())
}

pub fn may_ask_rematch(game: &Game) -> bool {
    game.result.is_some()
        && !is_cancelled(game)
        && game.tournament.is_none()
        && game.you.is_some_and(|you| !game.rematch.asked.contains(&you) && game.declined != Some(you))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::online::test_games::game;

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
