//! Solves a grid that has few free squares, by alpha-beta over one bit for each of them.

mod traps;

pub(crate) use traps::{TRAPPABLE_FREE, Victim};

use super::Proof;
use crate::{Position, Rules, Square, Verdict};

pub(crate) const MAX_FREE: usize = 16;

/// With this few free squares, solving takes well under a millisecond.
pub(crate) const FEW_FREE: usize = 9;

/// 16 MiB.
const MAX_TABLE_BITS: usize = 21;

/// A win scores one more than the squares that it leaves free, so a quicker win scores more.
type Score = i8;
const BEYOND_ANY: Score = MAX_FREE as Score + 1;

/// The free squares that each side has since taken. The side to move comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State([u16; 2]);

#[derive(Clone, Copy)]
struct Bounds {
    state: State,
    low: Score,
    high: Score,
}

pub(crate) struct Solver {
    free: Vec<Square>,
    /// For the first mover and the second, and any set that they hold: the squares that would make a line.
    completing: [Vec<u16>; 2],
    is_misere: bool,
    table: Vec<Bounds>,
}

fn bits(mut set: u16) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

impl State {
    const START: Self = Self([0, 0]);

    fn after(self, square: u16) -> Self {
        Self([self.0[1], self.0[0] | square])
    }

    fn taken(self) -> u16 {
        self.0[0] | self.0[1]
    }
}

impl Solver {
    /// `None` unless the position is a grid with at most `most_free` free squares.
    pub(crate) fn new(position: &Position, most_free: usize) -> Option<Self> {
        let Rules::Grid(grid) = position.rules() else { return None };
        let free: Vec<Square> = position.legal().collect();
        if free.len() > most_free.min(MAX_FREE) {
            return None;
        }
        let mover = position.turn().mark;
        let completing = [mover, mover.other()].map(|mark| {
            let mut table = vec![0u16; 1 << free.len()];
            for window in grid
                .windows()
                .filter(|window| window.clone().all(|index| position.cells()[index] != Some(mark.other())))
            {
                let needed = window.filter_map(|index| free.binary_search(&Square::from_index(index)).ok());
                let needed = needed.fold(0u16, |set, bit| set | 1 << bit);
                bits(needed).for_each(|last| table[usize::from(needed ^ last)] |= last);
            }
            // What completes a line for a set does so for every larger set too.
            for bit in 0..free.len() {
                (0..table.len()).for_each(|set| table[set] |= table[set & !(1 << bit)]);
            }
            table
        });
        let unknown = Bounds { state: State::START, low: -BEYOND_ANY, high: BEYOND_ANY };
        let table = vec![unknown; 1 << (free.len() * 4 / 3).clamp(1, MAX_TABLE_BITS)];
        Some(Self { free, completing, is_misere: grid.is_misere(), table })
    }

    /// The value of every legal square, ascending.
    pub(crate) fn proofs(&mut self) -> Vec<(Square, Proof)> {
        let count = self.free.len() as u16;
        let proof = |score: Score| match score {
            0 => Proof { verdict: Verdict::Draw, plies: count },
            _ => Proof {
                verdict: if score > 0 { Verdict::Win } else { Verdict::Loss },
                plies: count + 1 - u16::from(score.unsigned_abs()),
            },
        };
        (0..self.free.len())
            .map(|bit| (self.free[bit], proof(self.exact_score(State::START, 1 << bit))))
            .collect()
    }

    fn free_in(&self, state: State) -> u16 {
        (self.completing[0].len() - 1) as u16 & !state.taken()
    }

    /// The free squares that would make a line for the mover (0) or the opponent (1).
    fn lines_for(&self, state: State, side: usize) -> u16 {
        let table = &self.completing[(state.taken().count_ones() as usize + side) % 2];
        table[usize::from(state.0[side])] & !state.taken()
    }

    /// The mover's score, if `square` ends the game.
    fn ending(&self, state: State, square: u16) -> Option<Score> {
        let free = self.free_in(state).count_ones() as Score;
        if self.lines_for(state, 0) & square != 0 {
            Some(if self.is_misere { -free } else { free })
        } else {
            (free == 1).then_some(0)
        }
    }

    fn exact_score(&mut self, state: State, square: u16) -> Score {
        self.ending(state, square).unwrap_or_else(|| {
            // Narrow windows, each of which halves the range, prune far more than one wide one.
            let (mut low, mut high) = (-BEYOND_ANY, BEYOND_ANY);
            while low < high {
                let guess = (low + high).div_euclid(2);
                let score = self.search(state.after(square), guess);
                if score > guess { low = score } else { high = score }
            }
            -low
        })
    }

    /// A bound on the mover's score: a lower one if it is above `guess`, and else an upper one.
    fn search(&mut self, state: State, guess: Score) -> Score {
        let (free, own_lines) = (self.free_in(state), self.lines_for(state, 0));
        let count = free.count_ones() as Score;
        let (threats, safe) = (self.lines_for(state, 1), free & !own_lines);
        // In two groups, the likelier first.
        let moves = match self.is_misere {
            _ if free == 0 => return 0,
            false if own_lines != 0 => return count,
            false if threats != 0 => [threats, 0],
            false => [free, 0],
            true if safe == 0 => return -count,
            true => [safe & !threats, safe & threats],
        };
        if guess >= count - 1 {
            return count - 1;
        }

        let key = u32::from(state.0[0]) << 16 | u32::from(state.0[1]);
        let slot = (key.wrapping_mul(0x9E37_79B1) >> (32 - self.table.len().ilog2())) as usize;
        let mut bounds = self.table[slot];
        if bounds.state != state {
            bounds = Bounds { state, low: -BEYOND_ANY, high: BEYOND_ANY };
        } else if bounds.low > guess {
            return bounds.low;
        } else if bounds.high <= guess {
            return bounds.high;
        }
        let mut best = -BEYOND_ANY;
        for square in moves.into_iter().flat_map(bits) {
            best = best.max(-self.search(state.after(square), -guess - 1));
            if best > guess {
                break;
            }
        }
        self.table[slot] =
            if best > guess { Bounds { low: best, ..bounds } } else { Bounds { high: best, ..bounds } };
        best
    }
}
