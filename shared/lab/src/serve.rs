//! The computer as a program that a match can run.

use std::{
    fs, io,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use rand::SeedableRng;
use tictactoe_shared::{Budget, Level, Position, Rules, engine::training::Weights};

use crate::games::{Rng, empty_board, parse_rules};

#[derive(clap::Args)]
pub struct PlayerOptions {
    /// A preset's name, or the API's JSON.
    #[arg(value_parser = parse_rules)]
    rules: Rules,
    /// random, casual, sharp or best.
    #[arg(long, default_value = "best")]
    level: Level,
    /// Takes this many steps over a move, whatever the time.
    #[arg(long)]
    steps: Option<u64>,
    /// A file to use in place of the built-in weights.
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Picks among moves that seem equal.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &PlayerOptions) -> Result<()> {
    if let Some(path) = &options.weights {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let weights = Weights::for_rules(options.rules).context("this game is searched without weights")?;
        weights.install(&bytes).with_context(|| format!("cannot use {}", path.display()))?;
    }
    let rng = &mut Rng::seed_from_u64(options.seed);
    for line in io::stdin().lines() {
        let (line, start) = (line?, Instant::now());
        let (time, position) = read_question(&line, options.rules)
            .with_context(|| format!("{line:?} is not the milliseconds and then a game's squares"))?;
        let elapsed = || start.elapsed();
        let budget = &mut options.steps.map_or_else(|| Budget::of_time(time, &elapsed), Budget::of_steps);
        let square = options.level.choose(&position, budget, rng).context("the game is over")?;
        println!("{square} {}", budget.steps());
    }
    Ok(())
}

fn read_question(line: &str, rules: Rules) -> Result<(Duration, Position)> {
    let mut numbers = line.split_whitespace();
    let time = Duration::from_millis(numbers.next().context("it is empty")?.parse()?);
    let mut position = empty_board(rules);
    for number in numbers {
        position.play(rules.square(number.parse()?)?)?;
    }
    Ok((time, position))
}
