//! What a position is worth to the side to move.

/// An estimate, as the log-odds of the mover's points, or else a proven win or loss with its length.
pub type SearchScore = i32;

/// The unit of estimates.
pub const POINTS_PER_LOGIT: SearchScore = 256;
/// The unit of a move's rating: one that is rated this much higher is `e` times as likely to be the best.
pub const NAT: i32 = 64;

const WIN: SearchScore = 30_000;
/// No game is long enough to bring a win below this.
const MIN_WIN: SearchScore = WIN - 1_000;
const MAX_ESTIMATE: SearchScore = 10 * POINTS_PER_LOGIT;
pub(super) const INFINITY: SearchScore = WIN + 1;

pub(crate) const fn win_in(plies: u16) -> SearchScore {
    WIN - plies as SearchScore
}

pub(crate) const fn loss_in(plies: u16) -> SearchScore {
    -win_in(plies)
}

/// Keeps a guess from passing for a proof.
pub(crate) fn estimate(guess: i32) -> SearchScore {
    guess.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
}

pub(super) const fn is_win(score: SearchScore) -> bool {
    score >= MIN_WIN
}

pub(super) const fn is_loss(score: SearchScore) -> bool {
    is_win(-score)
}

/// The plies to the end, if the score is a win or a loss.
pub fn decided_in(score: SearchScore) -> Option<u16> {
    is_win(score.abs()).then(|| (WIN - score.abs()) as u16)
}

/// From 0 for a loss to 1 for a win.
pub fn expected_points(score: SearchScore) -> f32 {
    1.0 / (1.0 + (-score as f32 / POINTS_PER_LOGIT as f32).exp())
}

/// A position's score, as that of the move that led to it: for the other side, and one ply longer.
pub(super) const fn before_move(score: SearchScore) -> SearchScore {
    -(score - is_win(score) as SearchScore + is_loss(score) as SearchScore)
}

/// The reverse of [`before_move`].
pub(super) const fn after_move(score: SearchScore) -> SearchScore {
    -(score + is_win(score) as SearchScore - is_loss(score) as SearchScore)
}
