//! Games for the tests of this folder. Player 1 starts, with X.

use tictactoe_shared::{Mark, Player, Rules};

use super::game::LocalGame;
use crate::{game::ComputerOpponent, test_support::square};

pub const X_WINS: &str = "1 4 2 5 3";
pub const O_WINS: &str = "4 1 9 2 8 3";
pub const DRAW: &str = "1 2 3 5 4 6 8 7 9";

pub fn play(game: &mut LocalGame, moves: &str) {
    for name in moves.split_whitespace() {
        game.play(square(game.save.position.rules(), name));
    }
}

pub fn two_players(moves: &str) -> LocalGame {
    let mut game = LocalGame::new(Rules::CLASSIC, Some(Player::One), Some(Mark::X));
    play(&mut game, moves);
    game
}

/// `moves` are both sides'.
pub fn against(opponent: ComputerOpponent, moves: &str) -> LocalGame {
    let mut game = two_players("").against(opponent);
    play(&mut game, moves);
    game
}
