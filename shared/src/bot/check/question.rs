use crate::{Analysis, Position};

/// How far a board that cannot be solved is searched: a win with the mover's third move.
pub(super) const PROOF_PLIES: u16 = 5;

/// A position to ask a bot about, with what is proven of each answer.
pub struct Question {
    pub position: Position,
    pub(super) analysis: Analysis,
}

impl Question {
    pub(super) fn about(position: Position) -> Self {
        Self { analysis: Analysis::proven(&position, PROOF_PLIES), position }
    }
}
