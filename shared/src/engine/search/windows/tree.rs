//! A field as the search walks it.

use super::field::{Field, Side};
use crate::{
    Grid, Position, Verdict,
    engine::search::{
        alpha_beta::{
            Coverage, Glance, NAT, POINTS_PER_LOGIT, Rated, Score, Tree, Tuning, estimate, loss_in, win_in,
        },
        prover::Walk,
    },
};

/// The lead in a field's worth that makes the odds `e` to 1.
const WORTH_PER_LOGIT: i32 = 180;
/// The lead in appeal that makes a move `e` times as likely to be the best.
const APPEAL_PER_NAT: i32 = 160;

pub(crate) struct WindowTree {
    field: Field,
    played: Vec<u16>,
}

impl WindowTree {
    pub(crate) fn new(grid: Grid, position: &Position) -> Self {
        Self { field: Field::new(grid, position), played: Vec::new() }
    }

    /// Where the side would win at once.
    fn winning_square(&self, side: Side) -> Option<u16> {
        self.field.line_squares(side).next().filter(|_| !self.field.is_misere())
    }
}

impl Tree for WindowTree {
    const TUNING: Tuning = Tuning {
        overdraft: 96,
        safe_lead: 200,
        safe_lead_per_ply: 200,
        deficit_per_ply: 600,
        aspiration: 60,
        history_weight: 100,
    };

    fn hash(&self) -> u64 {
        self.field.hash()
    }

    fn play(&mut self, square: u16) {
        self.field.play(square);
        self.played.push(square);
    }

    fn undo(&mut self) {
        self.played.pop().inspect(|&square| self.field.undo(square));
    }

    fn legal(&self) -> Vec<u16> {
        self.field.legal()
    }

    fn glance(&self) -> Glance {
        match self.field.ending() {
            Some(Verdict::Win) => Glance::Decided(win_in(0)),
            Some(Verdict::Draw) => Glance::Decided(0),
            Some(Verdict::Loss) => Glance::Decided(loss_in(0)),
            None if self.winning_square(Side::Mover).is_some() => Glance::Decided(win_in(1)),
            None => self.winning_square(Side::Opponent).map_or(Glance::Open, Glance::Forced),
        }
    }

    fn evaluate(&mut self) -> Score {
        estimate(self.field.evaluate() * POINTS_PER_LOGIT / WORTH_PER_LOGIT)
    }

    fn add_likely_moves(&self, moves: &mut Vec<Rated>) -> Coverage {
        let rated = |square| {
            let rating = self.field.appeal(square) * NAT / APPEAL_PER_NAT;
            Rated { square, rating: rating.clamp(i16::MIN.into(), i16::MAX.into()) as i16 }
        };
        if let Some(forced) = self.winning_square(Side::Mover).or_else(|| self.winning_square(Side::Opponent))
        {
            moves.push(rated(forced));
        } else {
            // Only under misère can a square still make a line here, and then it is the last resort.
            moves.extend(
                self.field.free_squares().filter(|&square| !self.field.makes_line(square)).map(rated),
            );
            if moves.is_empty() {
                moves.extend(self.field.free_squares().take(1).map(rated));
            }
        }
        Coverage::Complete
    }
}
