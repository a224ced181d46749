//! A hosted tournament as the API shows it.

use tictactoe_shared::{
    Name,
    protocol::{
        Status,
        tournament::{Entrant, EntrantState, ForfeitWait, Format, Names, Tournament, TournamentSummary, You},
    },
};

use super::{
    entrant::{EntrantRecord, EntryStatus},
    events::OVERTIME,
    state::{HostedTournament, TournamentStage},
};
use crate::{
    game::Policy,
    id::{GuestId, Id},
    time::{Moment, Time},
    tournament::settings::{Schedule, is_solved},
};

impl HostedTournament {
    /// What everyone sees. It has no `url` and no `you`.
    pub fn view(&self, policy: Policy, now: Moment) -> Tournament {
        let (format, minutes, games) = match self.settings.schedule {
            Schedule::Arena { minutes } => (Format::Arena, Some(minutes), None),
            Schedule::RoundRobin { games } => (Format::RoundRobin, None, Some(games)),
        };
        let timeless = Tournament {
            id: self.id.into(),
            url: String::new(),
            version: self.version,
            status: self.status(),
            name: self.name(policy),
            format,
            minutes,
            games,
            rules: self.settings.rules,
            clock: self.settings.clock,
            names: if policy.generated_names { Names::Generated } else { self.settings.names },
            language: self.settings.language.tag().to_owned(),
            entries_closed: self.entries_closed,
            tie_break: self.tie_break,
            fair_start: self.settings.fair_start,
            class: self.settings.class.map(String::from),
            ends_at: None,
            overtime_until: None,
            wait: self.wait.map(|_| ForfeitWait {
                entrants: self.awaited().map(|entrant| entrant.number).collect(),
                until: None,
            }),
            games_played: self.games_counted,
            games_left: games.map(|_| self.games_left()),
            next: self.next.map(String::from),
            you: You::default(),
            entrants: self.standings(policy),
        };
        self.with_times(timeless, now)
    }

    /// Sets the times of day, which an outage moves although nothing else changes.
    pub fn with_times(&self, view: Tournament, now: Moment) -> Tournament {
        let [ends_at, overtime_until, wait_until] =
            self.times(now).map(|time| time.map(|time| time.to_string()));
        let wait = view.wait.map(|wait| ForfeitWait { until: wait_until, ..wait });
        Tournament { ends_at, overtime_until, wait, ..view }
    }

    /// It needs none of the entrants.
    pub fn summary(&self, entrant_count: u32, policy: Policy) -> TournamentSummary {
        TournamentSummary {
            id: self.id.into(),
            name: self.name(policy),
            status: self.status(),
            entrant_count,
            created_at: self.created_at.to_string(),
        }
    }

    /// The guest's role in it. They have a `number` if they have ever entered.
    pub fn you(&self, guest: GuestId, number: Option<u32>) -> You {
        let entrant = number.and_then(|number| self.entrant(number));
        let listed = entrant.filter(|entrant| entrant.is_listed());
        You {
            host: self.host == Some(guest),
            entrant: listed.map(|entrant| entrant.number),
            game: listed.and_then(|entrant| Some(entrant.seat?.game.into())),
            removed: entrant.is_some_and(|entrant| entrant.entry == EntryStatus::Removed),
        }
    }

    /// Whether this entrant has a game that began after that version.
    pub fn has_new_game(&self, number: u32, after: u32) -> bool {
        self.entrant(number).and_then(|entrant| entrant.seat).is_some_and(|seat| seat.version > after)
    }

    pub fn game_of(&self, number: u32) -> Option<Id> {
        Some(self.entrant(number)?.seat?.game)
    }

    /// The ends of an arena, of its overtime, and of a wait.
    pub fn times(&self, now: Moment) -> [Option<Time>; 3] {
        let (ends_at, overtime_until) = match self.stage {
            TournamentStage::Waiting => (None, None),
            TournamentStage::Playing { ends_at } => (ends_at.map(|end| now.time_of(end)), None),
            TournamentStage::Overtime { ended_at } => {
                (Some(now.time_of(ended_at)), Some(now.time_of(ended_at + OVERTIME)))
            }
            TournamentStage::Closing { at } | TournamentStage::Finished { at } => {
                (matches!(self.settings.schedule, Schedule::Arena { .. }).then_some(at), None)
            }
        };
        [ends_at, overtime_until, self.wait.and_then(|wait| Some(now.time_of(wait.until()?)))]
    }

    pub fn status(&self) -> Status {
        match self.stage {
            TournamentStage::Waiting => Status::Waiting,
            TournamentStage::Finished { .. } => Status::Finished,
            _ => Status::Playing,
        }
    }

    fn name(&self, policy: Policy) -> Option<Name> {
        self.settings.name.clone().filter(|_| !policy.generated_names)
    }

    /// The games of a round robin that are unpaired or under way.
    pub fn games_left(&self) -> u32 {
        let to_pair: u32 = self.listed().filter_map(|entrant| self.games_to_pair(entrant)).sum();
        let seated = self.entrants.iter().filter(|entrant| entrant.seat.is_some()).count() as u32;
        if self.is_finished() { 0 } else { (to_pair + seated) / 2 }
    }

    fn standings(&self, policy: Policy) -> Vec<Entrant> {
        let sort_key = |entrant: &EntrantRecord| entrant.tally.rank_key(self.tie_break);
        let mut ranked: Vec<&EntrantRecord> = self.listed().collect();
        ranked.sort_by_key(|entrant| sort_key(entrant));
        let row = |&entrant: &&EntrantRecord| Entrant {
            number: entrant.number,
            name: self.name_of(entrant, policy),
            computer: entrant.computer(),
            rank: ranked.partition_point(|other| sort_key(other) < sort_key(entrant)) as u32 + 1,
            points: entrant.tally.points(),
            wins: entrant.tally.wins,
            draws: entrant.tally.draws,
            losses: entrant.tally.losses,
            played: entrant.tally.played,
            given_up: entrant.tally.given_up,
            mistake_kinds: entrant.tally.mistake_kinds,
            mistakes: is_solved(self.settings.rules).then_some(entrant.tally.mistakes),
            state: self.state_of(entrant),
            paused: entrant.entry != EntryStatus::Active,
        };
        ranked.iter().map(row).collect()
    }

    fn state_of(&self, entrant: &EntrantRecord) -> EntrantState {
        let has_played_all =
            || self.stage != TournamentStage::Waiting && self.games_to_pair(entrant) == Some(0);
        match entrant.entry {
            _ if entrant.seat.is_some() => EntrantState::Playing,
            _ if !self.has_games_to_come() || has_played_all() => EntrantState::Done,
            EntryStatus::Paused => EntrantState::Paused,
            _ if entrant.is_absent() => EntrantState::Away,
            _ => EntrantState::Free,
        }
    }
}
