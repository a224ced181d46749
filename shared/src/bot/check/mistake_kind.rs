use serde::Serialize;

use crate::{Rules, SquareValue, Verdict};

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum MistakeKind {
    /// Under misère, it completed a line while another square was safe.
    MadeLine,
    /// It could have won at once, or it turned a forced win into a draw.
    MissedWin,
    /// The opponent wins with the next move.
    DidNotBlock,
    /// The opponent can force a win, which on a grid always ends in two threats at once.
    AllowedFork,
    /// The same under misère and in Ultimate, where it need not.
    AllowedForcedWin,
}

impl MistakeKind {
    /// The most obvious first.
    pub(super) const ALL: [Self; 5] =
        [Self::MadeLine, Self::MissedWin, Self::DidNotBlock, Self::AllowedFork, Self::AllowedForcedWin];

    /// Classifies a mistake, and gives how many plies ahead the bot had to look.
    pub(super) fn of(rules: Rules, best: SquareValue, played: SquareValue) -> (Self, u16) {
        let (to_win, to_lose) = (best.plies.unwrap_or_default(), played.plies.unwrap_or_default());
        if played.value == Some(Verdict::Draw) || best.value == Some(Verdict::Win) && to_win == 1 {
            return (Self::MissedWin, to_win);
        }
        let kind = match to_lose {
            1 => Self::MadeLine,
            2 => Self::DidNotBlock,
            _ if rules.is_misere() || rules == Rules::Ultimate => Self::AllowedForcedWin,
            _ => Self::AllowedFork,
        };
        (kind, to_lose)
    }
}
