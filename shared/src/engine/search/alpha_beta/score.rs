//! What a position is worth to the side to move.

/// An estimate, as the log-odds of the mover's points, or else a proven win or loss with its length.
pub type Score = i32;

/// The unit of estimates.
pub const POINTS_PER_LOGIT: Score = 256;
/// The unit of a move's rating: one that is rated this much higher is `e` times as likely to be the best.
pub const NAT: i32 = 64;

const WIN: Score = 30_000;
/// No game is long enough to bring a win below this.
const LONGEST_WIN: Score = WIN - 1_000;
const BEST_ESTIMATE: Score = 10 * POINTS_PER_LOGIT;
pub(super) const BEYOND_ANY: Score = WIN + 1;

pub(crate) const fn win_in(plies: u16) -> Score {
    WIN - plies as Score
}

pub(crate) const fn loss_in(plies: u16) -> Score {
    -win_in(plies)
}

/// Keeps a guess from passing for a proof.
pub(crate) fn estimate(guess: i32) -> Score {
    guess.clamp(-BEST_ESTIMATE, BEST_ESTIMATE)
}

pub(super) const fn is_win(score: Score) -> bool {
    score >= LONGEST_WIN
}

pub(super) const fn is_loss(score: Score) -> bool {
    is_win(-score)
}

/// The plies to the end, if the score is a win or a loss.
pub fn decided_in(score: Score) -> Option<u16> {
    is_win(score.abs()).then(|| (WIN - score.abs()) as u16)
}

/// From 0 for a loss to 1 for a win.
pub fn expected_points(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / POINTS_PER_LOGIT as f32).exp())
}

/// A position's score, as that of the move that led to it: for the other side, and one ply longer.
pub(super) const fn before_move(score: Score) -> Score {
    -(score - is_win(score) as Score + is_loss(score) as Score)
}

/// The reverse of [`before_move`].
pub(super) const fn after_move(score: Score) -> Score {
    -(score + is_win(score) as Score - is_loss(score) as Score)
}
