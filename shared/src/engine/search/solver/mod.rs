//! Solves a grid that has few free squares, by alpha-beta over one bit for each of them.

mod endgame;
mod pruning;
mod table;
mod traps;

pub(crate) use traps::{MAX_FREE_FOR_TRAPS, OpponentModel};

use self::{
    endgame::{Endgame, EndgameState, bits},
    table::{Bounds, BoundsTable},
};
use super::Proof;
use crate::{Position, Rules, Square, Verdict};

pub(crate) const MAX_FREE: usize = 16;

/// With this few free squares, solving takes about a millisecond at most.
pub(crate) const MAX_FREE_FOR_INSTANT: usize = 9;

/// A win scores one more than the squares that it leaves free, so a quicker win scores more.
type SolverScore = i8;
const INFINITY: SolverScore = MAX_FREE as SolverScore + 1;

pub(crate) struct Solver {
    endgame: Endgame,
    table: BoundsTable,
    steps: u64,
}

impl Solver {
    /// `None` unless the position is a grid with at most `max_free` free squares.
    pub(crate) fn new(position: &Position, max_free: usize) -> Option<Self> {
        let Rules::Grid(grid) = position.rules() else { return None };
        let free: Vec<Square> = position.legal().collect();
        (free.len() <= max_free.min(MAX_FREE)).then(|| Self {
            table: BoundsTable::new(free.len()),
            endgame: Endgame::new(grid, position, free),
            steps: 0,
        })
    }

    /// How many states it has looked at.
    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    /// The value of every legal square, ascending.
    pub(crate) fn proofs(&mut self) -> Vec<(Square, Proof)> {
        let free = self.endgame.free_in(EndgameState::START);
        let count = free.count_ones() as u16;
        let proof = |score: SolverScore| match score {
            0 => Proof { verdict: Verdict::Draw, plies: count },
            _ => Proof {
                verdict: if score > 0 { Verdict::Win } else { Verdict::Loss },
                plies: count + 1 - u16::from(score.unsigned_abs()),
            },
        };
        bits(free)
            .map(|bit| (self.endgame.square_of(bit), proof(self.exact_score(EndgameState::START, bit))))
            .collect()
    }

    fn exact_score(&mut self, state: EndgameState, square: u16) -> SolverScore {
        self.endgame.ending(state, square).unwrap_or_else(|| {
            // Narrow windows prune far more than one wide one. A hard position ends late, if at all,
            // so its score is near zero and the guesses move outwards from there.
            let Bounds { mut low, mut high } = Bounds::UNKNOWN;
            while low < high {
                let guess = 0.clamp(low, high - 1);
                let score = self.search(state.after(square), guess);
                if score > guess { low = score } else { high = score }
            }
            -low
        })
    }

    /// A bound on the mover's score: a lower one if it is above `guess`, and else an upper one.
    fn search(&mut self, state: EndgameState, guess: SolverScore) -> SolverScore {
        self.steps += 1;
        if let Some(bound) = self.endgame.static_bounds(state).cutoff(guess) {
            return bound;
        }
        let key = self.endgame.key(state);
        let known = self.table.get(key);
        if let Some(bound) = known.cutoff(guess) {
            return bound;
        }
        let mut best = -INFINITY;
        for square in self.endgame.moves_to_try(state) {
            best = best.max(-self.search(state.after(square), -guess - 1));
            if best > guess {
                break;
            }
        }
        let updated =
            if best > guess { Bounds { low: best, ..known } } else { Bounds { high: best, ..known } };
        self.table.set(key, updated);
        best
    }
}
