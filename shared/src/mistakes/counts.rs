use std::{iter::Sum, ops::AddAssign};

use serde::{Deserialize, Serialize};

use super::kind::MistakeKind;

/// How many mistakes there were of each kind. A kind with none is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default)]
pub struct MistakeCounts {
    #[serde(skip_serializing_if = "is_zero")]
    made_line: u32,
    #[serde(skip_serializing_if = "is_zero")]
    missed_win: u32,
    #[serde(skip_serializing_if = "is_zero")]
    did_not_block: u32,
    #[serde(skip_serializing_if = "is_zero")]
    allowed_fork: u32,
    #[serde(skip_serializing_if = "is_zero")]
    allowed_forced_win: u32,
}

impl MistakeCounts {
    /// With `count` of this kind.
    #[must_use]
    pub fn with(mut self, kind: MistakeKind, count: u32) -> Self {
        *self.count_mut(kind) = count;
        self
    }

    /// The count of one kind.
    pub fn of(mut self, kind: MistakeKind) -> u32 {
        *self.count_mut(kind)
    }

    /// The count of all kinds.
    pub fn total(self) -> u32 {
        MistakeKind::ALL.into_iter().map(|kind| self.of(kind)).sum()
    }

    /// Whether there was no mistake.
    pub fn is_empty(&self) -> bool {
        self.total() == 0
    }

    /// Counts one more.
    pub fn add(&mut self, kind: MistakeKind) {
        *self.count_mut(kind) += 1;
    }

    fn count_mut(&mut self, kind: MistakeKind) -> &mut u32 {
        match kind {
            MistakeKind::MadeLine => &mut self.made_line,
            MistakeKind::MissedWin => &mut self.missed_win,
            MistakeKind::DidNotBlock => &mut self.did_not_block,
            MistakeKind::AllowedFork => &mut self.allowed_fork,
            MistakeKind::AllowedForcedWin => &mut self.allowed_forced_win,
        }
    }
}

impl AddAssign for MistakeCounts {
    fn add_assign(&mut self, other: Self) {
        MistakeKind::ALL.into_iter().for_each(|kind| *self.count_mut(kind) += other.of(kind));
    }
}

impl Sum for MistakeCounts {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        let mut total = Self::default();
        counts.for_each(|count| total += count);
        total
    }
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}
