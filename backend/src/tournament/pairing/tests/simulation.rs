//! A seeded room in which games take any time, and people come and go.

use std::{collections::HashMap, ops::Range, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use tictactoe_shared::Player;

use super::super::{
    candidate::{Availability, Candidate, PairingPlan},
    history::{Pairing, PairingHistory},
    pair,
};
use crate::{time::PlayTime, tournament::settings::Schedule};

pub const REST: Duration = Duration::from_secs(3);
pub const STEP: Duration = Duration::from_millis(500);

#[derive(Clone, Default)]
pub struct Person {
    pub history: PairingHistory,
    pub busy_until: i64,
    pub rests: bool,
    pub is_absent: bool,
    pub is_computer: bool,
    /// When they last came or went.
    pub moved_at: i64,
}

pub struct PairingSimulation {
    pub schedule: Schedule,
    pub people: Vec<Person>,
    pub now: PlayTime,
    pub rng: StdRng,
    /// How many moves a game has, and how many steps each takes.
    pub moves: Range<u32>,
    pub lengths: Range<u32>,
    pub played: Vec<Pairing>,
}

impl PairingSimulation {
    pub fn new(schedule: Schedule, size: usize, lengths: Range<u32>, seed: u64) -> Self {
        let (people, rng) = (vec![Person::default(); size], StdRng::seed_from_u64(seed));
        Self { schedule, people, now: PlayTime(0), rng, moves: 1..2, lengths, played: Vec::new() }
    }

    fn availability(&self, number: u32) -> Availability {
        let person = &self.people[number as usize - 1];
        let (game_ends, since) =
            (PlayTime(person.busy_until), PlayTime(person.busy_until.max(person.moved_at)));
        match person.rests.then(|| game_ends + REST) {
            _ if game_ends > self.now => Availability::Playing,
            _ if person.is_absent => Availability::Absent,
            Some(until) if until > self.now => Availability::Resting { until },
            _ => Availability::Free { since },
        }
    }

    pub fn numbers(&self) -> impl Iterator<Item = u32> + use<> {
        1..=self.people.len() as u32
    }

    pub fn who_is(&self, test: fn(Availability) -> bool) -> Vec<u32> {
        self.numbers().filter(|&number| test(self.availability(number))).collect()
    }

    pub fn free(&self) -> Vec<u32> {
        self.who_is(|availability| matches!(availability, Availability::Free { .. }))
    }

    pub fn plan(&self) -> PairingPlan {
        let candidates = self.numbers().zip(&self.people).map(|(number, person)| Candidate {
            number,
            is_computer: person.is_computer,
            availability: self.availability(number),
            history: &person.history,
        });
        pair(self.schedule, &candidates.collect::<Vec<_>>(), self.now)
    }

    pub fn begin(&mut self, plan: &PairingPlan) {
        let (size, free) = (self.people.len(), self.free());
        for &pairing in &plan.games {
            let length = self.game_length();
            for player in Player::BOTH {
                let number = pairing.number_of(player);
                let person = &mut self.people[number as usize - 1];
                person.history.record(pairing, player, self.schedule, size);
                assert!(free.contains(&number) && person.busy_until <= self.now.0, "{number} is not free");
                (person.busy_until, person.rests) = ((self.now + length).0, length > REST);
            }
            self.played.push(pairing);
        }
    }

    fn game_length(&mut self) -> Duration {
        let moves = self.rng.random_range(self.moves.clone());
        (0..moves).map(|_| STEP * self.rng.random_range(self.lengths.clone())).sum()
    }

    pub fn let_people_come_and_go(&mut self) {
        for person in &mut self.people {
            if self.rng.random_ratio(1, if person.is_absent { 40 } else { 300 }) {
                (person.is_absent, person.moved_at) = (!person.is_absent, self.now.0);
            }
        }
    }

    pub fn has_just_met(&self, one: u32, other: u32) -> bool {
        let last_opponent =
            |number: u32| self.people[number as usize - 1].history.recent_opponents.first().copied();
        last_opponent(one) == Some(other) || last_opponent(other) == Some(one)
    }

    pub fn games_running(&self, Pairing { starter, replier }: Pairing) -> usize {
        let of = |one: u32, other| {
            let person = &self.people[one as usize - 1];
            if person.is_computer { 0 } else { person.history.games_running_with(other) }
        };
        of(starter, replier).max(of(replier, starter))
    }

    pub fn meetings(&self, one: u32, other: u32) -> u32 {
        self.people[one as usize - 1].history.meetings_with(other)
    }

    pub fn waited(&self, number: u32) -> Duration {
        let Availability::Free { since } = self.availability(number) else { return Duration::ZERO };
        Duration::from_millis(self.now.milliseconds_since(since))
    }

    pub fn largest_imbalance(&self) -> i32 {
        self.people.iter().map(|person| person.history.spare_starts.abs()).max().unwrap()
    }

    pub fn assert_starts_alternate(&self) {
        let mut last_starters = HashMap::new();
        for &Pairing { starter, replier } in &self.played {
            let couple = (starter.min(replier), starter.max(replier));
            assert_ne!(last_starters.insert(couple, starter), Some(starter), "{couple:?}");
        }
    }
}
