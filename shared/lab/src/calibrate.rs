//! Checks the estimates against how games end.

use anyhow::{Context, Result, ensure};
use rand::{RngExt, SeedableRng};
use tictactoe_shared::{Analysis, Budget, Player, Rules};

use crate::games::{Rng, parse_rules, random_opening};

/// Estimates are gathered for the side that is ahead, around each of these.
const BUCKETS: [f32; 6] = [0.5, 0.6, 0.7, 0.8, 0.9, 1.0];

#[derive(clap::Args)]
pub struct CalibrateOptions {
    /// A preset's name, or the API's JSON.
    #[arg(value_parser = parse_rules)]
    rules: Rules,
    /// How many games are played.
    #[arg(long, default_value_t = 300)]
    games: u32,
    /// The steps of each analysis.
    #[arg(long, default_value_t = 100_000)]
    steps: u64,
    /// Picks the openings.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// An estimate, and the points that the same side went on to get.
struct Forecast {
    predicted: f32,
    actual: f32,
}

pub fn run(options: &CalibrateOptions) -> Result<()> {
    let (rng, mut forecasts) = (&mut Rng::seed_from_u64(options.seed), Vec::new());
    for _ in 0..options.games {
        forecasts.extend(play(options, rng)?);
    }
    ensure!(!forecasts.is_empty(), "these games had no estimates: every position was proven");
    for bucket in BUCKETS {
        let near =
            Vec::from_iter(forecasts.iter().filter(|forecast| (forecast.predicted - bucket).abs() < 0.05));
        if near.is_empty() {
            continue;
        }
        let percent =
            |of: fn(&Forecast) -> f32| 100.0 * near.iter().copied().map(of).sum::<f32>() / near.len() as f32;
        let (predicted, actual) =
            (percent(|forecast| forecast.predicted), percent(|forecast| forecast.actual));
        println!("called {predicted:.0}%, won {actual:.0}%: {} positions", near.len());
    }
    Ok(())
}

/// A game in which both sides take the square that the analysis calls best.
fn play(options: &CalibrateOptions, rng: &mut Rng) -> Result<Vec<Forecast>> {
    let mut position = random_opening(options.rules, rng.random_range(2..=12), rng);
    let mut estimates: Vec<(Player, f32)> = Vec::new();
    while !position.is_over() {
        let analysis = Analysis::of(&position, &mut Budget::of_steps(options.steps), rng);
        let best =
            analysis.best.first().and_then(|&best| analysis.value_of(best)).context("no square is best")?;
        estimates.extend(best.estimate.map(|estimate| (position.turn().player, estimate)));
        position.play(best.square)?;
    }
    let forecast = |(mover, predicted): (Player, f32)| {
        let actual = position.winner().map_or(0.5, |winner| f32::from(u8::from(winner == mover)));
        if predicted >= 0.5 {
            Forecast { predicted, actual }
        } else {
            Forecast { predicted: 1.0 - predicted, actual: 1.0 - actual }
        }
    };
    Ok(estimates.into_iter().map(forecast).collect())
}
