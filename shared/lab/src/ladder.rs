//! Measures how far apart the levels are.
//!
//! A level wins nearly every game against the one below, which says little of how much stronger it is. So the
//! gap is crossed in small steps, by players that make more and more of their moves at the upper level.

use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng};
use tictactoe_shared::{Budget, Level, Position, Rules};

use crate::{
    games::{Rng, match_opening, parse_rules, play_pair},
    results::MatchResults,
};

/// One bad move can lose a game, so the last few are worth the most.
const SHARES_OF_UPPER: [f64; 7] = [0.0, 0.35, 0.6, 0.77, 0.88, 0.95, 1.0];

#[derive(clap::Args)]
pub struct LadderOptions {
    /// A preset's name, or the API's JSON.
    #[arg(value_parser = parse_rules)]
    rules: Rules,
    /// How many openings each match has.
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
    /// The steps that `best` takes over a move.
    #[arg(long, default_value_t = 10_000)]
    steps: u64,
}

pub fn run(options: &LadderOptions) -> Result<()> {
    let rng = &mut Rng::seed_from_u64(1);
    for &[lower, upper] in Level::ALL.array_windows() {
        let mut gap = 0.0;
        for &[less, more] in SHARES_OF_UPPER.array_windows() {
            gap += play_match(options, [lower, upper], [more, less], rng)?.elo();
        }
        let direct = play_match(options, [lower, upper], [1.0, 0.0], rng)?.games();
        println!("{upper} is {gap:.0} Elo above {lower}, against which it {direct}");
    }
    Ok(())
}

/// `shares` say how many of each player's moves are made at the upper level.
fn play_match(
    options: &LadderOptions,
    [lower, upper]: [Level; 2],
    shares: [f64; 2],
    rng: &mut Rng,
) -> Result<MatchResults> {
    let mut results = MatchResults::default();
    for number in 0..options.pairs {
        let opening = match_opening(options.rules, number);
        results.add(play_pair(&opening, |player, position: &mut Position| {
            let level = if rng.random_bool(shares[player]) { upper } else { lower };
            let square = level.choose(position, &mut Budget::of_steps(options.steps), rng);
            Ok(position.play(square.context("the game is over")?)?)
        })?);
    }
    Ok(results)
}
