//! Writes the files in `shared/puzzles`: `cargo run --release --package tictactoe-shared --example puzzles`.
//!
//! It plays careless games from a fixed seed, and keeps the positions in which the prover finds a good puzzle.
//! Puzzles that the files already have keep their places, so raising `WEEKS` only adds to them.

mod finder;
mod games;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use tictactoe_shared::{
    Preset::{self, Classic, FiveInARow, FourByFour, Misere, Ultimate},
    lessons::{DailyKind, Puzzle},
};

use self::finder::PuzzleFinder;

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

/// From Monday to Sunday, the game and the length of the win of a second puzzle that is small.
const SMALL_SECOND: [(Preset, u16); 7] =
    [(Classic, 2), (Classic, 2), (Classic, 2), (Misere, 2), (Classic, 2), (Classic, 2), (Classic, 3)];
/// The second puzzle of a day whose first is small.
const HARD_SECOND: (Preset, u16) = (FourByFour, 4);

/// Each game with how many wins it has in 2, 3 and 4 moves. 3×3 has few: Classic has only 17 in 3 moves.
const PRACTICE: [(Preset, &[usize]); 5] = [
    (Classic, &[20, 7]),
    (Misere, &[20, 10]),
    (FourByFour, &[30, 30, 30]),
    (FiveInARow, &[30, 30, 30]),
    (Ultimate, &[30, 30, 30]),
];

fn main() -> io::Result<()> {
    let old = [read("daily.txt")?, read("practice.txt")?, read("daily-second.txt")?];
    let mut finder = PuzzleFinder::new(SEED, &old.concat());
    let [old_daily, old_practice, old_second] = old;
    let daily = (0..WEEKS).flat_map(|week| WEEK.map(|(moves, games)| (games[week % games.len()], moves)));
    let practice = PRACTICE.iter().flat_map(|&(game, counts)| {
        (2..).zip(counts).flat_map(move |(moves, &count)| std::iter::repeat_n((game, moves), count))
    });
    // Once 3×3 has run out, 4×4 stands in.
    let mut find_new = |game, moves| finder.find(game, moves).or_else(|| finder.find(FourByFour, moves));
    let daily = extended(old_daily, daily, &mut find_new)?;
    write("daily.txt", &daily)?;
    write("practice.txt", &extended(old_practice, practice, &mut find_new)?)?;

    let second = daily
        .iter()
        .zip(SMALL_SECOND.into_iter().cycle())
        .map(|(first, small)| if first.daily_kind() == DailyKind::Hard { small } else { HARD_SECOND });
    write(
        "daily-second.txt",
        &extended(old_second, second, |game, moves| finder.find_or_rotate(game, moves))?,
    )
}

/// Adds a puzzle for each wanted game and length beyond those that are there.
fn extended(
    mut puzzles: Vec<Puzzle>,
    wanted: impl Iterator<Item = (Preset, u16)>,
    mut find: impl FnMut(Preset, u16) -> Option<Puzzle>,
) -> io::Result<Vec<Puzzle>> {
    for (game, moves) in wanted.skip(puzzles.len()) {
        let puzzle = find(game, moves);
        puzzles.push(puzzle.ok_or_else(|| io::Error::other(format!("there are no more wins in {moves}")))?);
    }
    Ok(puzzles)
}

fn read(file: &str) -> io::Result<Vec<Puzzle>> {
    let text = fs::read_to_string(path_of(file))?;
    let read_line = |line| {
        Puzzle::read(line).ok_or_else(|| io::Error::other(format!("{file} has the bad line {line:?}")))
    };
    text.lines().map(read_line).collect()
}

fn write(file: &str, puzzles: &[Puzzle]) -> io::Result<()> {
    fs::write(path_of(file), String::from_iter(puzzles.iter().map(|puzzle| format!("{puzzle}\n"))))
}

fn path_of(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("puzzles").join(file)
}
