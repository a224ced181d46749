//! Trains the computer's networks, and measures how well it plays. `docs/engines.md` is the guide.

mod calibrate;
mod games;
mod ladder;
mod matches;
mod openings;
mod serve;
mod tally;
mod train;

use anyhow::Result;
use clap::Parser;

/// Trains the computer's networks, and measures how well it plays.
#[derive(Parser)]
enum Command {
    /// Plays two programs against each other, from each opening twice with the sides swapped.
    Match(matches::Options),
    /// Is such a program: reads `MILLISECONDS SQUARE…` and prints `SQUARE STEPS`.
    Serve(serve::Options),
    /// Learns a file of weights from nothing, by self-play.
    Train(train::Options),
    /// Prints even openings for five in a row, as a Rust array.
    Openings(openings::Options),
    /// Measures how far apart the levels are.
    Ladder(ladder::Options),
    /// Checks the estimates against how games end.
    Calibrate(calibrate::Options),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Match(options) => matches::run(&options),
        Command::Serve(options) => serve::run(&options),
        Command::Train(options) => train::run(&options),
        Command::Openings(options) => openings::run(&options),
        Command::Ladder(options) => ladder::run(&options),
        Command::Calibrate(options) => calibrate::run(&options),
    }
}
