//! Tells a failure of the room's network from a player who has walked away from a tournament's game.

use std::{ops::Range, time::Duration};

use super::lease::Lease;
use crate::time::PlayTime;

/// A page reports every 4 or 5 s, so two that go together were last heard from within this time of each other.
const SAME_MOMENT: Duration = Duration::from_secs(6);
const NOT_BACK: PlayTime = PlayTime(i64::MAX);

/// What is known of a guest's presence at a tournament.
pub(super) struct PresenceRecord {
    pub lease: Lease,
    /// From the last report before it to the first one after. Empty if they have never come back from one.
    pub last_absence: Range<PlayTime>,
}

impl PresenceRecord {
    /// The last one that is over, and the one that still lasts.
    fn absences(&self, now: PlayTime) -> impl Iterator<Item = Range<PlayTime>> {
        let is_silent = !self.lease.is_inferred && self.lease.given_at + SAME_MOMENT <= now;
        let current = (is_silent || self.lease.until <= now).then_some(self.lease.given_at..NOT_BACK);
        current.into_iter().chain([self.last_absence.clone()]).filter(|absence| !absence.is_empty())
    }

    /// Whether this guest was away during the `turn`, and each of the `others` went at the same moment, or had gone
    /// before and is not back.
    pub fn was_cut_off_with(&self, others: &[&Self], turn: Range<PlayTime>) -> bool {
        let is_shared = |own: &Range<PlayTime>, other: Range<PlayTime>| {
            other.start <= own.start + SAME_MOMENT
                && (own.start <= other.start + SAME_MOMENT || other.end == NOT_BACK)
        };
        self.absences(turn.end)
            .filter(|own| own.end > turn.start)
            .any(|own| others.iter().all(|other| other.absences(turn.end).any(|it| is_shared(&own, it))))
    }
}

#[test]
fn only_an_absence_that_began_together_is_shared() {
    let at = |second: i64| PlayTime(1_000 * second);
    let record = |heard: i64, absence: Range<i64>| PresenceRecord {
        lease: Lease { given_at: at(heard), until: at(heard + 10), outages: 0, is_inferred: false },
        last_absence: at(absence.start)..at(absence.end),
    };
    let (gone_since, back_after) = (|second| record(second, 0..0), |absence| record(128, absence));
    for (player, opponent, expected, case) in [
        (gone_since(104), gone_since(107), true, "both are cut off"),
        (gone_since(122), gone_since(124), true, "their leases have not ended yet"),
        (gone_since(80), back_after(78..99), true, "the opponent came back first, and moved"),
        (back_after(104..128), back_after(103..120), true, "the player came back too late"),
        (gone_since(110), gone_since(90), true, "the opponent had gone for good"),
        (gone_since(100), back_after(110..114), false, "the opponent looked away while waiting"),
        (gone_since(100), gone_since(120), false, "the opponent's phone slept while waiting"),
        (gone_since(102), back_after(20..103), false, "the opponent had only just woken up"),
        (gone_since(102), back_after(100..100), false, "the opponent had only just joined"),
        (back_after(60..90), back_after(60..90), false, "both were back before the turn"),
        (back_after(0..0), gone_since(100), false, "the player was there"),
    ] {
        assert_eq!(player.was_cut_off_with(&[&opponent], at(100)..at(130)), expected, "{case}");
    }
}
