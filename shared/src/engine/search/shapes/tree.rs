//! A grid as a [`GameTree`].

use super::{
    board::ShapeBoard,
    network::{BothSides, HIDDEN, ShapeNetwork, WIDTH},
    threats,
};
use crate::{
    Budget, Grid, Position,
    engine::search::{
        alpha_beta::{Coverage, GameTree, RatedMove, SearchScore, StaticResult, Tuning, estimate},
        network::{Vector, WEIGHT_SHIFT},
    },
};

pub(crate) struct ShapeTree<'a> {
    board: ShapeBoard,
    network: &'a ShapeNetwork,
    /// The board's vector as each side sees it, and what that was before each move.
    totals: [Vector<WIDTH>; 2],
    totals_stack: Vec<[Vector<WIDTH>; 2]>,
    /// Of the position that was evaluated last.
    hidden: Vector<HIDDEN>,
}

impl<'a> ShapeTree<'a> {
    pub(crate) fn new(grid: Grid, position: &Position, network: &'a ShapeNetwork) -> Self {
        // Every square of an empty board is quiet.
        let totals = [Vector::ZERO; 2];
        let mut tree = Self {
            board: ShapeBoard::empty(grid),
            network,
            totals,
            totals_stack: Vec::new(),
            hidden: Vector::ZERO,
        };
        position.moves().iter().for_each(|square| tree.play(square.index() as u16));
        tree
    }
}

impl GameTree for ShapeTree<'_> {
    const TUNING: Tuning = Tuning {
        max_depth_overrun: 104,
        futility_margin: 125,
        futility_margin_per_ply: 105,
        razor_margin_per_ply: 500,
        aspiration_window: 40,
        history_weight: 130,
    };

    fn hash(&self) -> u64 {
        self.board.hash()
    }

    fn play(&mut self, square: u16) {
        self.totals_stack.push(self.totals);
        let (network, taken) = (self.network, self.board.shapes(square));
        let mut totals = [0, 1].map(|side| self.totals[side] - &network.sum(side, taken).relu());
        self.board.play(square);
        self.board.for_each_change(|square, direction, [old, new]| {
            let shapes = self.board.shapes(square);
            for (side, total) in totals.iter_mut().enumerate() {
                let after = network.sum(side, shapes);
                let before =
                    after - network.vector(side, direction, new) + network.vector(side, direction, old);
                *total += &(after.relu() - &before.relu());
            }
        });
        self.totals = totals;
    }

    fn undo(&mut self) {
        self.board.undo();
        self.totals = self.totals_stack.pop().unwrap_or(self.totals);
    }

    fn legal(&self) -> Vec<u16> {
        self.board.free().iter().collect()
    }

    fn static_result(&self) -> StaticResult {
        threats::static_result(&self.board)
    }

    fn evaluate(&mut self) -> SearchScore {
        let mut both = BothSides::ZERO;
        both.0[..WIDTH].copy_from_slice(&self.totals[self.board.mover()].0);
        both.0[WIDTH..].copy_from_slice(&self.totals[self.board.mover() ^ 1].0);
        self.hidden = self.network.hidden.outputs(&both).relu();
        estimate(self.network.score.output(&self.hidden, 0).into())
    }

    fn add_likely_moves(&self, moves: &mut Vec<RatedMove>) -> Coverage {
        let policy = self.network.policy.outputs(&self.hidden);
        let (squares, coverage) = threats::likely_squares(&self.board);
        for square in squares.iter() {
            let vector = self.network.sum(self.board.mover(), self.board.shapes(square)).relu();
            moves.push(RatedMove { square, rating: (vector.dot(&policy) >> WEIGHT_SHIFT) as i16 });
        }
        coverage
    }

    fn win_by_threats(&mut self, budget: &mut Budget) -> Option<u16> {
        threats::win_by_fours(&mut self.board, budget)
    }
}
