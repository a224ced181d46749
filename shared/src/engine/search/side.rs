/// One of the two players, relative to whose turn it is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Mover,
    Opponent,
}
