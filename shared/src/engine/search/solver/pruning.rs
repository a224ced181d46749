//! What spares the solver most of its work. None of it changes an answer.

use super::{
    MAX_FREE, SolverScore,
    endgame::{Endgame, EndgameState, bits},
    table::{Bounds, StateKey},
};
use crate::engine::search::side::Side;

/// The weight of a line that is made. It halves with each square that the line lacks.
const WHOLE_LINE: u32 = 1 << MAX_FREE;

/// How much each side's lines count in ordering the moves. Its own matter a little more to the mover.
const ORDERING_WEIGHTS: [(Side, u32); 2] = [(Side::Mover, 3), (Side::Opponent, 2)];

fn weight(lacking: u16) -> u32 {
    WHOLE_LINE >> lacking.count_ones()
}

impl Endgame {
    /// A mark that can be part of no line makes no difference, so many states share one key.
    pub(super) fn key(&self, state: EndgameState) -> StateKey {
        let free = self.free_in(state);
        let live_marks = |side| self.completing_with(state, side, free) & state.held_by(side);
        [free, live_marks(Side::Mover), live_marks(Side::Opponent)]
    }

    /// What shows without trying a move. It is exact if the board is full, or this move must make a line.
    pub(super) fn static_bounds(&self, state: EndgameState) -> Bounds {
        let (free, own_lines) = (self.free_in(state), self.lines_for(state, Side::Mover));
        let count = free.count_ones() as SolverScore;
        match self.is_misere {
            false if own_lines != 0 => return Bounds::exactly(count),
            true if own_lines == free => return Bounds::exactly(-count),
            _ => {}
        }
        // The mover's next line is at least two moves away, and the opponent's one.
        let own_line = if self.can_be_kept_from_a_line(state, Side::Mover) { 0 } else { (count - 2).max(0) };
        let their_line = if self.can_be_kept_from_a_line(state, Side::Opponent) { 0 } else { count - 1 };
        if self.is_misere {
            Bounds { low: -own_line, high: their_line }
        } else {
            Bounds { low: -their_line, high: own_line }
        }
    }

    /// Whether the side is sure to make no line, if whoever that would harm plays well.
    ///
    /// This is the theorem of Erdős and Selfridge. A move by the side doubles the weight of its lines
    /// through that square, and a move by the other side removes them. Whoever blocks the heaviest
    /// square, or under misère takes the lightest, keeps the total from growing over that move and the
    /// next. So only a move by the side that has no such partner can raise it, at most to its double.
    fn can_be_kept_from_a_line(&self, state: EndgameState, side: Side) -> bool {
        let moves_first = side == Side::Mover;
        let moves_last = moves_first != self.free_in(state).count_ones().is_multiple_of(2);
        let has_unpaired_move = if self.is_misere { moves_last } else { moves_first };
        let total: u32 = self.open_lines(state, side).map(weight).sum();
        total * (1 + u32::from(has_unpaired_move)) < WHOLE_LINE
    }

    /// Squares among which one is sure to be best, with the likeliest first.
    pub(super) fn moves_to_try(&self, state: EndgameState) -> impl Iterator<Item = u16> + use<> {
        let mut weights = [0; MAX_FREE];
        for (side, importance) in ORDERING_WEIGHTS {
            for lacking in self.open_lines(state, side) {
                let weight = importance * weight(lacking);
                bits(lacking).for_each(|square| weights[square.trailing_zeros() as usize] += weight);
            }
        }
        let is_misere = self.is_misere;
        let mut untried = self.worth_trying(state);
        std::iter::from_fn(move || {
            let weight = |square: &u16| weights[square.trailing_zeros() as usize];
            let square =
                if is_misere { bits(untried).min_by_key(weight) } else { bits(untried).max_by_key(weight) }?;
            untried ^= square;
            Some(square)
        })
    }

    fn worth_trying(&self, state: EndgameState) -> u16 {
        let free = self.free_in(state);
        if !self.is_misere {
            return bits(self.lines_for(state, Side::Opponent)).next().unwrap_or(free);
        }
        // Taking a square that is on nobody's line is like passing, and under misère nothing is better.
        let live = |side| self.completing_with(state, side, free);
        let idle = free & !(live(Side::Mover) | live(Side::Opponent));
        bits(idle).next().unwrap_or(free & !self.lines_for(state, Side::Mover))
    }
}
