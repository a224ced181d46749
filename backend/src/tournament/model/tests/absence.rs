//! Round robins in a classroom, whose network fails and whose phones sleep.

use rand::RngExt;
use tictactoe_shared::protocol::{Reason, tournament::ForfeitWait};

use super::{
    super::commands::TournamentCommand,
    simulation::{HOST, STEPS_A_SECOND, TournamentSimulation},
};
use crate::{
    id::GuestId,
    tournament::{mistakes::MistakeCounter, settings::Schedule},
};

/// How long the server takes a page that has fallen silent to be present.
const LEASE: u32 = 10;

impl<'a> TournamentSimulation<'a> {
    /// Each guest has the entrant's number.
    fn class_of(size: i64, awake: &[i64], seed: u64, mistakes: &'a MistakeCounter) -> Self {
        let mut class = Self::new(Schedule::RoundRobin { games: 2 }, 30, seed, mistakes);
        class.wake(awake);
        let joins = (1..=size).map(|guest| (GuestId(guest), TournamentCommand::Join(None)));
        class.step(joins.chain([(HOST, TournamentCommand::Start)]).collect());
        class
    }

    fn wake(&mut self, guests: &[i64]) {
        self.connected.extend(guests);
        self.present.extend(guests);
    }

    fn pass(&mut self, seconds: u32) {
        (0..seconds * STEPS_A_SECOND).for_each(|_| self.step(Vec::new()));
    }

    fn pass_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..3_600 {
            if is_done(self) {
                return;
            }
            self.pass(1);
        }
        panic!("an hour has passed");
    }

    fn awaited(&self) -> Option<Vec<u32>> {
        self.view().wait.map(|wait| wait.entrants)
    }
}

#[test]
fn play_goes_on_after_the_whole_room_has_lost_its_network() {
    let (mistakes, mut called_off) = (MistakeCounter::default(), 0);
    for seed in 0..30 {
        let everyone = Vec::from_iter(1..=2 + seed as i64 % 5);
        let mut class = TournamentSimulation::class_of(everyone.len() as i64, &everyone, seed, &mistakes);
        let before = class.rng.random_range(0..10);
        class.pass(before);
        class.connected.clear();
        class.pass(LEASE);
        class.present.clear();
        class.pass(50);
        for &guest in &everyone {
            class.wake(&[guest]);
            let until_next = class.rng.random_range(0..50);
            class.pass(until_next);
        }
        class.pass_until(|class| class.tournament.is_finished());
        let played = class.games_ended_by(Reason::Line) + class.games_ended_by(Reason::Draw);
        assert_eq!(
            (played, class.view().games_played as usize),
            (everyone.len() * (everyone.len() - 1), played)
        );
        called_off += class.games_ended_by(Reason::Aborted);
        let seats = |reason| {
            let ended = class.games.iter().filter(move |game| game.result().unwrap().reason != reason);
            std::collections::BTreeSet::from_iter(ended.map(|game| game.tournament().unwrap().entrants))
        };
        assert_eq!(seats(Reason::Aborted).len(), played, "each starts once against each");
    }
    assert!(called_off > 30, "{called_off}");
}

#[test]
fn sleeping_phones_are_waited_for_in_view_and_for_as_long_as_the_host_says() {
    let mistakes = MistakeCounter::default();
    let mut class = TournamentSimulation::class_of(4, &[], 0, &mistakes);
    class.pass(600);
    assert_eq!(class.view().wait, Some(ForfeitWait { entrants: vec![1, 2, 3, 4], until: None }));
    class.wake(&[1]);
    class.pass(179);
    assert_eq!((class.awaited(), class.games.len()), (Some(vec![2, 3, 4]), 0));

    // The prolonged wait outlasts the games of one who returns.
    class.step(vec![(HOST, TournamentCommand::ProlongWait)]);
    class.wake(&[2]);
    class.pass(299);
    assert_eq!((class.awaited(), class.games.len()), (Some(vec![3, 4]), 2));
    class.pass(1);
    assert!(class.tournament.is_finished());
    assert_eq!([Reason::Forfeit, Reason::Aborted].map(|reason| class.games_ended_by(reason)), [8, 2]);
}

