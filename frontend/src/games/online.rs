//! Questions about a game as the server sends it.

use tictactoe_shared::{
    Contestant, Player,
    wire::{Game, Reason, Status},
};

use super::scene::{Scene, Viewer};

/// `None` if the game is not one that this page can replay.
pub fn scene_of(game: &Game) -> Option<Scene> {
    let contestant = |player: Player| {
        let seat = game.players[player.index()].as_ref()?;
        Some(
            seat.computer
                .map_or_else(|| Contestant::person(player, Some(seat.name.clone())), Contestant::computer),
        )
    };
    Some(Scene {
        position: game.position()?,
        players: Player::BOTH.map(contestant),
        viewer: game.you.map_or(Viewer::Watcher, Viewer::Player),
        result: game.result.clone(),
        score: game.score,
        online: [None; 2],
    })
}

pub fn is_queued(game: &Game) -> bool {
    game.quick_match && game.status == Status::Waiting
}

pub fn is_cancelled(game: &Game) -> bool {
    game.result.as_ref().is_some_and(|result| result.reason == Reason::Cancelled)
}

/// Whether the viewer has a seat in a game that is under way.
pub fn is_playing(game: &Game) -> bool {
    game.status == Status::Playing && game.you.is_some()
}

pub fn is_my_turn(game: &Game) -> bool {
    game.turn.is_some_and(|turn| Some(turn.player) == game.you)
}

pub fn may_ask_rematch(game: &Game) -> bool {
    game.result.is_some()
        && !is_cancelled(game)
        && game.you.is_some_and(|you| !game.rematch.asked.contains(&you))
}
