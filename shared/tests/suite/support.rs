use std::collections::HashSet;

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use tictactoe_shared::{Analysis, Budget, Grid, Level, Mark, Player, Position, Rules, Square, Start};

pub const X_FIRST: Start = Start { first: Player::One, mark: Mark::X };

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn grid(width: usize, height: usize, line: usize) -> Rules {
    Rules::Grid(Grid::new(width, height, line, false).unwrap())
}

pub fn misere(width: usize, height: usize, line: usize) -> Rules {
    Rules::Grid(Grid::new(width, height, line, true).unwrap())
}

pub fn played(rules: Rules, numbers: &[i64]) -> Position {
    let moves: Vec<_> = numbers.iter().map(|&number| rules.square(number).unwrap()).collect();
    Position::from_moves(rules, X_FIRST, &moves).unwrap()
}

/// Visits every sequence of up to `depth` moves from `position`, the empty one included.
pub fn walk(position: &mut Position, depth: usize, visit: &mut impl FnMut(&Position)) {
    visit(position);
    if depth > 0 {
        for square in position.legal().collect::<Vec<_>>() {
            position.play(square).unwrap();
            walk(position, depth - 1, visit);
            position.undo();
        }
    }
}

/// One position for each board that play can reach.
pub fn every_position(rules: Rules) -> Vec<Position> {
    let mut seen = HashSet::new();
    let mut found = vec![Position::new(rules, X_FIRST)];
    let mut next = 0;
    while let Some(position) = found.get(next).cloned() {
        let children = position.legal().map(|square| position.after(square).unwrap());
        found.extend(children.filter(|child| seen.insert(child.cells().to_vec())));
        next += 1;
    }
    found
}

/// Plays from `position` to the end, with `choose` moving for both sides.
pub fn play_out(mut position: Position, mut choose: impl FnMut(&Position) -> Option<Square>) -> Position {
    while let Some(square) = choose(&position) {
        position.play(square).unwrap();
    }
    position
}

/// A finished game between two `casual` players.
pub fn casual_game(rules: Rules, seed: u64) -> Position {
    let rng = &mut rng(seed);
    play_out(Position::new(rules, X_FIRST), |position| Level::Casual.choose_without_search(position, rng))
}

pub fn analyse(position: &Position) -> Analysis {
    Analysis::of(position, &mut Budget::of_steps(100_000), &mut rng(1))
}

/// A position of any game, reached by up to `plies` random moves.
pub fn any_position() -> impl Strategy<Value = Position> {
    let grids =
        (3..=19usize, 3..=19usize, 3..=6usize, any::<bool>()).prop_map(|(width, height, line, misere)| {
            Rules::Grid(Grid::new(width, height, line.min(width.max(height)), misere).unwrap())
        });
    (prop_oneof![Just(Rules::CLASSIC), Just(Rules::Ultimate), grids], any::<u64>(), 0..120usize).prop_map(
        |(rules, seed, plies)| {
            let rng = &mut rng(seed);
            let mut position = Position::new(rules, Start::draw(None, None, rng));
            while let Some(square) =
                Level::Random.choose_without_search(&position, rng).filter(|_| position.moves().len() < plies)
            {
                position.play(square).unwrap();
            }
            position
        },
    )
}

/// The free indexes at which `mark` completes a line on 3×3, worked out apart from the crate's own rules.
pub fn completing(cells: &[Option<Mark>], mark: Mark) -> Vec<usize> {
    const LINES: [[usize; 3]; 8] =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    let completes = |free: usize, line: &[usize; 3]| {
        line.contains(&free) && line.iter().all(|&index| index == free || cells[index] == Some(mark))
    };
    (0..9).filter(|&free| cells[free].is_none() && LINES.iter().any(|line| completes(free, line))).collect()
}
