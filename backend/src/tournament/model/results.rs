//! How a tournament's games are stopped, and how their results are counted.

use std::{collections::HashMap, time::Duration};

use tictactoe_shared::{Player, protocol::Reason};

use super::{
    context::EventContext,
    entrant::{CurrentGame, EntrantRecord, EntryStatus},
    state::HostedTournament,
};
use crate::{
    game::HostedGame,
    id::{GuestId, Id},
};

/// How long players get to see their result before the next game.
const REST: Duration = Duration::from_secs(3);
/// A game that is over sooner was played by programs, which need no rest.
const MIN_WATCHED_GAME: Duration = Duration::from_secs(2);

/// Each entrant beyond a class adds this to the least time from one of their games to the next. So however many
/// programs there are, they start about 170 games a second, and leave the server time for everyone else.
const PACE_PER_ENTRANT: Duration = Duration::from_millis(3);
const CLASS: usize = 40;

/// How a game ended.
#[derive(Clone, Copy, Debug)]
pub struct GameReport {
    pub game: Id,
    /// `None` if the game does not count.
    outcome: Option<ReportedOutcome>,
    /// The guests who moved, and went on doing so in time.
    pub attended: [Option<GuestId>; 2],
    /// The guest who made no first move in time.
    pub missed: Option<GuestId>,
}

#[derive(Clone, Copy, Debug)]
struct ReportedOutcome {
    winner: Option<Player>,
    missed_by: Option<Player>,
    mistakes: [u32; 2],
}

impl GameReport {
    pub fn of(game: &HostedGame, mistakes: [u32; 2]) -> Self {
        let outcome = game
            .result()
            .filter(|result| result.reason != Reason::Aborted)
            .map(|result| ReportedOutcome { winner: result.winner, missed_by: game.missed_by(), mistakes });
        let has_attended = |player| game.has_moved(player) && game.loser_on_time() != Some(player);
        let attended =
            Player::BOTH.map(|player| game.guests()[player.index()].filter(|_| has_attended(player)));
        let missed = game.missed_by().and_then(|player| game.guests()[player.index()]);
        Self { game: game.id(), outcome, attended, missed }
    }

    /// For a game that cannot be read, which must not hold up the rest.
    pub fn void(game: Id) -> Self {
        Self { game, outcome: None, attended: [None; 2], missed: None }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct GameToStop {
    pub game: Id,
    /// The entrant who has been removed, or `None` if the tournament has ended.
    pub loser: Option<Player>,
}

impl HostedTournament {
    pub fn games_to_stop(&self) -> Vec<GameToStop> {
        let to_stop = |entrant: &EntrantRecord| {
            let CurrentGame { game, player, .. } = entrant.seat?;
            if self.is_open() {
                (entrant.entry == EntryStatus::Removed).then_some(GameToStop { game, loser: Some(player) })
            } else {
                (player == Player::One).then_some(GameToStop { game, loser: None })
            }
        };
        self.entrants.iter().filter_map(to_stop).collect()
    }

    /// A game is counted as its players leave their seats, so a second report of it finds nobody.
    pub(super) fn count(&mut self, reports: &[GameReport], context: EventContext) {
        let outcomes: HashMap<Id, _> = reports.iter().map(|report| (report.game, report.outcome)).collect();
        let now = context.now.play_time();
        let pace = PACE_PER_ENTRANT * self.listed().count().saturating_sub(CLASS) as u32;
        for entrant in &mut self.entrants {
            let Some(seat) = entrant.seat.take_if(|seat| outcomes.contains_key(&seat.game)) else { continue };
            entrant.since = now;
            entrant.rests_until =
                if seat.began + MIN_WATCHED_GAME <= now { now + REST } else { seat.began.min(now) + pace };
            let Some(&Some(outcome)) = outcomes.get(&seat.game) else { continue };
            self.games_counted += u32::from(seat.player == Player::One);
            entrant.tally.add(seat.player, outcome.winner);
            entrant.tally.mistakes += outcome.mistakes[seat.player.index()];
            if outcome.missed_by == Some(seat.player) && entrant.is_listed() {
                entrant.entry = EntryStatus::MissedGame;
            }
        }
    }
}
