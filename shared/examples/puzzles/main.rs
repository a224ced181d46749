//! Writes the files in `shared/puzzles`: `cargo run --release --package tictactoe-shared --example puzzles`.
//!
//! It plays loose games from a fixed seed, and keeps the positions in which the prover finds a good puzzle.

mod games;
mod quarry;
mod symmetry;

use std::{fs, io, path::Path};

use tictactoe_shared::internal::Preset::{self, Classic, FiveInARow, FourByFour, Misere, Ultimate};

use self::quarry::Quarry;

const SEED: u64 = 1;
const WEEKS: usize = 60;

/// From Monday to Sunday: the length of the win, and the games that take turns from week to week.
const WEEK: [(u16, &[Preset]); 7] = [
    (2, &[Classic, Misere]),
    (2, &[FiveInARow, Ultimate]),
    (3, &[Misere, FourByFour, Classic, FourByFour, Misere, FourByFour]),
    (3, &[Ultimate, FiveInARow]),
    (4, &[FourByFour]),
    (4, &[FiveInARow]),
    (5, &[Ultimate]),
];

/// Each game with how many wins it has in 2, 3 and 4 moves. 3×3 has few: Classic has only 17 in 3 moves.
const PRACTICE: [(Preset, &[usize]); 5] = [
    (Classic, &[20, 7]),
    (Misere, &[20, 10]),
    (FourByFour, &[30, 30, 30]),
    (FiveInARow, &[30, 30, 30]),
    (Ultimate, &[30, 30, 30]),
];

fn main() -> io::Result<()> {
    let mut quarry = Quarry::new(SEED);
    let daily = (0..WEEKS).flat_map(|week| WEEK.map(|(moves, games)| (games[week % games.len()], moves)));
    let practice = PRACTICE.iter().flat_map(|&(game, counts)| {
        (2..).zip(counts).flat_map(move |(moves, &count)| std::iter::repeat_n((game, moves), count))
    });
    write("daily.txt", daily, &mut quarry)?;
    write("practice.txt", practice, &mut quarry)
}

fn write(file: &str, wanted: impl Iterator<Item = (Preset, u16)>, quarry: &mut Quarry) -> io::Result<()> {
    let mut lines = String::new();
    for (game, moves) in wanted {
        let none_left = || io::Error::other(format!("{} has no more wins in {moves}", game.id()));
        lines += &format!("{}\n", quarry.find(game, moves).ok_or_else(none_left)?);
    }
    fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("puzzles").join(file), lines)
}
