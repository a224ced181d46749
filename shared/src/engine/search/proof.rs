use crate::Verdict;

/// The exact value of a move, for the side that makes it.
#[derive(Clone, Copy)]
pub(crate) struct Proof {
    pub(crate) verdict: Verdict,
    /// The moves to the end of the game, this one included.
    pub(crate) plies: u16,
}
