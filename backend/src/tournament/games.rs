//! A tournament's games: beginning those that the pairing chooses, stopping them, and counting their results.

use std::{collections::HashMap, time::Duration};

use rand::Rng;
use tictactoe_shared::{Contestant, Player, Position, internal::tournament::START, wire::Reason};

use super::{
    context::Context,
    entrant::{Entrant, Entry, Presence, Seat},
    pairing::{self, Candidate, Pairing},
    settings::{MOST_ARENA_GAMES, Schedule},
    state::{HostedTournament, Stage},
};
use crate::{
    code::Id,
    hosted::{self, HostedGame, Occupant, TournamentLink},
    time::PlayTime,
};

/// How long players get to see their result before the next game.
const REST: Duration = Duration::from_secs(3);
/// A game that is over sooner was played by programs, which need no rest.
const SHORTEST_WATCHED_GAME: Duration = Duration::from_secs(2);

/// Each entrant beyond a class adds this to the least time from one of their games to the next. So programs
/// in a crowd start about 170 games a second, and leave the server time for everyone else.
const PACE_PER_ENTRANT: Duration = Duration::from_millis(3);
const CLASS: usize = 40;

/// How a game ended.
#[derive(Clone, Copy, Debug)]
pub struct Report {
    pub game: Id,
    /// `None` if the game does not count.
    outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug)]
struct Outcome {
    winner: Option<Player>,
    out_of_time: Option<Player>,
    missed_by: Option<Player>,
    mistakes: [u32; 2],
}

impl Report {
    pub fn of(game: &HostedGame, mistakes: [u32; 2]) -> Self {
        let outcome = game.result().filter(|result| result.reason != Reason::Aborted).map(|result| Outcome {
            winner: result.winner,
            out_of_time: game.out_of_time(),
            missed_by: game.missed_by(),
            mistakes,
        });
        Self { game: game.id(), outcome }
    }

