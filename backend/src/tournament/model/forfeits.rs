//! The games of a round robin that are never played: those of the absent, after a wait, and those of the removed.

use std::{collections::HashSet, time::Duration};

use rand::Rng;
use tictactoe_shared::Player;

use super::{
    context::EventContext,
    entrant::EntrantRecord,
    report::GameReport,
    state::{HostedTournament, TournamentStage, Wait},
};
use crate::{
    game::HostedGame,
    id::Id,
    time::PlayTime,
    tournament::{
        pairing::{self, Pairing},
        settings::Schedule,
    },
};

const WAIT: Duration = Duration::from_mins(1);
/// When most are absent, the fault is probably the room's.
const WAIT_FOR_MOST: Duration = Duration::from_mins(3);
const PROLONGED_WAIT: Duration = Duration::from_mins(5);
/// Bounds one commit.
const MAX_FORFEITS_AT_ONCE: usize = 500;

impl HostedTournament {
    pub(super) fn prolong_wait(&mut self, now: PlayTime) {
        if let Some(wait) = &mut self.wait {
            self.no_forfeits_before = now + PROLONGED_WAIT;
            wait.until = wait.until.max(self.no_forfeits_before);
        }
    }

    /// Everyone who is absent now forfeits.
    pub(super) fn end_wait(&mut self, now: PlayTime) {
        if self.wait.is_some() {
            (self.wait, self.no_forfeits_before) = (Some(Wait { since: now, until: now }), now);
        }
    }

    /// Those who are absent, and have games left.
    pub(super) fn awaited(&self) -> impl Iterator<Item = &EntrantRecord> {
        self.with_games_left().filter(|entrant| entrant.is_absent())
    }

    /// Begins, ends or gives up the wait, and returns the forfeits. It lasts while no game is under way or about
    /// to begin, and someone is there to see it.
    pub(super) fn wait_for_the_absent(
        &mut self,
        context: EventContext,
        rng: &mut impl Rng,
    ) -> Vec<HostedGame> {
        let now = context.now.play_time();
        let mut forfeits = Vec::new();
        if let Some(wait) = self.wait.filter(|wait| wait.until <= now && self.is_stalled(now)) {
            let due = self.owed_by_the_absent(wait, now);
            for &(pairing, winner) in due.iter().take(MAX_FORFEITS_AT_ONCE) {
                forfeits.extend(self.forfeit(pairing, winner, context, Id::draw(rng)));
            }
            self.wait.take_if(|_| due.len() <= MAX_FORFEITS_AT_ONCE);
        }
        self.wait = self.is_stalled(now).then(|| self.wait.unwrap_or_else(|| self.new_wait(now)));
        forfeits
    }

    /// Without these, it would be an advantage to have met a removed entrant early.
    pub(super) fn forfeit_for_the_removed(
        &mut self,
        context: EventContext,
        rng: &mut impl Rng,
    ) -> Vec<HostedGame> {
        if !self.has_games_to_come() {
            return Vec::new();
        }
        let owed = self.owed_by_the_removed().into_iter();
        owed.filter_map(|(pairing, winner)| self.forfeit(pairing, Some(winner), context, Id::draw(rng)))
            .collect()
    }

    fn with_games_left(&self) -> impl Iterator<Item = &EntrantRecord> {
        self.listed().filter(|entrant| self.games_to_pair(entrant).is_some_and(|games| games > 0))
    }

    fn is_stalled(&self, now: PlayTime) -> bool {
        self.stage == TournamentStage::Playing { ends_at: None }
            && self.listed().all(|entrant| entrant.availability(now).is_idle())
            && self.listed().any(|entrant| entrant.guest().is_some() && !entrant.is_absent())
            && !self.has_paired_all()
    }

    fn new_wait(&self, now: PlayTime) -> Wait {
        let guests = self.listed().filter(|entrant| entrant.guest().is_some());
        let are_most_absent =
            2 * guests.clone().filter(|entrant| entrant.is_absent()).count() > guests.count();
        let length = if are_most_absent { WAIT_FOR_MOST } else { WAIT };
        Wait { since: now, until: self.no_forfeits_before.max(now + length) }
    }

    /// The games of those who were absent for the whole wait, each with its winner.
    ///
    /// Of two who are both gone, one wins if they alone have played everyone who stayed: they left with nothing to
    /// do but wait for the other. Those games come first, since the rest would hide that.
    fn owed_by_the_absent(&self, wait: Wait, now: PlayTime) -> Vec<(Pairing, Option<Player>)> {
        let Schedule::RoundRobin { games } = self.settings.schedule else { return Vec::new() };
        let is_gone = |number: u32| {
            self.entrant(number).is_some_and(|entrant| entrant.is_absent() && entrant.since <= wait.since)
        };
        let left = pairing::games_left(&self.candidates(now), games);
        let (of_two_gone, rest): (Vec<Pairing>, Vec<Pairing>) =
            left.into_iter().partition(|game| is_gone(game.starter) && is_gone(game.replier));
        let with_winner = |game: Pairing, may_win: &dyn Fn(u32) -> bool| match Player::BOTH
            .map(|player| may_win(game.number_of(player)))
        {
            [true, false] => (game, Some(Player::One)),
            [false, true] => (game, Some(Player::Two)),
            _ => (game, None),
        };
        let owing = HashSet::<u32>::from_iter(rest.iter().flat_map(|game| [game.starter, game.replier]));
        let of_two_gone =
            of_two_gone.into_iter().map(|game| with_winner(game, &|number| !owing.contains(&number)));
        let of_one_gone = rest.iter().map(|&game| with_winner(game, &|number| !is_gone(number)));
        of_two_gone.chain(of_one_gone.filter(|(_, winner)| winner.is_some())).collect()
    }

    /// The games that removed entrants had left, each with its winner.
    fn owed_by_the_removed(&self) -> Vec<(Pairing, Player)> {
        let Schedule::RoundRobin { games } = self.settings.schedule else { return Vec::new() };
        let mut owed = Vec::new();
        for removed in
            self.entrants.iter().filter(|entrant| !entrant.is_listed() && entrant.history.games > 0)
        {
            for other in self.listed() {
                let started_last = other.history.started_last_against(removed.number);
                let [starter, replier] = if started_last { [removed, other] } else { [other, removed] };
                let next = Pairing { starter: starter.number, replier: replier.number };
                let left =
                    next.alternating(games.saturating_sub(other.history.meetings_with(removed.number)));
                owed.extend(left.map(|game| {
                    (game, if game.starter == other.number { Player::One } else { Player::Two })
                }));
            }
        }
        owed
    }

    /// With no `winner`, the game does not count.
    fn forfeit(
        &mut self,
        pairing: Pairing,
        winner: Option<Player>,
        context: EventContext,
        id: Id,
    ) -> Option<HostedGame> {
        let game = self.new_game(pairing, context, id)?.forfeited(winner.map(Player::other));
        if let Some(outcome) = GameReport::of(&game, Default::default()).outcome {
            self.games_counted += 1;
            for player in Player::BOTH {
                self.entrant_mut(pairing.number_of(player))?.tally.add(player, outcome);
            }
        }
        Some(game)
    }
}
