//! What the search needs to know of a game. Moves are indexes of squares.

use super::{Depth, score::SearchScore};
use crate::Budget;

pub(crate) trait GameTree {
    const TUNING: Tuning;

    /// Equal for equal positions.
    fn hash(&self) -> u64;
    fn play(&mut self, square: u16);
    fn undo(&mut self);
    fn legal(&self) -> Vec<u16>;
    fn static_result(&self) -> StaticResult;
    /// A guess at the score, when the static result leaves the game open.
    fn evaluate(&mut self) -> SearchScore;
    /// Adds the moves that are worth searching: at least one, unless the game is over. [`evaluate`](Self::evaluate)
    /// has been called on this position.
    fn add_likely_moves(&self, moves: &mut Vec<RatedMove>) -> Coverage;
    /// The plies to a win, if a quick search of threats alone finds one.
    fn win_by_threats(&mut self, _budget: &mut Budget) -> Option<u16> {
        None
    }
}

/// What is certain of a position without any search.
pub(crate) enum StaticResult {
    Decided(SearchScore),
    /// Every other move loses at once.
    Forced(u16),
    Open,
}

#[derive(Clone, Copy)]
pub(crate) struct RatedMove {
    pub(crate) square: u16,
    /// The logarithm of its chance to be the best move, plus any constant.
    pub(crate) rating: i16,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Coverage {
    /// No move that was left out can be better.
    Complete,
    /// A move that was left out might yet save a lost position.
    Partial,
}

/// How the search spends its depth in one game.
pub(crate) struct Tuning {
    /// A move whose cost exceeds the remaining depth by more than this is not tried.
    pub(crate) max_depth_overrun: Depth,
    /// A position is not searched if its estimate beats what is needed by this, and more for each ply of depth.
    pub(crate) futility_margin: SearchScore,
    pub(crate) futility_margin_per_ply: SearchScore,
    /// Each time that the estimate falls this much short of what is needed, a ply of depth is lost.
    pub(crate) razor_margin_per_ply: SearchScore,
    /// Half the width of the first window around a root move's last score.
    pub(crate) aspiration_window: SearchScore,
    /// What a square's history score can add to its rating, or take away.
    pub(crate) history_weight: i32,
}
