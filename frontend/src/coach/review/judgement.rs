//! The review's judgement of one move.

use tictactoe_shared::{
    Hint, Idea, Mark, Mistake, Rules, Square, Verdict, coordinates::name_of, engine::Advice,
};

use crate::i18n::{Message, t};

#[derive(Clone, Copy, PartialEq)]
pub enum Judgement {
    Pending,
    AlreadyLost,
    Sound { is_proven: bool },
    Mistake { mistake: Mistake, better: Hint },
}

impl Judgement {
    /// Judges `played` by the advice for the position before it.
    pub fn of(played: Square, Advice { analysis, hint, .. }: &Advice) -> Self {
        match (analysis.mistake(played), hint) {
            (Some(mistake), Some(hint)) => Self::Mistake { mistake, better: *hint },
            _ if analysis.is_lost() => Self::AlreadyLost,
            _ => {
                let still_wins = analysis.value_of(played).is_some_and(|it| it.value == Some(Verdict::Win));
                Self::Sound { is_proven: analysis.exact || still_wins }
            }
        }
    }

    pub const fn is_mistake(self) -> bool {
        matches!(self, Self::Mistake { .. })
    }

    /// The comment on move `number`, in which `mark` took `square`.
    pub fn comment(self, rules: Rules, number: usize, mark: Mark, square: Square) -> Message {
        let square = name_of(rules, square);
        match self {
            Self::Pending => t!(review_pending, number, mark, square),
            Self::AlreadyLost => t!(review_already_lost, number, mark, square),
            Self::Sound { is_proven: true } => t!(review_sound, number, mark, square),
            Self::Sound { is_proven: false } => t!(review_seems_sound, number, mark, square),
            Self::Mistake { mistake, better } => {
                let harm = match (mistake.from, mistake.to) {
                    (_, Some(Verdict::Win) | None) if better.idea == Idea::WinsNow => {
                        t!(review_passed_over_win, number, mark, square)
                    }
                    (Some(Verdict::Win), Some(Verdict::Draw)) => t!(review_win_to_draw, number, mark, square),
                    (Some(Verdict::Win), Some(Verdict::Loss)) => t!(review_win_to_loss, number, mark, square),
                    (Some(Verdict::Draw), Some(Verdict::Loss)) => {
                        t!(review_draw_to_loss, number, mark, square)
                    }
                    (Some(Verdict::Win), None) => t!(review_win_may_slip, number, mark, square),
                    (None, Some(Verdict::Loss)) => t!(review_loses_by_force, number, mark, square),
                    _ => t!(review_likely_mistake, number, mark, square),
                };
                t!(
                    two_sentences,
                    first = harm,
                    second = t!(review_better, square = name_of(rules, better.square))
                )
            }
        }
    }
}
