//! Positions and settings for the native tests.

use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use tictactoe_shared::{Grid, Level, Position, Rules, Square, Start, coordinates::square_named};

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn grid(width: usize, height: usize, line: usize) -> Rules {
    Rules::Grid(Grid::new(width, height, line, false).unwrap())
}

/// A finished game between two `casual` players.
pub fn casual_game(rules: Rules, seed: u64) -> Position {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut position = Position::new(rules, Start::X_FIRST);
    while let Some(square) = Level::Casual.choose_without_search(&position, rng) {
        position.play(square).unwrap();
    }
    position
}

/// By its number or its coordinate.
pub fn square(rules: Rules, name: &str) -> Square {
    square_named(rules, name).unwrap()
}

/// The position after these squares. Player 1 starts, with X.
pub fn position_after(rules: Rules, moves: &str) -> Position {
    let mut position = Position::new(rules, Start::X_FIRST);
    for name in moves.split_whitespace() {
        position.play(square(rules, name)).unwrap();
    }
    position
}