#[test]
fn whoever_only_had_to_wait_gets_their_forfeits_although_their_phone_has_slept() {
    let mistakes = MistakeCounter::default();
    for (asleep, is_ended_by_host) in [(3..=3, false), (3..=3, true), (1..=3, true)] {
        let mut class = TournamentSimulation::class_of(4, &[1, 2, 3], 0, &mistakes);
        class.pass_until(|class| class.awaited().is_some());
        class.present.retain(|guest| !asleep.contains(guest));
        class.pass(1);
        class.step(Vec::from_iter(is_ended_by_host.then_some((HOST, TournamentCommand::EndWait))));
        assert_eq!(class.tournament.is_finished(), is_ended_by_host);
        class.pass(60);
        let standings = class.view().entrants;
        assert_eq!(Vec::from_iter(standings.iter().map(|entrant| entrant.given_up)), [0, 0, 0, 6]);
        assert_eq!((standings[3].number, class.view().games_played), (4, 12));
    }
}

#[test]
fn nobody_wins_a_game_between_two_who_lost_the_network_together() {
    let mistakes = MistakeCounter::default();
    let mut class = TournamentSimulation::class_of(4, &[1, 2, 3, 4], 0, &mistakes);
    class.pass(15);
    class.connected.clear();
    for guest in 1..=4 {
        class.present.remove(&guest);
        class.pass(1);
    }
    class.pass_until(|class| class.awaited().is_some());
    class.step(vec![(HOST, TournamentCommand::EndWait)]);
    assert!(class.tournament.is_finished());
    assert_eq!(class.games_ended_by(Reason::Forfeit), 0);
}

#[test]
fn a_removal_gives_no_points_to_someone_who_never_plays() {
    let mistakes = MistakeCounter::default();
    for comes in [false, true] {
        let mut class = TournamentSimulation::class_of(3, &[1, 2], 0, &mistakes);
        class.pass_until(|class| class.awaited().is_some());
        class.step(vec![(HOST, TournamentCommand::Remove(2))]);
        assert_eq!(class.games_ended_by(Reason::Forfeit), 0);
        // The page is shown either way, but with no connection it makes no move.
        class.present.insert(3);
        class.connected.extend(comes.then_some(3));
        class.pass_until(|class| class.tournament.is_finished());
        let late = class.view().entrants.into_iter().find(|entrant| entrant.number == 3).unwrap();
        assert_eq!((late.played, late.wins >= 2, late.points > 0), (2 * u32::from(comes), comes, comes));
    }
}

#[test]
fn an_early_finish_gives_a_removed_entrants_forfeits_to_everyone_who_is_there() {
    let mistakes = MistakeCounter::default();
    for seed in 0..20 {
        let mut class = TournamentSimulation::class_of(7, &[1, 2, 3, 4, 5, 6], seed, &mistakes);
        class.pass(seed as u32 / 2);
        class.step(vec![(HOST, TournamentCommand::Remove(3))]);
        class.pass(seed as u32 % 2);
        if seed == 0 {
            // In the middle of their first game.
            class.present.retain(|&guest| class.tournament.entrants[guest as usize - 1].seat.is_none());
            class.step(Vec::new());
        }
        class.step(vec![(HOST, TournamentCommand::Finish)]);
        class.pass_until(|class| class.tournament.is_finished());
        let games_against_removed = |number: u32| {
            let counted = class.games.iter().filter(|game| game.result().unwrap().reason != Reason::Aborted);
            let pairs = counted.map(|game| game.tournament().unwrap().entrants);
            pairs.filter(|pair| pair.contains(&3) && pair.contains(&number)).count()
        };
        assert_eq!([1, 2, 4, 5, 6, 7].map(games_against_removed), [2, 2, 2, 2, 2, 0], "seed {seed}");
    }
}
