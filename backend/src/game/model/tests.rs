//! Properties of the one function that changes a game, over random histories.
//!
//! Two players and a stranger send commands that arrive at once, late or twice. Meanwhile time passes, the server
//! goes down, and the deadline watcher runs late or not at all.

mod invariants;
mod simulation;
mod stopwatch;

use std::{cell::RefCell, collections::BTreeMap};

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed, TestRunner},
};
use tictactoe_shared::protocol::{Command, OfferKind, Proposal, ReactionKind, TimeControl};

use self::simulation::{GameOptions, GameSimulation, Intent, SimulationStep};

/// The properties say little unless the histories get to each of these, and more than by luck.
const CASES: [&str; 26] = [
    "Line",
    "Resigned",
    "Claimed",
    "Cancelled",
    "Timeout",
    "Aborted",
    "Agreed",
    "StaleMove",
    "NoOffer",
    "OfferOpen",
    "TooManyOffers",
    "a clock is changed",
    "a command is too late",
    "a move is repeated after the deadline",
    "a move is from before a takeback",
    "an offer is from before a takeback",
    "something else is open",
    "an outage outlasts the turn",
    "offers of a draw cross",
    "one ply is taken back",
    "two plies are taken back",
    "an offer is declined",
    "an offer is withdrawn",
    "a rematch is declined",
    "a rematch lapses",
    "a rematch begins",
];

fn any_clock() -> impl Strategy<Value = TimeControl> {
    prop_oneof![
        1 => Just(TimeControl::Unlimited),
        2 => (1..40u32).prop_map(|seconds| TimeControl::Turn { seconds }),
        3 => (1..90u32, 0..3u32).prop_map(|(seconds, increment)| TimeControl::Total { seconds, increment }),
    ]
}

fn any_opening() -> impl Strategy<Value = GameOptions> {
    (prop::option::weighted(0.75, any_clock()), 0..3usize, prop::bool::weighted(0.15))
        .prop_map(|(clock, given_moves, has_computer)| GameOptions { clock, given_moves, has_computer })
}

fn any_intent() -> impl Strategy<Value = Intent> {
    let kind = || prop_oneof![Just(OfferKind::Draw), Just(OfferKind::Takeback), Just(OfferKind::Takeback)];
    let proposal = prop_oneof![kind().prop_map(Proposal::from), Just(Proposal::Rematch)];
    let is_careful = || prop::bool::weighted(0.8);
    let other = prop_oneof![
        10 => Just(Command::Join { name: None }),
        12 => Just(Command::Rematch),
        15 => kind().prop_map(Command::AcceptOffer),
        15 => prop::option::weighted(0.3, proposal).prop_map(Command::EndOffer),
        15 => Just(Command::Claim),
        3 => any_clock().prop_map(Command::SetClock),
        2 => Just(Command::SetName("Ann".to_owned().try_into().ok())),
        2 => prop_oneof![Just(ReactionKind::Wave), Just(ReactionKind::GoodGame)].prop_map(Command::React),
        1 => Just(Command::Resign),
        1 => Just(Command::Cancel),
    ];
    prop_oneof![
        10 => (0..11i64, is_careful()).prop_map(|(square, is_careful)| Intent::Move { square, is_careful }),
        5 => (kind(), is_careful()).prop_map(|(kind, is_careful)| Intent::Offer { kind, is_careful }),
        10 => other.prop_map(Intent::Other),
    ]
}

fn any_step() -> impl Strategy<Value = SimulationStep> {
    let guest = prop_oneof![6 => 0..2i64, 1 => Just(2)];
    prop_oneof![
        70 => (guest, any_intent(), prop::bool::weighted(0.15))
            .prop_map(|(guest, intent, is_delayed)| SimulationStep::Send { guest, intent, is_delayed }),
        25 => (0..20usize).prop_map(|age| SimulationStep::Deliver { age }),
        10 => (0..20i64).prop_map(|halves| SimulationStep::Wait { milliseconds: 500 * halves }),
        1 => (1..200_000i64).prop_map(|milliseconds| SimulationStep::Outage { milliseconds }),
        2 => Just(SimulationStep::RepeatLastMove),
        3 => Just(SimulationStep::EndOnTime),
        2 => (0..2u32).prop_map(|versions_ago| SimulationStep::LapseRematch { versions_ago }),
    ]
}

#[test]
fn every_history_keeps_the_game_sound() {
    let config = Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let reached = RefCell::new(BTreeMap::<String, u32>::new());
    let histories = (any_opening(), prop::collection::vec(any_step(), 0..400));
    let outcome = TestRunner::new(config).run(&histories, |(opening, steps)| {
        let mut simulation = GameSimulation::new(opening);
        steps.into_iter().for_each(|step| simulation.take(step));
        for case in simulation.reached {
            *reached.borrow_mut().entry(case).or_default() += 1;
        }
        Ok(())
    });
    outcome.unwrap();
    let reached = reached.into_inner();
    for case in CASES {
        assert!(reached.get(case).is_some_and(|&count| count >= 5), "{case} is too rare in {reached:#?}");
    }
}
