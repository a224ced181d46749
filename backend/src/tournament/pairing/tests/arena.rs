//! Who meets whom in an arena, and how long they wait.

use std::collections::HashSet;

use super::{
    super::{
        arena::{WAIT_BEFORE_SECOND, WAIT_BEFORE_THIRD},
        candidate::{Availability, PairingPlan},
        history::Pairing,
    },
    simulation::{PairingSimulation, REST, STEP},
};
use crate::tournament::settings::Schedule;

const ARENA: Schedule = Schedule::Arena { minutes: 10 };

/// Runs ten minutes in each of many arenas, and shows `check` each plan before it is carried out.
fn in_every_arena(mut check: impl FnMut(&PairingSimulation, &PairingPlan)) -> Vec<PairingSimulation> {
    let run = |seed: u64| {
        let lengths = [1..2, 1..8, 8..60][seed as usize % 3].clone();
        let mut simulation = PairingSimulation::new(
            ARENA,
            [2, 3, 4, 5, 6, 7, 9, 12, 15, 30][seed as usize % 10],
            lengths,
            seed,
        );
        for _ in 0..1_200 {
            simulation.let_people_come_and_go();
            let plan = simulation.plan();
            check(&simulation, &plan);
            simulation.begin(&plan);
            simulation.now = simulation.now + STEP;
        }
        simulation
    };
    (0..60).map(run).collect()
}

fn left_out(simulation: &PairingSimulation, plan: &PairingPlan) -> Vec<u32> {
    let is_paired = |number| plan.games.iter().any(|game| [game.starter, game.replier].contains(&number));
    simulation.free().into_iter().filter(|&number| !is_paired(number)).collect()
}

#[test]
fn nobody_meets_the_same_opponent_twice_running_while_another_is_free_or_about_to_be() {
    let mut repeats = 0;
    in_every_arena(|simulation, plan| {
        for &Pairing { starter, replier } in
            plan.games.iter().filter(|game| simulation.has_just_met(game.starter, game.replier))
        {
            repeats += 1;
            assert_eq!(left_out(simulation, plan), [0; 0]);
            assert_eq!(
                simulation.who_is(|availability| matches!(availability, Availability::Resting { .. })),
                [0; 0]
            );
            let present = simulation.who_is(|availability| !matches!(availability, Availability::Absent));
            assert!(
                present.len() == 2
                    || simulation.waited(starter).min(simulation.waited(replier)) >= WAIT_BEFORE_SECOND
            );
            for other in plan.games.iter().filter(|other| other.starter != starter) {
                let are_strangers = |one, two| {
                    !simulation.has_just_met(starter, one) && !simulation.has_just_met(replier, two)
                };
                assert!(
                    !are_strangers(other.starter, other.replier)
                        && !are_strangers(other.replier, other.starter)
                );
            }
        }
    });
    assert!(repeats > 1_000, "{repeats}");
}

#[test]
fn two_who_are_alone_play_on_at_once() {
    let mut simulation = PairingSimulation::new(ARENA, 3, 1..2, 0);
    simulation.people[1].is_absent = true;
    for _ in 0..10 {
        simulation.begin(&simulation.plan());
        simulation.now = simulation.now + STEP;
    }
    assert_eq!(simulation.played.len(), 10);
}

#[test]
fn two_free_entrants_wait_only_if_they_have_just_met_and_the_plan_says_until_when() {
    let mut waits = 0;
    in_every_arena(|simulation, plan| match left_out(simulation, plan)[..] {
        [] | [_] => {}
        [one, other] => {
            waits += 1;
            assert!(simulation.has_just_met(one, other));
            let is_third = simulation.games_running(Pairing { starter: one, replier: other }) > 1;
            let wait = if is_third { WAIT_BEFORE_THIRD } else { WAIT_BEFORE_SECOND };
            assert!(simulation.waited(one).min(simulation.waited(other)) < wait + REST);
            assert!(plan.again_at.is_some_and(|time| simulation.now < time && time <= simulation.now + wait));
        }
        ref crowd => panic!("{crowd:?} all wait"),
    });
    assert!(waits > 1_000, "{waits}");
}

