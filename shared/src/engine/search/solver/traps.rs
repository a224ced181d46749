//! Among squares of equal value, finds those that are most likely to draw a mistake.

use std::collections::BTreeMap;

use super::{
    Solver,
    endgame::{Endgame, EndgameState, bits},
};
use crate::{Square, engine::search::side::Side};

/// 16!, so that every average over replies stays a whole number, and equal chances compare equal.
const CERTAIN: u64 = 20_922_789_888_000;

/// With this few free squares, every line can be followed to its end within a move's time.
pub(crate) const MAX_FREE_FOR_TRAPS: usize = 12;

/// With more free squares, no further square is tried for traps once the solver has taken this many
/// steps. Only the hardest positions get that far, and it can cost a better trap but never a better value.
const STEPS_FOR_TRAPS: u64 = 1_000_000;

/// How the opponent is expected to play.
#[derive(Clone, Copy)]
pub(crate) enum OpponentModel {
    /// Plays any square.
    Random,
    /// Blocks a threat, or under misère avoids a line, and otherwise plays any square.
    Casual,
}

impl OpponentModel {
    /// For `Casual` this is `casual::candidates` over bits, and a test there holds the two together.
    fn choices(self, endgame: &Endgame, state: EndgameState) -> u16 {
        let free = endgame.free_in(state);
        let [own_lines, threats] = [Side::Mover, Side::Opponent].map(|side| endgame.lines_for(state, side));
        let preferences = match self {
            Self::Random => [0, 0],
            Self::Casual if endgame.is_misere => [free & !own_lines, 0],
            Self::Casual => [own_lines, threats],
        };
        preferences.into_iter().find(|&squares| squares != 0).unwrap_or(free)
    }
}

impl Solver {
    /// Of the squares of the best value, those most likely to lead to a won game, now or within `more_turns`.
    pub(crate) fn best_traps(&mut self, opponent: OpponentModel, more_turns: usize) -> Vec<Square> {
        let is_trappable =
            self.endgame.free_in(EndgameState::START).count_ones() as usize <= MAX_FREE_FOR_TRAPS;
        let mut search = TrapSearch { solver: self, opponent, cache: BTreeMap::new() };
        let squares = search.best_moves(EndgameState::START);
        let best = all_max_by_key(squares, |square| {
            let has_steps_left = is_trappable || search.solver.steps < STEPS_FOR_TRAPS;
            has_steps_left.then(|| search.chance_after(EndgameState::START, square, more_turns))
        });
        best.into_iter().map(|square| self.endgame.square_of(square)).collect()
    }

    /// The squares that a trap expects the opponent to pick among, were it their turn.
    #[cfg(test)]
    pub(crate) fn expected_choices(&self, opponent: OpponentModel) -> Vec<Square> {
        bits(opponent.choices(&self.endgame, EndgameState::START))
            .map(|bit| self.endgame.square_of(bit))
            .collect()
    }
}

struct TrapSearch<'a> {
    solver: &'a mut Solver,
    opponent: OpponentModel,
    /// The chance in each state in which the opponent is to move.
    cache: BTreeMap<EndgameState, u64>,
}

impl TrapSearch<'_> {
    fn best_moves(&mut self, state: EndgameState) -> Vec<u16> {
        // Against a fork no square is better than another, but a block looks less like a bug.
        let squares = bits(OpponentModel::Casual.choices(&self.solver.endgame, state)).collect();
        all_max_by_key(squares, |square| self.solver.exact_score(state, square))
    }

    /// The best moves of a drawn state, found far sooner than by scoring each. `None` if the state is lost.
    fn drawing_moves(&mut self, state: EndgameState) -> Option<Vec<u16>> {
        let free = bits(self.solver.endgame.free_in(state));
        let draws = |&square: &u16| match self.solver.endgame.ending(state, square) {
            Some(score) => score == 0,
            None => self.solver.search(state.after(square), 0) <= 0,
        };
        Some(free.filter(draws).collect()).filter(|squares: &Vec<u16>| !squares.is_empty())
    }

    /// The chance that the opponent errs in reply to `square`, or to one of the mover's next `more_turns` moves.
    fn chance_after(&mut self, state: EndgameState, square: u16, more_turns: usize) -> u64 {
        if let Some(score) = self.solver.endgame.ending(state, square) {
            return CERTAIN * u64::from(score > 0);
        }
        let next = state.after(square);
        if let Some(&chance) = self.cache.get(&next) {
            return chance;
        }
        let replies = self.opponent.choices(&self.solver.endgame, next);
        let total: u64 = bits(replies).map(|reply| self.chance_after_reply(next, reply, more_turns)).sum();
        *self.cache.entry(next).or_insert(total / u64::from(replies.count_ones()))
    }

    fn chance_after_reply(&mut self, state: EndgameState, reply: u16, more_turns: usize) -> u64 {
        if let Some(score) = self.solver.endgame.ending(state, reply) {
            return CERTAIN * u64::from(score < 0);
        }
        let next = state.after(reply);
        if self.solver.search(next, 0) > 0 {
            return CERTAIN;
        }
        let Some(more_turns) = more_turns.checked_sub(1) else { return 0 };
        let squares = self.drawing_moves(next).unwrap_or_else(|| self.best_moves(next)).into_iter();
        squares.map(|square| self.chance_after(next, square, more_turns)).max().unwrap_or_default()
    }
}

fn all_max_by_key<T: Ord>(squares: Vec<u16>, measure: impl FnMut(u16) -> T) -> Vec<u16> {
    let measures: Vec<T> = squares.iter().copied().map(measure).collect();
    let most = measures.iter().max();
    let measured = squares.into_iter().zip(&measures);
    measured.filter(|&(_, measure)| Some(measure) == most).map(|(square, _)| square).collect()
}
