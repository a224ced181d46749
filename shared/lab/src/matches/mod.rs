//! Plays two programs against each other.

mod program;

use std::{
    iter,
    sync::{
        atomic::{AtomicU32, Ordering},
        mpsc,
    },
    thread,
};

use anyhow::Result;
use tictactoe_shared::{Rules, Verdict};

use self::program::Program;
use crate::{
    games::{match_opening, parse_rules, play_pair},
    results::MatchResults,
};

#[derive(clap::Args)]
pub struct MatchOptions {
    /// A preset's name, or the API's JSON.
    #[arg(value_parser = parse_rules)]
    rules: Rules,
    /// The shell command of the program whose results are reported.
    first: String,
    /// That of its opponent.
    second: String,
    /// How many openings are played.
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
    /// The time for each move.
    #[arg(long, default_value_t = 900)]
    milliseconds: u64,
    /// How many games are played at once.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    threads: u16,
    /// How many openings are passed over, so that another match has others.
    #[arg(long, default_value_t = 0)]
    skip: u32,
}

pub fn run(options: &MatchOptions) -> Result<()> {
    let (next_pair, (sender, receiver)) = (&AtomicU32::new(0), mpsc::channel());
    thread::scope(|scope| {
        for sender in vec![sender; options.threads.into()] {
            scope.spawn(move || {
                let outcome = play_pairs(options, next_pair, |pair| sender.send(Ok(pair)).is_ok());
                outcome.or_else(|cause| sender.send(Err(cause)))
            });
        }
        let mut results = MatchResults::default();
        for (done, pair) in (1..).zip(receiver) {
            results.add(pair?);
            eprintln!("{done} of {}: {results}", options.pairs);
        }
        println!("{results}");
        Ok(())
    })
}

/// Goes on until no opening is left, or `report` says that nobody listens.
fn play_pairs(
    options: &MatchOptions,
    next_pair: &AtomicU32,
    report: impl Fn([Verdict; 2]) -> bool,
) -> Result<()> {
    let mut programs = [Program::start(&options.first)?, Program::start(&options.second)?];
    let numbers = iter::repeat_with(|| next_pair.fetch_add(1, Ordering::Relaxed));
    for number in numbers.take_while(|&number| number < options.pairs) {
        let opening = match_opening(options.rules, options.skip.wrapping_add(number));
        if !report(play_pair(&opening, |player, game| {
            programs[player].make_move(game, options.milliseconds)
        })?) {
            break;
        }
    }
    Ok(())
}
