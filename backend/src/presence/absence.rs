//! Tells a failure of the room's network from a player who has walked away from a tournament's game.

use std::{ops::Range, time::Duration};

use crate::time::PlayTime;

/// A page reports more often than this. So a longer silence shows that it has gone, and two that go together were
/// last heard from within this time of each other.
const LONGEST_SILENCE: Duration = Duration::from_secs(6);
/// A shorter one is a reload or a glance at something else, and is not recorded.
pub(super) const SHORTEST_ABSENCE: Duration = Duration::from_secs(10);
/// Whoever is back with this much of their turn left is expected to move.
const TIME_TO_MOVE: Duration = Duration::from_secs(10);
const NOT_BACK: PlayTime = PlayTime(i64::MAX);

/// When a person was heard from at a tournament.
pub(super) struct ReportHistory {
    pub last_report: PlayTime,
    /// From the last report before it to the first one after. Empty if they have never come back from one.
    pub last_absence: Range<PlayTime>,
}

impl ReportHistory {
    /// Whether this person was away near the end of the `turn`, and at least half of the `others` were away as that
    /// absence began.
    pub fn was_cut_off_with(&self, others: &[&Self], turn: Range<PlayTime>) -> bool {
        let back_in_time = turn.start.max(turn.end - TIME_TO_MOVE);
        self.absences(turn.end).filter(|own| own.end > back_in_time).any(|own| {
            let is_shared = |other: Range<PlayTime>| {
                other.start <= own.start + LONGEST_SILENCE && other.end >= own.start + SHORTEST_ABSENCE
            };
            2 * others.iter().filter(|other| other.absences(turn.end).any(is_shared)).count() >= others.len()
        })
    }

    /// The one that still lasts, and the last one that is over.
    fn absences(&self, now: PlayTime) -> impl Iterator<Item = Range<PlayTime>> {
        let current = (self.last_report + LONGEST_SILENCE <= now).then_some(self.last_report..NOT_BACK);
        current.into_iter().chain([self.last_absence.clone()]).filter(|absence| !absence.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In seconds, it lasts from 100 to 130.
    const TURN: Range<PlayTime> = PlayTime(100_000)..PlayTime(130_000);

    fn gone_since(second: i64) -> ReportHistory {
        ReportHistory { last_report: PlayTime(1_000 * second), ..back_after(0..0) }
    }

    fn back_after(seconds: Range<i64>) -> ReportHistory {
        let last_absence = PlayTime(1_000 * seconds.start)..PlayTime(1_000 * seconds.end);
        ReportHistory { last_report: TURN.end, last_absence }
    }

    #[test]
    fn the_opponent_must_have_been_away_as_the_players_absence_began() {
        for (player, opponent, expected, case) in [
            (gone_since(104), gone_since(107), true, "both are cut off"),
            (gone_since(122), gone_since(124), true, "their leases have not ended yet"),
            (gone_since(80), back_after(78..99), true, "the opponent came back first, and moved"),
            (back_after(104..128), back_after(103..120), true, "the player came back too late"),
            (gone_since(110), gone_since(90), true, "the opponent had gone for good"),
            (gone_since(108), back_after(100..128), true, "the opponent was away when the network failed"),
            (gone_since(100), back_after(110..124), false, "the opponent looked away while waiting"),
            (gone_since(100), gone_since(120), false, "the opponent's phone slept while waiting"),
            (gone_since(102), back_after(20..103), false, "the opponent had only just woken up"),
            (gone_since(102), back_after(0..0), false, "the opponent was there"),
            (back_after(102..116), back_after(102..116), false, "both were back with time to move"),
            (back_after(60..90), back_after(60..90), false, "both were back before the turn"),
            (gone_since(128), gone_since(100), false, "the player was there until the end"),
        ] {
            assert_eq!(player.was_cut_off_with(&[&opponent], TURN), expected, "{case}");
        }
    }

    #[test]
    fn half_of_the_room_is_enough() {
        let (gone, there) = (&gone_since(104), &back_after(0..0));
        assert!(gone.was_cut_off_with(&[], TURN) && gone.was_cut_off_with(&[gone, gone, there], TURN));
        assert!(!gone.was_cut_off_with(&[gone, there, there], TURN));
    }
}