/// Moves take 1 to 8 s.
#[test]
fn in_a_small_class_nobody_meets_an_opponent_three_times_running_or_waits_long() {
    for (size, computers) in [(4, 0), (6, 0), (4, 1), (4, 2), (8, 0)] {
        let (mut waits, mut repeats) = (Vec::new(), 0);
        for seed in 0..20 {
            let mut simulation =
                PairingSimulation { moves: 5..10, ..PairingSimulation::new(ARENA, size, 2..17, seed) };
            simulation.people[..computers].iter_mut().for_each(|person| person.is_computer = true);
            for _ in 0..1_200 {
                let plan = simulation.plan();
                for &game in &plan.games {
                    assert!(simulation.games_running(game) < 2, "{size} entrants, seed {seed}");
                    let people = [game.starter, game.replier]
                        .into_iter()
                        .filter(|&number| number as usize > computers);
                    for number in people {
                        repeats += simulation.games_running(game);
                        waits.push(simulation.waited(number).as_secs());
                    }
                }
                simulation.begin(&plan);
                simulation.now = simulation.now + STEP;
            }
        }
        // A wait includes the 3 s of rest.
        let (games, longest) = (waits.len(), waits.iter().max().unwrap());
        assert!(
            waits.iter().sum::<u64>() < 10 * games as u64 && *longest < 50,
            "{size} entrants: {longest} s"
        );
        assert!(repeats * 100 < games * 13, "{size} entrants: {repeats} of {games}");
    }
}

#[test]
fn a_computer_plays_only_whoever_is_left_over() {
    for (people, computers, seed) in
        (0..6).flat_map(|people| [1, 2, 8].map(|computers| (people, computers, people)))
    {
        let mut simulation = PairingSimulation::new(ARENA, people + computers, 1..30, seed as u64);
        simulation.people[people..].iter_mut().for_each(|person| person.is_computer = true);
        let is_person = |&number: &u32| number as usize <= people;
        for _ in 0..600 {
            let plan = simulation.plan();
            let waiting = left_out(&simulation, &plan);
            for game in &plan.games {
                let players = Vec::from_iter([game.starter, game.replier].into_iter().filter(is_person));
                assert_ne!(players, [0; 0], "two computers play");
                if let [alone] = players[..] {
                    assert!(
                        waiting
                            .iter()
                            .filter(|it| is_person(it))
                            .all(|&other| simulation.has_just_met(alone, other))
                    );
                }
            }
            if computers == 8 {
                assert!(!waiting.iter().any(is_person), "someone waits beside a free computer");
            }
            simulation.begin(&plan);
            simulation.now = simulation.now + STEP;
        }
        assert_eq!(simulation.played.is_empty(), people == 0);
    }
}

#[test]
fn in_a_small_arena_everyone_meets_everyone() {
    for (size, seed) in (3..=8).flat_map(|size| (0..5).map(move |seed| (size, seed))) {
        let mut simulation = PairingSimulation::new(ARENA, size, 1..2 + seed as u32, seed);
        while simulation.played.len() < 4 * size * size {
            simulation.begin(&simulation.plan());
            simulation.now = simulation.now + STEP;
        }
        let couples = simulation
            .played
            .iter()
            .map(|game| (game.starter.min(game.replier), game.starter.max(game.replier)));
        assert_eq!(
            HashSet::<_>::from_iter(couples).len(),
            size * (size - 1) / 2,
            "{size} entrants, seed {seed}"
        );
    }
}

#[test]
fn everyone_takes_a_turn_as_the_odd_one_out() {
    for size in [3, 5, 7, 15, 31] {
        let (mut simulation, mut odd_ones) = (PairingSimulation::new(ARENA, size, 1..2, 0), Vec::new());
        for _ in 0..4 * size {
            let plan = simulation.plan();
            odd_ones.extend(left_out(&simulation, &plan));
            simulation.begin(&plan);
            simulation.now = simulation.now + STEP;
        }
        assert_eq!(odd_ones.len(), 4 * size);
        assert!(odd_ones.windows(2).all(|pair| pair[0] != pair[1]), "{odd_ones:?}");
        assert!(
            simulation.people.iter().all(|person| person.history.games as usize == 4 * (size - 1)),
            "{odd_ones:?}"
        );
    }
}

#[test]
fn in_an_arena_the_start_alternates_within_a_pair_and_is_balanced() {
    let mut worst = 0;
    let simulations = in_every_arena(|simulation, _| worst = worst.max(simulation.largest_imbalance()));
    simulations.iter().for_each(PairingSimulation::assert_starts_alternate);
    // Alternation comes first, and leaves no choice where only two are free.
    assert!(worst <= 7, "{worst}");
    let people = Vec::from_iter(simulations.iter().flat_map(|simulation| &simulation.people));
    let balanced = people.iter().filter(|person| person.history.spare_starts.abs() <= 2).count();
    assert!(balanced * 100 >= people.len() * 94, "{balanced} of {}", people.len());
}
