//! A position with a goal, and what the opponent makes of each move.

use serde::{Deserialize, Serialize};

use super::forced_win;
use crate::{
    Budget, Hint, Mark, Player, Position, Rules, Square, Start, Turn,
    coordinates::square_named,
    engine::{
        coach::{self, HintLine},
        search::solver::{MAX_FREE_FOR_TRAPS, OpponentModel, Solver},
    },
    rules::ultimate,
};

/// What the learner has to do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    /// Force a win in at most this many moves of their own.
    Win {
        moves: u16,
    },
    /// Make one move that does not lose.
    Defend,
    /// Play Best to the end, with no move that loses.
    HoldDraw,
    /// In Ultimate, send the opponent to the small board with this index.
    SendTo {
        board: usize,
    },
    WinSmallBoard,
    /// Make a move after which the opponent cannot win a small board.
    GiveNoSmallBoard,
}

/// A position in which the learner is to move, and what they have to achieve.
#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub position: Position,
    pub goal: Goal,
}

/// What becomes of the learner's move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MoveFeedback {
    /// It was right, and after the reply this goal is left.
    GoesOn {
        reply: Square,
        goal: Goal,
    },
    Solved {
        reply: Option<Square>,
    },
    /// It was wrong, and `line` plays out what it allows.
    Missed {
        miss: Miss,
        line: Vec<Square>,
    },
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Miss {
    Loses,
    NoWinWithin { moves: u16 },
    SendsElsewhere,
    WinsNoSmallBoard,
    GivesSmallBoard,
}

/// A right move, and the lines that show why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guide {
    pub square: Square,
    pub hint_lines: Vec<HintLine>,
}

impl Exercise {
    /// The learner's side in every exercise.
    pub const LEARNER: Turn = Turn { player: Player::One, mark: Mark::X };

    /// `moves` names the squares taken so far, as people see them. `None` if they cannot be played.
    pub(super) fn after_moves(rules: Rules, moves: &str, goal: Goal) -> Option<Self> {
        let moves = squares_named(rules, moves)?;
        let start = Start::leading_to(Self::LEARNER, moves.len());
        Some(Self { position: Position::from_moves(rules, start, &moves).ok()?, goal })
    }

    /// Judges the learner's move. `None` if the square cannot be played.
    pub fn respond(&self, square: Square) -> Option<MoveFeedback> {
        let next = self.position.after(square).ok()?;
        if let Some(miss) = self.miss(square, &next) {
            return Some(refute(&next, miss));
        }
        let (reply, goal_left) = match self.goal {
            Goal::Win { moves } => (
                forced_win::longest_defence(&next, moves - 1, &mut unlimited()),
                Some(Goal::Win { moves: moves - 1 }),
            ),
            Goal::HoldDraw => (best_reply(&next), Some(Goal::HoldDraw)),
            Goal::SendTo { .. } | Goal::GiveNoSmallBoard => (next.legal().next(), None),
            Goal::Defend => (forced_reply(&next), None),
            Goal::WinSmallBoard => (None, None),
        };
        Some(match (reply, goal_left) {
            (Some(reply), Some(goal)) if !next.after(reply).ok()?.is_over() => {
                MoveFeedback::GoesOn { reply, goal }
            }
            _ => MoveFeedback::Solved { reply },
        })
    }

    /// A right move, or `None` if there is none.
    pub fn guide(&self) -> Option<Guide> {
        let position = &self.position;
        let is_right =
            |&square: &Square| position.after(square).is_ok_and(|next| self.miss(square, &next).is_none());
        let square = match self.goal {
            Goal::Win { moves } => forced_win::quickest_attack(position, moves, &mut unlimited()),
            _ => forced_win::ordered_moves(position).into_iter().find(is_right),
        }?;
        let hint = Hint::of_square(position, square, None)?;
        let hint_lines = match self.goal {
            Goal::SendTo { board } => vec![coach::way_to_small_board(square, board)],
            Goal::GiveNoSmallBoard => coach::threats_on_small_boards(position),
            _ if position.rules() == Rules::CLASSIC => coach::hint_lines_for_beginner(position, hint),
            _ => coach::hint_lines(position, hint),
        };
        Some(Guide { square, hint_lines })
    }

    /// `next` is the position after `square`.
    fn miss(&self, square: Square, next: &Position) -> Option<Miss> {
        let budget = &mut unlimited();
        let (is_wrong, miss) = match self.goal {
            Goal::Win { moves } => {
                (!forced_win::begins_with(&self.position, square, moves, budget), Miss::NoWinWithin { moves })
            }
            Goal::Defend | Goal::HoldDraw => {
                (forced_win::length(next, max_refutation_moves(next.rules()), budget).is_some(), Miss::Loses)
            }
            Goal::SendTo { board } => (ultimate::spot_of(square.index()) != board, Miss::SendsElsewhere),
            Goal::WinSmallBoard => (!wins_small_board(&self.position, square), Miss::WinsNoSmallBoard),
            Goal::GiveNoSmallBoard => {
                (next.legal().any(|reply| wins_small_board(next, reply)), Miss::GivesSmallBoard)
            }
        };
        is_wrong.then_some(miss)
    }
}

pub(super) fn squares_named(rules: Rules, names: &str) -> Option<Vec<Square>> {
    names.split_whitespace().map(|name| square_named(rules, name)).collect()
}

/// Plays out the opponent's win if there is one, and else the one reply that spoils the learner's plan.
fn refute(next: &Position, miss: Miss) -> MoveFeedback {
    let budget = &mut unlimited();
    if let Some(line) = forced_win::winning_line(next, max_refutation_moves(next.rules()), budget) {
        return MoveFeedback::Missed { miss: Miss::Loses, line };
    }
    let reply = match miss {
        Miss::NoWinWithin { moves } => forced_win::longest_defence(next, (moves - 1).max(1), budget),
        _ => next.legal().find(|&reply| wins_small_board(next, reply)).or(next.legal().next()),
    };
    MoveFeedback::Missed { miss, line: reply.into_iter().collect() }
}

/// The longest win for the opponent that is held against a move. On 3×3 that is every win.
const fn max_refutation_moves(rules: Rules) -> u16 {
    if rules.size() <= 9 { 4 } else { 2 }
}

/// A perfect move that sets a trap for a learner who only wins and blocks. It is always the same, so one who tries
/// again meets the same trap.
fn best_reply(position: &Position) -> Option<Square> {
    // After the centre and a corner, the opposite corner is the trap that everyone meets.
    match position.moves().iter().map(|square| square.number()).collect::<Vec<_>>()[..] {
        [5, corner @ (1 | 3 | 7 | 9)] | [corner @ (1 | 3 | 7 | 9), 5] => {
            position.rules().square((10 - corner).into()).ok()
        }
        _ => Solver::new(position, MAX_FREE_FOR_TRAPS)?
            .best_traps(OpponentModel::Casual, usize::MAX)
            .first()
            .copied(),
    }
}

/// The block that a threat leaves the mover no choice but to make.
fn forced_reply(position: &Position) -> Option<Square> {
    let [only] = forced_win::ordered_moves(position)[..] else { return None };
    Some(only)
}

fn wins_small_board(position: &Position, square: Square) -> bool {
    position.after(square).is_ok_and(|next| next.small_boards() != position.small_boards())
}

/// An answer must be exact. Exercises are chosen so that it is also quick.
fn unlimited() -> Budget<'static> {
    Budget::of_steps(u64::MAX)
}
