//! How a tournament's games are stopped, and how their results are counted.

use std::{collections::HashMap, time::Duration};

use tictactoe_shared::Player;

use super::{
    context::EventContext,
    entrant::{CurrentGame, EntrantRecord, EntryStatus},
    report::GameReport,
    state::HostedTournament,
};
use crate::{id::Id, tournament::settings::Schedule};

/// How long players get to see their result before the next game.
const REST: Duration = Duration::from_secs(3);
/// A game that is over sooner was played by programs, which need no rest.
const MIN_WATCHED_GAME: Duration = Duration::from_secs(2);

/// Each entrant beyond a class adds this to the least time from one of their games to the next. So however many
/// programs there are, they start about 170 games a second, and leave the server time for everyone else.
const PACE_PER_ENTRANT: Duration = Duration::from_millis(3);
const CLASS: usize = 40;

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
            if self.is_live() {
                (entrant.entry == EntryStatus::Removed).then_some(GameToStop { game, loser: Some(player) })
            } else {
                (player == Player::One).then_some(GameToStop { game, loser: None })
            }
        };
        self.entrants.iter().filter_map(to_stop).collect()
    }

    /// A game is counted as its players leave their seats, so a second report of it finds nobody.
    pub(super) fn count(&mut self, reports: &[GameReport], context: EventContext) {
        let reports: HashMap<Id, &GameReport> = reports.iter().map(|report| (report.game, report)).collect();
        let now = context.now.play_time();
        let pace = PACE_PER_ENTRANT * self.listed_count().saturating_sub(CLASS) as u32;
        let is_round_robin = matches!(self.settings.schedule, Schedule::RoundRobin { .. });
        for entrant in &mut self.entrants {
            let Some((seat, report)) = entrant.seat.and_then(|seat| Some((seat, reports.get(&seat.game)?)))
            else {
                continue;
            };
            (entrant.seat, entrant.since) = (None, now);
            entrant.rests_until =
                if seat.began + MIN_WATCHED_GAME <= now { now + REST } else { seat.began.min(now) + pace };
            if let Some(outcome) = report.outcome {
                self.games_counted += u32::from(seat.player == Player::One);
                entrant.tally.add(seat.player, outcome);
            } else if let Some((entrants, _)) = report.ending.filter(|_| is_round_robin) {
                // The two still owe each other this game.
                entrant.history.undo(entrants[seat.player.other().index()], seat.player);
            }
            if report.missed.is_some() && report.missed == entrant.guest() && entrant.is_listed() {
                entrant.entry = EntryStatus::Paused;
            }
        }
    }

    /// Fills in what an earlier release did not count of its games. Those that have yet to be counted are left out.
    pub fn with_details(&self, reports: &[GameReport]) -> Self {
        let mut next = Self { revision: self.revision + 1, ..self.clone() };
        for report in reports {
            let Some(((entrants, _), outcome)) = report.ending.zip(report.outcome) else { continue };
            for player in Player::BOTH {
                if let Some(entrant) = next.entrant_mut(entrants[player.index()])
                    && entrant.seat.is_none_or(|seat| seat.game != report.game)
                {
                    entrant.tally.add_details(player, outcome);
                }
            }
        }
        next
    }
}
