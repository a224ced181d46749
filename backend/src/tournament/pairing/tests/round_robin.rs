//! The order of a round robin's games.

use tictactoe_shared::Player;

use super::{
    super::candidate::Availability,
    simulation::{PairingSimulation, REST, STEP},
};
use crate::{time::PlayTime, tournament::settings::Schedule};

#[test]
fn a_round_robin_keeps_a_return_game_while_another_opponent_is_about_to_be_free() {
    let mut simulation = PairingSimulation::new(Schedule::RoundRobin { games: 2 }, 4, 10..11, 0);
    let first = simulation.plan();
    simulation.begin(&first);
    for player in Player::BOTH {
        simulation.people[first.games[0].number_of(player) as usize - 1].busy_until += 500;
    }
    simulation.now = simulation.now + STEP * 10 + REST;
    assert_eq!((simulation.plan().games, simulation.plan().again_at), (vec![], Some(simulation.now + STEP)));
    simulation.now = simulation.now + STEP;
    assert_eq!(
        simulation
            .plan()
            .games
            .iter()
            .filter(|game| !simulation.has_just_met(game.starter, game.replier))
            .count(),
        2
    );
}

#[test]
fn a_round_robin_plays_every_game_once_and_leaves_no_two_idle_who_could_play() {
    for seed in 0..60 {
        let (size, games) = (2 + seed as usize % 12, 1 + seed as u32 % 5);
        let mut simulation = PairingSimulation::new(Schedule::RoundRobin { games }, size, 1..12, seed);
        while simulation.played.len() < size * (size - 1) / 2 * games as usize {
            simulation.let_people_come_and_go();
            let plan = simulation.plan();
            simulation.begin(&plan);
            for (one, other) in simulation
                .free()
                .into_iter()
                .flat_map(|one| simulation.free().into_iter().map(move |other| (one, other)))
            {
                let resting =
                    simulation.who_is(|availability| matches!(availability, Availability::Resting { .. }));
                let is_awaited = |&third: &u32| {
                    simulation.meetings(one, third).min(simulation.meetings(other, third)) < games
                };
                let awaits_another = simulation.has_just_met(one, other) && resting.iter().any(is_awaited);
                assert!(
                    one == other || simulation.meetings(one, other) == games || awaits_another,
                    "seed {seed}"
                );
            }
            simulation.now = simulation.now + STEP;
            assert!(simulation.now < PlayTime(3_600_000), "seed {seed} never ends");
        }
        assert!(simulation.numbers().all(|one| {
            simulation.numbers().all(|other| one == other || simulation.meetings(one, other) == games)
        }));
        simulation.assert_starts_alternate();
        assert!(simulation.largest_imbalance() <= games as i32 % 2, "seed {seed}");
    }
}

#[test]
fn a_round_robin_of_equally_long_games_takes_the_fewest_rounds() {
    for (size, games) in (2..=21).chain([40]).flat_map(|size| [(size, 1), (size, 2)]) {
        let mut simulation = PairingSimulation::new(Schedule::RoundRobin { games }, size, 1..2, 0);
        for _ in 0..(size.next_multiple_of(2) - 1) * games as usize {
            let plan = simulation.plan();
            assert_eq!(plan.games.len(), size / 2, "{size} entrants");
            simulation.begin(&plan);
            simulation.now = simulation.now + STEP;
        }
        assert_eq!(simulation.plan().games, []);
    }
}
