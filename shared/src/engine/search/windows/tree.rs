//! A [`WindowBoard`] as a [`GameTree`].

use super::board::WindowBoard;
use crate::{
    Grid, Position, Verdict,
    engine::search::{
        alpha_beta::{
            Coverage, GameTree, NAT, POINTS_PER_LOGIT, RatedMove, SearchScore, StaticResult, Tuning,
            estimate, loss_in, win_in,
        },
        prover::ProverBoard,
        side::Side,
    },
};

/// The lead in a board's value that makes the odds `e` to 1.
const VALUE_PER_LOGIT: i32 = 180;
/// The lead in move score that makes a move `e` times as likely to be the best.
const MOVE_SCORE_PER_NAT: i32 = 160;

pub(crate) struct WindowTree {
    board: WindowBoard,
    played: Vec<u16>,
}

impl WindowTree {
    pub(crate) fn new(grid: Grid, position: &Position) -> Self {
        Self { board: WindowBoard::new(grid, position), played: Vec::new() }
    }

    /// Where the side would win at once.
    fn winning_square(&self, side: Side) -> Option<u16> {
        self.board.line_squares(side).next().filter(|_| !self.board.is_misere())
    }
}

impl GameTree for WindowTree {
    const TUNING: Tuning = Tuning {
        max_depth_overrun: 96,
        futility_margin: 200,
        futility_margin_per_ply: 200,
        razor_margin_per_ply: 600,
        aspiration_window: 60,
        history_weight: 100,
    };

    fn hash(&self) -> u64 {
        self.board.hash()
    }

    fn play(&mut self, square: u16) {
        self.board.play(square);
        self.played.push(square);
    }

    fn undo(&mut self) {
        self.played.pop().inspect(|&square| self.board.undo(square));
    }

    fn legal(&self) -> Vec<u16> {
        self.board.legal()
    }

    fn static_result(&self) -> StaticResult {
        match self.board.ending() {
            Some(Verdict::Win) => StaticResult::Decided(win_in(0)),
            Some(Verdict::Draw) => StaticResult::Decided(0),
            Some(Verdict::Loss) => StaticResult::Decided(loss_in(0)),
            None if self.winning_square(Side::Mover).is_some() => StaticResult::Decided(win_in(1)),
            None => self.winning_square(Side::Opponent).map_or(StaticResult::Open, StaticResult::Forced),
        }
    }

    fn evaluate(&mut self) -> SearchScore {
        estimate(self.board.evaluate() * POINTS_PER_LOGIT / VALUE_PER_LOGIT)
    }

    fn add_likely_moves(&self, moves: &mut Vec<RatedMove>) -> Coverage {
        let rated = |square| {
            let rating = self.board.move_score(square) * NAT / MOVE_SCORE_PER_NAT;
            RatedMove { square, rating: rating.clamp(i16::MIN.into(), i16::MAX.into()) as i16 }
        };
        if let Some(forced) = self.winning_square(Side::Mover).or_else(|| self.winning_square(Side::Opponent))
        {
            moves.push(rated(forced));
        } else {
            // Only under misère can a square still make a line here, and then it is the last resort.
            moves.extend(
                self.board.free_squares().filter(|&square| !self.board.makes_line(square)).map(rated),
            );
            if moves.is_empty() {
                moves.extend(self.board.free_squares().take(1).map(rated));
            }
        }
        Coverage::Complete
    }
}
