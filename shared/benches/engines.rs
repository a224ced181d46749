//! The computer's strength and speed. `docs/benchmarks.md` has the method and the figures.
//!
//! `cargo bench --bench engines -- ladder | five | rival | speed | hunt [FREE_SQUARES [SEED]] | serve`
#![allow(clippy::unwrap_used, reason = "a benchmark that fails should stop")]

mod hunt;

use std::{
    str::FromStr,
    time::{Duration, Instant},
};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Rng};
use tictactoe_shared::{
    Analysis, Budget, Grid, Level, Mark, Player, Position, Rival, Rules, Square, Start, Verdict,
};

const X_FIRST: Start = Start { first: Player::One, mark: Mark::X };

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("ladder") => ladder(),
        Some("five") => println!(
            "best v casual: {:?}",
            series(grid(15, 15, 5, false), [Level::Best, Level::Casual], 100, 50)
        ),
        Some("rival") => rival(),
        Some("hunt") => hunt::run(argument(2).unwrap_or(16), argument(3).unwrap_or(1)),
        Some("serve") => serve(),
        _ => speed(),
    }
}

fn argument<T: FromStr>(place: usize) -> Option<T> {
    std::env::args().nth(place)?.parse().ok()
}

fn grid(width: usize, height: usize, line: usize, misere: bool) -> Rules {
    Rules::Grid(Grid::new(width, height, line, misere).unwrap())
}

/// The move, and the steps that it took.
fn think(level: Level, position: &Position, milliseconds: u64, rng: &mut Rng) -> (Option<Square>, u64) {
    let start = Instant::now();
    let elapsed = || start.elapsed();
    let mut budget = Budget::of_time(Duration::from_millis(milliseconds), &elapsed);
    (level.choose(position, &mut budget, rng), budget.steps())
}

/// Player 1's result. They start the even rounds.
fn game(
    rules: Rules,
    round: u64,
    milliseconds: u64,
    mut level: impl FnMut(Player, &mut Rng) -> Level,
) -> Verdict {
    let rng = &mut Rng::seed_from_u64(round);
    let mut position = Position::new(rules, Start { first: Player::BOTH[round as usize % 2], ..X_FIRST });
    while let (Some(square), _) = think(level(position.turn().player, rng), &position, milliseconds, rng) {
        position.play(square).unwrap();
    }
    position.winner().map_or(Verdict::Draw, |winner| [Verdict::Win, Verdict::Loss][winner.index()])
}

/// Wins, draws and losses.
fn tally(results: impl Iterator<Item = Verdict>) -> [u32; 3] {
    results.fold([0; 3], |mut counts, result| {
        counts[2 - result as usize] += 1;
        counts
    })
}

fn series(rules: Rules, levels: [Level; 2], games: u64, milliseconds: u64) -> [u32; 3] {
    tally((0..games).map(|round| game(rules, round, milliseconds, |player, _| levels[player.index()])))
}

fn ladder() {
    println!("wins, draws and losses of casual v random, sharp v casual, and best (20 ms a move) v sharp");
    for (name, rules, games) in [
        ("Classic", Rules::CLASSIC, 1000),
        ("Misère", grid(3, 3, 3, true), 1000),
        ("4×4, line 4", grid(4, 4, 4, false), 300),
        ("7×6, line 4", grid(7, 6, 4, false), 100),
        ("6×6, line 3, misère", grid(6, 6, 3, true), 40),
        ("Five in a row", grid(15, 15, 5, false), 40),
        ("Ultimate", Rules::Ultimate, 40),
    ] {
        let results: Vec<_> =
            Level::ALL.windows(2).map(|pair| series(rules, [pair[1], pair[0]], games, 20)).collect();
        println!("{name}: {results:?}");
    }
}

fn rival() {
    println!("wins, draws and losses against Match me, over 2,000 classic games in a row");
    for &level in Level::ALL {
        let mut rival = Rival::default();
        let results =
            (0..2_000).map(|round| {
                let result = game(Rules::CLASSIC, round, 20, |player, rng| {
                    if player == Player::One { level } else { rival.level(rng) }
                });
                rival = rival.after(result);
                result
            });
        println!("{level}: {:?}", tally(results));
    }
}

fn speed() {
    let rng = &mut Rng::seed_from_u64(1);
    for (name, rules) in
        [("Ultimate, simulations", Rules::Ultimate), ("Five in a row, positions", grid(15, 15, 5, false))]
    {
        let mut steps = [0; 5].map(|_| think(Level::Best, &Position::new(rules, X_FIRST), 1_000, rng).1);
        steps.sort_unstable();
        println!("{name} in a second from the empty board: {}", steps[2]);
    }
    for (width, height, line) in [(3, 3, 3), (5, 3, 3), (5, 3, 4), (4, 4, 3), (4, 4, 4)] {
        for misere in [false, true] {
            let mut position = Position::new(grid(width, height, line, misere), X_FIRST);
            let start = Instant::now();
            Analysis::of(&position, &mut Budget::of_steps(1), rng);
            let (solving, mut slowest) = (start.elapsed(), Duration::ZERO);
            while let (start, (Some(square), _)) = (Instant::now(), think(Level::Best, &position, 1, rng)) {
                slowest = slowest.max(start.elapsed());
                position.play(square).unwrap();
            }
            println!(
                "{width}×{height}, line {line}, misère {misere}: solved in {solving:.1?}; best's slowest move {slowest:.1?}"
            );
        }
    }
}

/// For `open_spiel_match.py`: reads `MILLISECONDS SQUARE…` for a game of Ultimate, and prints `SQUARE SIMULATIONS`.
fn serve() {
    let rng = &mut Rng::seed_from_u64(1);
    for line in std::io::stdin().lines() {
        let numbers: Vec<i64> =
            line.unwrap().split_whitespace().map(|number| number.parse().unwrap()).collect();
        let moves: Vec<Square> = numbers[1..].iter().map(|&number| number.try_into().unwrap()).collect();
        let position = Position::from_moves(Rules::Ultimate, X_FIRST, &moves).unwrap();
        let (square, simulations) = think(Level::Best, &position, numbers[0].unsigned_abs(), rng);
        println!("{} {simulations}", square.unwrap());
    }
}
