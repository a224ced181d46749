//! Learns a file of weights from nothing. In each round the network plays itself, and then learns from the
//! latest games. Everything is seeded and counted in steps, so a second run gives the same bytes.

mod dense;
mod model;
mod self_play;
mod shapes;
mod tensor;
mod ultimate;

use std::{collections::VecDeque, fs, num::NonZeroUsize, path::PathBuf, time::Instant};

use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng};
use tictactoe_shared::{Grid, Preset, Rules, engine::training::Weights};

use self::{
    model::{Losses, Model},
    shapes::ShapeModel,
    ultimate::UltimateModel,
};
use crate::games::Rng;

/// How often a position is trained on, on average.
const REPEATS: usize = 8;
const BATCH_SIZE: usize = 500;
/// Only this share of the positions so far is remembered, since weaker networks labelled the older ones.
const REPLAY_SHARE: f32 = 0.5;
/// About how far a weight moves in one step, at first.
const LEARNING_RATE: f32 = 0.3;

#[derive(clap::Args)]
pub struct TrainOptions {
    /// The file to write after each round. Its name says which: line-4.bin, line-5.bin, line-6.bin or ultimate.bin.
    file: PathBuf,
    /// Each has 10,000 positions. By default, as many as the built-in file had.
    #[arg(long)]
    rounds: Option<NonZeroUsize>,
}

/// How long a file is trained.
#[derive(Clone, Copy)]
struct TrainingSchedule {
    weights: Weights,
    rounds: usize,
    positions_per_round: usize,
    /// The steps of each search in the last round. The first has a quarter as many.
    steps: u64,
}

pub fn run(options: &TrainOptions) -> Result<()> {
    let weights =
        Weights::ALL.into_iter().find(|weights| options.file.file_stem() == Some(weights.name().as_ref()));
    let weights = weights.with_context(|| {
        format!("the file's name must be one of {}.bin", Weights::ALL.map(Weights::name).join(".bin, "))
    })?;
    let rounds = options.rounds.map(NonZeroUsize::get).unwrap_or(match weights {
        Weights::Line4 | Weights::Line6 => 30,
        Weights::Line5 => 200,
        Weights::Ultimate => 450,
    });
    let schedule = TrainingSchedule { weights, rounds, positions_per_round: 10_000, steps: 1_000 };
    run_schedule(schedule, |bytes| {
        fs::write(&options.file, bytes).with_context(|| format!("cannot write {}", options.file.display()))
    })
}

/// Hands the weights to `save` after each round.
fn run_schedule(schedule: TrainingSchedule, save: impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
    let rng = &mut Rng::seed_from_u64(1);
    match schedule.weights {
        Weights::Ultimate => train(UltimateModel::random(rng), schedule, save, rng),
        _ => train(ShapeModel::random(rng), schedule, save, rng),
    }
}

fn train<M: Model>(
    mut model: M,
    schedule: TrainingSchedule,
    mut save: impl FnMut(&[u8]) -> Result<()>,
    rng: &mut Rng,
) -> Result<()> {
    let (start, mut samples) = (Instant::now(), VecDeque::new());
    for round in 1..=schedule.rounds {
        let progress = round as f32 / schedule.rounds as f32;
        let network = schedule.weights.read(&bytes_of(&model));
        let steps = (schedule.steps as f32 * (0.25 + 0.75 * progress)) as u64;
        let (before, mut games) = (samples.len(), 0);
        while samples.len() < before + schedule.positions_per_round {
            samples.extend(M::samples(&self_play::play(
                random_rules(schedule.weights, rng)?,
                &network,
                steps,
                rng,
            )?));
            games += 1;
        }
        let buffer_size = (round as f32 * REPLAY_SHARE).ceil() as usize * schedule.positions_per_round;
        samples.drain(..samples.len().saturating_sub(buffer_size));

        let (mut losses, sample_count) = (Losses::default(), schedule.positions_per_round * REPEATS);
        for _ in 0..sample_count / BATCH_SIZE {
            for _ in 0..BATCH_SIZE {
                model.learn(&samples[rng.random_range(0..samples.len())], &mut losses, rng);
            }
            model.step(LEARNING_RATE * (1.02 - progress));
        }
        save(&bytes_of(&model))?;
        let (error, policy_loss) =
            ((losses.points / sample_count as f32).sqrt(), losses.policy_loss / sample_count as f32);
        let (rounds, seconds) = (schedule.rounds, start.elapsed().as_secs());
        eprintln!(
            "round {round} of {rounds}, {seconds} s: {games} games, error {error:.4}, surprise {policy_loss:.3}"
        );
    }
    Ok(())
}

fn bytes_of(model: &impl Model) -> Vec<u8> {
    let mut bytes = Vec::new();
    model.write(&mut bytes);
    bytes
}

/// Any game that the file is for, but mostly the one that has a name.
fn random_rules(weights: Weights, rng: &mut Rng) -> Result<Rules> {
    let (line, sides) = match weights {
        Weights::Ultimate => return Ok(Rules::Ultimate),
        Weights::Line5 if rng.random_bool(0.85) => return Ok(Preset::FiveInARow.rules()),
        // On a larger grid than this, four in a row is a quick win for whoever starts.
        Weights::Line4 => (4, 4..=9),
        Weights::Line5 => (5, 6..=Grid::MAX_SIDE),
        Weights::Line6 => (6, 8..=Grid::MAX_SIDE),
    };
    Ok(Rules::Grid(Grid::new(rng.random_range(sides.clone()), rng.random_range(sides), line, false)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn training_repeats_itself_and_makes_files_like_the_built_in_ones() {
        for weights in Weights::ALL {
            let [first, second] = [0; 2].map(|_| {
                let mut rounds = Vec::new();
                let schedule = TrainingSchedule { weights, rounds: 2, positions_per_round: 64, steps: 64 };
                run_schedule(schedule, |bytes| {
                    rounds.push(bytes.to_vec());
                    Ok(())
                })
                .unwrap();
                rounds
            });
            assert!(first == second && first[0] != first[1]);
            let built_in = fs::read(format!("../weights/{}.bin", weights.name())).unwrap();
            assert!(built_in.len() == first[0].len() && built_in.len() <= 300_000, "{weights:?}");
        }
    }
}