    /// For a game that cannot be read, which must not hold up the rest.
    pub fn void(game: Id) -> Self {
        Self { game, outcome: None }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct GameToStop {
    pub game: Id,
    /// Whoever has been removed. With none, the tournament has ended.
    pub loser: Option<Player>,
}

impl HostedTournament {
    pub fn games_to_stop(&self) -> Vec<GameToStop> {
        let to_stop = |entrant: &Entrant| {
            let Seat { game, player, .. } = entrant.seat?;
            if self.is_open() {
                (entrant.entry == Entry::Removed).then_some(GameToStop { game, loser: Some(player) })
            } else {
                (player == Player::One).then_some(GameToStop { game, loser: None })
            }
        };
        self.entrants.iter().filter_map(to_stop).collect()
    }

    /// A game is counted as its players leave their seats, so a second report of it finds nobody.
    pub(super) fn count(&mut self, reports: &[Report], context: Context) {
        let outcomes: HashMap<Id, _> = reports.iter().map(|report| (report.game, report.outcome)).collect();
        let now = context.now.play_time();
        let pace = PACE_PER_ENTRANT * self.listed().count().saturating_sub(CLASS) as u32;
        for entrant in &mut self.entrants {
            let Some(seat) = entrant.seat.take_if(|seat| outcomes.contains_key(&seat.game)) else { continue };
            entrant.since = now;
            entrant.rests_until =
                if seat.began + SHORTEST_WATCHED_GAME <= now { now + REST } else { seat.began + pace };
            let Some(&Some(outcome)) = outcomes.get(&seat.game) else { continue };
            self.games_counted += u32::from(seat.player == Player::One);
            entrant.tally.add(seat.player, outcome.winner);
            entrant.tally.mistakes += outcome.mistakes[seat.player.index()];
            if outcome.missed_by == Some(seat.player) && entrant.is_listed() {
                entrant.entry = Entry::MissedGame;
            }
            // A program may attend to nothing but its game while that lasts.
            if outcome.out_of_time != Some(seat.player)
                && entrant.guest().is_some()
                && entrant.presence != Presence::HungUp
            {
                entrant.presence = context.here();
            }
        }
    }

    /// Gives the games that begin now, and when to pair again should nothing else happen.
    pub(super) fn pair(
        &mut self,
        context: Context,
        rng: &mut impl Rng,
    ) -> (Vec<HostedGame>, Option<PlayTime>) {
        if !matches!(self.stage, Stage::Playing { .. }) || self.has_paired_all() {
            return (Vec::new(), None);
        }
        let now = context.now.play_time();
        let plan = pairing::pair(self.settings.schedule, &self.field(now), now);
        let mut games = Vec::new();
        for pairing in plan.games {
            games.extend(
                self.new_game(pairing, context, Id::draw(rng))
                    .inspect(|game| self.seat(pairing, game.id(), now)),
            );
        }
        for pairing in plan.forfeits {
            games.extend(
                self.new_game(pairing, context, Id::draw(rng)).map(|game| self.forfeit(pairing, game)),
            );
        }
        (games, plan.again_at)
    }

    pub(super) fn has_paired_all(&self) -> bool {
        match self.settings.schedule {
            Schedule::Arena { .. } => self.games_paired >= MOST_ARENA_GAMES,
            Schedule::RoundRobin { .. } => {
                self.listed().all(|entrant| self.games_to_pair(entrant) == Some(0))
            }
        }
    }

    /// `None` in an arena.
    pub(super) fn games_to_pair(&self, entrant: &Entrant) -> Option<u32> {
        let Schedule::RoundRobin { games } = self.settings.schedule else { return None };
        let opponents = self.listed().filter(|other| other.number != entrant.number);
        Some(opponents.map(|other| games.saturating_sub(entrant.history.meetings_with(other.number))).sum())
    }

    fn field(&self, now: PlayTime) -> Vec<Candidate<'_>> {
        let candidates = self.listed().map(|entrant| Candidate {
            number: entrant.number,
            is_person: entrant.guest().is_some(),
            availability: entrant.availability(now),
            history: &entrant.history,
        });
        candidates.collect()
    }

    fn new_game(&mut self, pairing: Pairing, context: Context, id: Id) -> Option<HostedGame> {
        let (schedule, field_size) = (self.settings.schedule, self.entrants.len());
        let mut seats = [None, None];
        for player in Player::BOTH {
            let entrant = self.entrant(pairing.number_of(player))?;
            let mut contestant = Contestant::person(player, Some(self.name_of(entrant, context.policy)));
            contestant.computer = entrant.computer();
            seats[player.index()] = Some(Occupant { guest: entrant.guest(), contestant });
            self.entrant_mut(entrant.number)?.history.record(pairing, player, schedule, field_size);
        }
        self.games_paired += 1;
        let context = hosted::Context { now: context.now, policy: context.policy, spare_id: id };
        let game = HostedGame::new(
            Position::new(self.settings.rules, START),
            seats,
            Some(self.settings.clock),
            context,
        );
        let entrants = Player::BOTH.map(|player| pairing.number_of(player));
        Some(game.for_tournament(TournamentLink { id: self.id, name_seed: self.name_seed, entrants }))
    }

    fn seat(&mut self, pairing: Pairing, game: Id, now: PlayTime) {
        let version = self.version + 1;
        for player in Player::BOTH {
            if let Some(entrant) = self.entrant_mut(pairing.number_of(player)) {
                entrant.seat = Some(Seat { game, player, began: now, version });
            }
        }
    }

    /// Whoever is there wins. If neither is, the game does not count.
    fn forfeit(&mut self, pairing: Pairing, game: HostedGame) -> HostedGame {
        let is_there = |player: &Player| {
            self.entrant(pairing.number_of(*player)).is_some_and(|entrant| !entrant.is_absent())
        };
        let Some(winner) = Player::BOTH.into_iter().find(is_there) else { return game.forfeited(None) };
        for player in Player::BOTH {
            if let Some(entrant) = self.entrant_mut(pairing.number_of(player)) {
                entrant.tally.add(player, Some(winner));
            }
        }
        self.games_counted += 1;
        game.forfeited(Some(winner.other()))
    }
}
