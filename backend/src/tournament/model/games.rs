//! Makes the games that the pairing chooses, and those that are forfeited.

use rand::Rng;
use sha2::{Digest, Sha256};
use tictactoe_shared::{Contestant, FairStart, Player, Start};

use super::{
    context::EventContext,
    entrant::{CurrentGame, EntrantRecord},
    state::{HostedTournament, TournamentStage},
};
use crate::{
    game::{GameContext, HostedGame, InitialPosition, Occupant, TournamentLink},
    id::Id,
    time::PlayTime,
    tournament::{
        pairing,
        pairing::{Candidate, Pairing},
        settings::{MAX_ARENA_GAMES, Schedule},
    },
};

/// The name of someone who has been removed, in the games that they forfeit.
const REMOVED: &str = "Removed player";

impl HostedTournament {
    /// Returns the games that begin now, and when to pair again should nothing else happen.
    pub(super) fn pair(
        &mut self,
        context: EventContext,
        rng: &mut impl Rng,
    ) -> (Vec<HostedGame>, Option<PlayTime>) {
        if !matches!(self.stage, TournamentStage::Playing { .. }) {
            return (Vec::new(), None);
        }
        let mut games = Vec::new();
        for (pairing, winner) in self.owed_by_the_removed() {
            games.extend(self.forfeit(pairing, Some(winner), context, Id::draw(rng)));
        }
        if self.has_paired_all() {
            return (games, None);
        }
        let now = context.now.play_time();
        let plan = pairing::pair(self.settings.schedule, &self.candidates(now), now);
        for pairing in plan.games {
            games.extend(
                self.new_game(pairing, context, Id::draw(rng))
                    .inspect(|game| self.seat(pairing, game.id(), now)),
            );
        }
        for pairing in plan.forfeits {
            let is_there = |player: &Player| {
                self.entrant(pairing.number_of(*player)).is_some_and(|entrant| !entrant.is_absent())
            };
            games.extend(self.forfeit(
                pairing,
                Player::BOTH.into_iter().find(is_there),
                context,
                Id::draw(rng),
            ));
        }
        (games, plan.again_at)
    }

    pub(super) fn has_paired_all(&self) -> bool {
        match self.settings.schedule {
            Schedule::Arena { .. } => self.games_paired >= MAX_ARENA_GAMES,
            Schedule::RoundRobin { .. } => {
                self.listed().all(|entrant| self.games_to_pair(entrant) == Some(0))
            }
        }
    }

    /// `None` in an arena.
    pub(super) fn games_to_pair(&self, entrant: &EntrantRecord) -> Option<u32> {
        let Schedule::RoundRobin { games } = self.settings.schedule else { return None };
        let opponents = self.listed().filter(|other| other.number != entrant.number);
        Some(opponents.map(|other| games.saturating_sub(entrant.history.meetings_with(other.number))).sum())
    }

    fn candidates(&self, now: PlayTime) -> Vec<Candidate<'_>> {
        let candidates = self.listed().map(|entrant| Candidate {
            number: entrant.number,
            is_person: entrant.guest().is_some(),
            availability: entrant.availability(now),
            history: &entrant.history,
        });
        candidates.collect()
    }

    fn new_game(&mut self, pairing: Pairing, context: EventContext, id: Id) -> Option<HostedGame> {
        let (schedule, entrant_count) = (self.settings.schedule, self.listed().count());
        let initial = InitialPosition::new(self.settings.rules, Start::X_FIRST, self.fair_start(pairing));
        let mut seats = [None, None];
        for player in Player::BOTH {
            let entrant = self.entrant(pairing.number_of(player))?;
            let name = if entrant.is_listed() {
                Some(self.name_of(entrant, context.policy))
            } else {
                REMOVED.to_owned().try_into().ok()
            };
            let mut contestant = Contestant::person(player, name);
            contestant.computer = entrant.computer();
            seats[player.index()] =
                Some(Occupant { guest: entrant.guest().filter(|_| entrant.is_listed()), contestant });
            self.entrant_mut(entrant.number)?.history.record(pairing, player, schedule, entrant_count);
        }
        self.games_paired += 1;
        let context = GameContext::new(context.now, context.policy, id);
        let game = HostedGame::new(initial, seats, Some(self.settings.clock), context);
        let entrants = Player::BOTH.map(|player| pairing.number_of(player));
        Some(game.for_tournament(TournamentLink { id: self.id, name_seed: self.name_seed, entrants }))
    }

    /// In a round robin a pair plays each of its openings twice, and the start alternates. In an arena every
    /// game has its own.
    fn fair_start(&self, Pairing { starter, replier }: Pairing) -> Option<FairStart> {
        if !self.settings.fair_start {
            return None;
        }
        let meetings = self.entrant(starter)?.history.meetings_with(replier);
        let key = match self.settings.schedule {
            Schedule::Arena { .. } => [0, self.games_paired],
            Schedule::RoundRobin { .. } => [starter.min(replier), starter.max(replier)],
        };
        let seed = Sha256::new_with_prefix(self.name_seed.as_str())
            .chain_update(key.map(u32::to_le_bytes).as_flattened())
            .finalize();
        Some(FairStart::new(u16::from_le_bytes([seed[0], seed[1]]).into()).after(meetings))
    }

    fn seat(&mut self, pairing: Pairing, game: Id, now: PlayTime) {
        let version = self.version + 1;
        for player in Player::BOTH {
            if let Some(entrant) = self.entrant_mut(pairing.number_of(player)) {
                entrant.seat = Some(CurrentGame { game, player, began: now, version });
            }
        }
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
        if winner.is_some() {
            self.games_counted += 1;
            for player in Player::BOTH {
                self.entrant_mut(pairing.number_of(player))?.tally.add(player, winner);
            }
        }
        Some(game)
    }

    /// The games of a round robin that removed entrants had left, each with its winner. Without those, it would be
    /// an advantage to have met them early.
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
}
