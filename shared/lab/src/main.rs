//! Trains the computer's networks, and measures how well it plays. `docs/engines.md` is the guide.

mod calibrate;
mod games;
mod ladder;
mod matches;
mod openings;
mod results;
mod serve;
mod train;

use anyhow::Result;
use clap::Parser;

/// Trains the computer's networks, and measures how well it plays.
#[derive(Parser)]
enum LabCommand {
    /// Plays two programs against each other, from each opening twice with the sides swapped.
    Match(matches::MatchOptions),
    /// Is such a program: reads `MILLISECONDS SQUARE…` and prints `SQUARE STEPS`.
    Serve(serve::PlayerOptions),
    /// Learns a file of weights from nothing, by self-play.
    Train(train::TrainOptions),
    /// Prints even openings for five in a row, as a Rust array.
    Openings(openings::OpeningsOptions),
    /// Measures how far apart the levels are.
    Ladder(ladder::LadderOptions),
    /// Checks the estimates against how games end.
    Calibrate(calibrate::CalibrateOptions),
}

fn main() -> Result<()> {
    match LabCommand::parse() {
        LabCommand::Match(options) => matches::run(&options),
        LabCommand::Serve(options) => serve::run(&options),
        LabCommand::Train(options) => train::run(&options),
        LabCommand::Openings(options) => openings::run(&options),
        LabCommand::Ladder(options) => ladder::run(&options),
        LabCommand::Calibrate(options) => calibrate::run(&options),
    }
}
