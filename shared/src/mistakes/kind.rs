use serde::Serialize;

use crate::{Analysis, Rules, Square, SquareValue, Verdict, lessons::Lesson};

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
    pub const ALL: [Self; 5] =
        [Self::MadeLine, Self::MissedWin, Self::DidNotBlock, Self::AllowedFork, Self::AllowedForcedWin];

    /// What playing `square` would be, if the analysis proves that it ends worse than the best square.
    pub fn of_move(rules: Rules, analysis: &Analysis, square: Square) -> Option<Self> {
        proven_mistake(analysis, square).map(|(best, played)| Self::of(rules, best, played).0)
    }

    /// The lessons that teach how to avoid it. None is about misère.
    pub fn lessons(self, rules: Rules) -> &'static [Lesson] {
        match self {
            _ if rules.is_misere() => &[],
            Self::MissedWin => &[Lesson::Line, Lesson::Fork],
            Self::DidNotBlock => &[Lesson::Block],
            Self::AllowedFork => &[Lesson::StopFork],
            Self::MadeLine | Self::AllowedForcedWin => &[],
        }
    }

    /// Those that can be made under these rules.
    pub fn possible_under(rules: Rules) -> &'static [Self] {
        match rules {
            _ if rules.is_misere() => {
                &[Self::MadeLine, Self::MissedWin, Self::DidNotBlock, Self::AllowedForcedWin]
            }
            Rules::Ultimate => &[Self::MissedWin, Self::DidNotBlock, Self::AllowedForcedWin],
            _ => &[Self::MissedWin, Self::DidNotBlock, Self::AllowedFork],
        }
    }

    /// Classifies a mistake, and gives how many plies ahead the bot had to look.
    pub(crate) fn of(rules: Rules, best: SquareValue, played: SquareValue) -> (Self, u16) {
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

/// The values of the best square and of `square`, if `square` is proven to end worse.
pub(crate) fn proven_mistake(analysis: &Analysis, square: Square) -> Option<(SquareValue, SquareValue)> {
    let best = analysis.value_of(*analysis.best.first()?)?;
    let played = analysis.value_of(square)?;
    (played.value? < best.value?).then_some((*best, *played))
}
