//! Makes the games that the pairing chooses.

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
        settings::{MAX_GAMES, Schedule},
    },
};

impl HostedTournament {
    /// Returns the games that begin now, and when to pair again should nothing else happen.
    pub(super) fn pair(
        &mut self,
        context: EventContext,
        rng: &mut impl Rng,
    ) -> (Vec<HostedGame>, Option<PlayTime>) {
        if !matches!(self.stage, TournamentStage::Playing { .. }) || self.has_paired_all() {
            return (Vec::new(), None);
        }
        let now = context.now.play_time();
        let plan = pairing::pair(self.settings.schedule, &self.candidates(now), now);
        let begin = |pairing: Pairing| {
            self.new_game(pairing, context, Id::draw(rng)).inspect(|game| self.seat(pairing, game.id(), now))
        };
        (plan.games.into_iter().filter_map(begin).collect(), plan.again_at)
    }

    pub(super) fn has_paired_all(&self) -> bool {
        let is_round_robin = matches!(self.settings.schedule, Schedule::RoundRobin { .. });
        self.games_paired >= MAX_GAMES
            || is_round_robin && self.listed().all(|entrant| self.games_to_pair(entrant) == Some(0))
    }

    /// `None` in an arena.
    pub(super) fn games_to_pair(&self, entrant: &EntrantRecord) -> Option<u32> {
        let Schedule::RoundRobin { games } = self.settings.schedule else { return None };
        let opponents = self.listed().filter(|other| other.number != entrant.number);
        Some(opponents.map(|other| games.saturating_sub(entrant.history.meetings_with(other.number))).sum())
    }

    pub(super) fn candidates(&self, now: PlayTime) -> Vec<Candidate<'_>> {
        let candidates = self.listed().map(|entrant| Candidate {
            number: entrant.number,
            is_computer: entrant.computer().is_some(),
            availability: entrant.availability(now),
            history: &entrant.history,
        });
        candidates.collect()
    }

    pub(super) fn new_game(&mut self, pairing: Pairing, context: EventContext, id: Id) -> Option<HostedGame> {
        let (schedule, entrant_count) = (self.settings.schedule, self.listed_count());
        let initial = InitialPosition::new(self.settings.rules, Start::X_FIRST, self.fair_start(pairing));
        let mut seats = [None, None];
        for player in Player::BOTH {
            let entrant = self.entrant(pairing.number_of(player))?;
            let mut contestant = Contestant::person(player, self.name_in_games(entrant, context.policy).name);
            contestant.computer = entrant.computer();
            seats[player.index()] =
                Some(Occupant { guest: entrant.guest().filter(|_| entrant.is_listed()), contestant });
            self.entrant_mut(entrant.number)?.history.record(pairing, player, schedule, entrant_count);
        }
        self.games_paired += 1;
        let context = GameContext::new(context.now, context.policy, id);
        let game = HostedGame::new(initial, seats, Some(self.settings.clock), context);
        let entrants = Player::BOTH.map(|player| pairing.number_of(player));
        let (id, name_seed, language) = (self.id, self.seed_of_names(), self.settings.language);
        let [one, two] = entrants.map(|number| self.name_number_in_class(self.entrant(number)?));
        let name_numbers = one.zip(two).map(Into::into);
        Some(game.for_tournament(TournamentLink { id, name_seed, language, entrants, name_numbers }))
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
}
