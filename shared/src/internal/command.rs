use crate::Name;

/// What a guest can ask of an online game, whether by request or by socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Join {
        name: Option<Name>,
    },
    Cancel,
    /// `ply` is the number of moves before this one. With it, a move is safe to send twice.
    Move {
        square: i64,
        ply: Option<u32>,
    },
    Resign,
    Claim,
    Rematch,
}
