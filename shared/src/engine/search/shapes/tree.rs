//! A grid as the search walks it.

use super::{
    board::Board,
    network::{Both, HIDDEN, ShapeNetwork, WIDTH},
    threats,
};
use crate::{
    Budget, Grid, Position,
    engine::search::{
        alpha_beta::{Coverage, Glance, Rated, Score, Tree, Tuning, estimate},
        network::{Vector, WEIGHT_SHIFT},
    },
};

pub(crate) struct ShapeTree<'a> {
    board: Board,
    network: &'a ShapeNetwork,
    /// The board's vector as each side sees it, and what that was before each move.
    totals: [Vector<WIDTH>; 2],
    past_totals: Vec<[Vector<WIDTH>; 2]>,
    /// Of the position that was evaluated last.
    hidden: Vector<HIDDEN>,
}

impl<'a> ShapeTree<'a> {
    pub(crate) fn new(grid: Grid, position: &Position, network: &'a ShapeNetwork) -> Self {
        // Every square of an empty board is quiet.
        let totals = [Vector::ZERO; 2];
        let mut tree = Self {
            board: Board::empty(grid),
            network,
            totals,
            past_totals: Vec::new(),
            hidden: Vector::ZERO,
        };
        position.moves().iter().for_each(|square| tree.play(square.index() as u16));
        tree
    }
}

impl Tree for ShapeTree<'_> {
    const TUNING: Tuning = Tuning {
        overdraft: 104,
        safe_lead: 125,
        safe_lead_per_ply: 105,
        deficit_per_ply: 500,
        aspiration: 40,
        history_weight: 130,
    };

    fn hash(&self) -> u64 {
        self.board.hash()
    }

    fn play(&mut self, square: u16) {
        self.past_totals.push(self.totals);
        let (network, taken) = (self.network, self.board.shapes(square));
        let mut totals = [0, 1].map(|side| self.totals[side] - &network.sum(side, taken).rectified());
        self.board.play(square);
        self.board.for_each_change(|square, direction, [old, new]| {
            let shapes = self.board.shapes(square);
            for (side, total) in totals.iter_mut().enumerate() {
                let after = network.sum(side, shapes);
                let before =
                    after - network.vector(side, direction, new) + network.vector(side, direction, old);
                *total += &(after.rectified() - &before.rectified());
            }
        });
        self.totals = totals;
    }

    fn undo(&mut self) {
        self.board.undo();
        self.totals = self.past_totals.pop().unwrap_or(self.totals);
    }

    fn legal(&self) -> Vec<u16> {
        self.board.free().iter().collect()
    }

    fn glance(&self) -> Glance {
        threats::glance(&self.board)
    }

    fn evaluate(&mut self) -> Score {
        let mut both = Both::ZERO;
        both.0[..WIDTH].copy_from_slice(&self.totals[self.board.mover()].0);
        both.0[WIDTH..].copy_from_slice(&self.totals[self.board.mover() ^ 1].0);
        self.hidden = self.network.hidden.outputs(&both).rectified();
        estimate(self.network.score.output(&self.hidden, 0).into())
    }

    fn add_likely_moves(&self, moves: &mut Vec<Rated>) -> Coverage {
        let taste = self.network.taste.outputs(&self.hidden);
        let (squares, coverage) = threats::likely_squares(&self.board);
        for square in squares.iter() {
            let vector = self.network.sum(self.board.mover(), self.board.shapes(square)).rectified();
            moves.push(Rated { square, rating: (vector.dot(&taste) >> WEIGHT_SHIFT) as i16 });
        }
        coverage
    }

    fn win_by_threats(&mut self, budget: &mut Budget) -> Option<u16> {
        threats::win_by_fours(&mut self.board, budget)
    }
}
