//! The games of a round robin that are never played: those of the absent, after a wait, and those of the removed.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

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
/// Two who lose the network together are found to be absent within this time of each other.
const SAME_MOMENT: Duration = Duration::from_secs(10);
/// Bounds one commit.
const MAX_FORFEITS_AT_ONCE: usize = 500;

impl HostedTournament {
    pub(super) fn prolong_wait(&mut self, now: PlayTime) {
        if self.wait.is_some() {
            self.no_forfeits_before = now + PROLONGED_WAIT;
        }
        if let Some(Wait::Running { until, .. }) = &mut self.wait {
            *until = self.no_forfeits_before;
        }
    }

    pub(super) fn end_wait(&mut self) {
        self.wait = self.wait.map(|_| Wait::EndedByHost);
    }

    /// Those who are absent, and have games left.
    pub(super) fn awaited(&self) -> impl Iterator<Item = &EntrantRecord> {
        self.listed().filter(|entrant| entrant.is_absent() && self.games_to_pair(entrant) > Some(0))
    }

    /// Begins, ends or gives up the wait, and returns the forfeits. It lasts while no game is under way or about
    /// to begin.
    pub(super) fn wait_for_the_absent(
        &mut self,
        context: EventContext,
        rng: &mut impl Rng,
    ) -> Vec<HostedGame> {
        let now = context.now.play_time();
        let is_attended = self.listed().any(|entrant| entrant.guest().is_some() && !entrant.is_absent());
        let due = match self.wait {
            Some(Wait::EndedByHost) if self.is_stalled(now) => self.owed_by_the_absent(None, now),
            Some(Wait::Running { since, until }) if until <= now && is_attended && self.is_stalled(now) => {
                self.owed_by_the_absent(Some(since), now)
            }
            _ => Vec::new(),
        };
        let forfeit = |&(pairing, winner)| self.forfeit(pairing, winner, context, Id::draw(rng));
        let forfeits = due.iter().take(MAX_FORFEITS_AT_ONCE).filter_map(forfeit).collect();
        self.wait = match self.wait {
            _ if !self.is_stalled(now) => None,
            unfinished if due.len() > MAX_FORFEITS_AT_ONCE => unfinished,
            _ if !is_attended => Some(Wait::Unattended),
            running @ Some(Wait::Running { until, .. }) if now < until => running,
            _ => Some(self.new_wait(now)),
        };
        forfeits
    }

    /// Without these, it would be an advantage to have met a removed entrant early.
    pub(super) fn forfeit_for_the_removed(
        &mut self,
        context: EventContext,
        rng: &mut impl Rng,
    ) -> Vec<HostedGame> {
        if self.is_finished() || self.is_deleted() {
            return Vec::new();
        }
        let owed = self.owed_by_the_removed().into_iter();
        owed.filter_map(|(pairing, winner)| self.forfeit(pairing, Some(winner), context, Id::draw(rng)))
            .collect()
    }

    fn is_stalled(&self, now: PlayTime) -> bool {
        self.stage == TournamentStage::Playing { ends_at: None }
            && self.listed().all(|entrant| entrant.availability(now).is_idle())
            && !self.has_paired_all()
    }

    fn new_wait(&self, now: PlayTime) -> Wait {
        let guests = self.listed().filter(|entrant| entrant.guest().is_some()).count();
        let length = if 2 * self.awaited().count() > guests { WAIT_FOR_MOST } else { WAIT };
        Wait::Running { since: now, until: self.no_forfeits_before.max(now + length) }
    }

    /// The games of those who have been absent `since` then, or else of all who are absent, each with its winner.
    ///
    /// Of two who are both gone, one wins if they left only when all their remaining opponents had, with nothing to
    /// do but wait. The games with no winner come first, since the others would hide who left too soon.
    fn owed_by_the_absent(&self, since: Option<PlayTime>, now: PlayTime) -> Vec<(Pairing, Option<Player>)> {
        let Schedule::RoundRobin { games } = self.settings.schedule else { return Vec::new() };
        let gone = self.awaited().filter(|entrant| since.is_none_or(|since| entrant.since <= since));
        let left_at: HashMap<u32, PlayTime> = gone.map(|entrant| (entrant.number, entrant.since)).collect();
        let games_left = pairing::games_left(&self.candidates(now), games);
        let sides =
            games_left.iter().flat_map(|game| [(game.starter, game.replier), (game.replier, game.starter)]);
        let has_left_too_soon = |&(own, opponent): &(u32, u32)| {
            left_at
                .get(&own)
                .is_some_and(|&own| left_at.get(&opponent).is_none_or(|&other| own < other + SAME_MOMENT))
        };
        let too_soon: HashSet<u32> = sides.filter(has_left_too_soon).map(|(own, _)| own).collect();
        let decide =
            |&game: &Pairing| match Player::BOTH.map(|player| too_soon.contains(&game.number_of(player))) {
                [false, false] => None,
                [false, true] => Some((game, Some(Player::One))),
                [true, false] => Some((game, Some(Player::Two))),
                [true, true] => Some((game, None)),
            };
        let mut owed = Vec::from_iter(games_left.iter().filter_map(decide));
        owed.sort_by_key(|(_, winner)| winner.is_some());
        owed
    }

    /// Whether they have played, or are there with no other game left, or are there at an early finish.
    fn takes_part(&self, entrant: &EntrantRecord) -> bool {
        let (is_there, is_in_game) = (!entrant.is_absent(), entrant.seat.is_some());
        if entrant.tally.played > 0 {
            true
        } else if self.has_games_to_come() {
            is_there && !is_in_game && self.games_to_pair(entrant) == Some(0)
        } else {
            is_there || is_in_game
        }
    }

    /// The games that removed entrants had left against those who take part, each with its winner.
    fn owed_by_the_removed(&self) -> Vec<(Pairing, Player)> {
        let Schedule::RoundRobin { games } = self.settings.schedule else { return Vec::new() };
        let mut owed = Vec::new();
        for removed in
            self.entrants.iter().filter(|entrant| !entrant.is_listed() && entrant.history.games > 0)
        {
            for other in self.listed().filter(|entrant| self.takes_part(entrant)) {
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
