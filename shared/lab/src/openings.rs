//! Finds openings of five in a row from which neither side is ahead.

use std::collections::HashSet;

use anyhow::Result;
use rand::{SeedableRng, seq::IteratorRandom};
use tictactoe_shared::{
    Budget, Position, Preset, Square,
    engine::training::{SearchScore, search},
    symmetry::canonical_pattern,
};

use crate::games::{Rng, empty_board};

/// Two for each side, so that whoever starts the game also makes its first free move.
const MARKS: usize = 4;
/// They lie at most this far from the centre.
const REACH: usize = 3;
/// About 52% of the points.
const SLIGHT_LEAD: SearchScore = 24;

#[derive(clap::Args)]
pub struct OpeningsOptions {
    /// How many are printed.
    #[arg(long, default_value_t = 64)]
    count: usize,
    /// The steps of the longest search that must find each one even.
    #[arg(long, default_value_t = 1_000_000)]
    steps: u64,
}

pub fn run(options: &OpeningsOptions) -> Result<()> {
    let (rules, rng) = (Preset::FiveInARow.rules(), &mut Rng::seed_from_u64(1));
    let off_centre = |place: usize| place.abs_diff(rules.width() / 2);
    let is_central = |square: &Square| {
        off_centre(square.index() % rules.width()).max(off_centre(square.index() / rules.width())) <= REACH
    };
    let mut found = HashSet::new();
    println!("[");
    while found.len() < options.count {
        let mut opening = empty_board(rules);
        for _ in 0..MARKS {
            opening.legal().filter(is_central).choose(rng).map(|square| opening.play(square)).transpose()?;
        }
        if is_even(&opening, options.steps, rng) && found.insert(canonical_pattern(&opening)) {
            println!("    [{}],", Vec::from_iter(opening.moves().iter().map(Square::to_string)).join(", "));
        }
    }
    println!("]");
    Ok(())
}

/// Short searches come first, since they turn most openings down.
fn is_even(opening: &Position, steps: u64, rng: &mut Rng) -> bool {
    [(256, 6), (32, 3), (4, 2), (1, 1)].into_iter().all(|(fraction, leeway)| {
        let budget = &mut Budget::of_steps(steps / fraction);
        search(opening, budget).best(0, budget, rng).score.abs() <= leeway * SLIGHT_LEAD
    })
}
