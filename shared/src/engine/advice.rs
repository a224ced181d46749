//! What the page's Web Worker answers: the computer's move, and the coach's advice.
#![allow(missing_docs, reason = "a field or variant is documented only where its name does not say enough")]

use std::cmp::Reverse;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use crate::{
    Analysis, Budget, Hint, Position, Rules, Square, SquareValue,
    engine::{
        coach::{HintLine, Nearness, hint_lines, is_flat},
        search::weights::Weights,
    },
};

/// The computer's move.
#[derive(Serialize, Deserialize)]
pub struct ComputerMove {
    /// `None` if the game is over.
    pub square: Option<Square>,
    /// How much searching it took, which the benchmarks read.
    pub steps: u64,
    /// Whether it used a heuristic, since the game's weights had not arrived.
    pub lacked_weights: bool,
}

/// How hard the coach looks.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Effort {
    /// Enough for a graph, and to suspect a mistake.
    Quick,
    /// What a hint rests on. Only this may call a move a mistake.
    Full,
}

/// The coach's view of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub analysis: Analysis,
    pub hint: Option<Hint>,
    /// What shows the hint's idea on the board.
    pub hint_lines: Vec<HintLine>,
    /// Whether the search has found so little that its estimates mean nothing.
    pub is_flat: bool,
    /// As in a [`ComputerMove`].
    pub lacked_weights: bool,
}

impl Advice {
    /// Analyses a position. It counts steps rather than time, and has a fixed seed.
    /// So a position always gets the same advice, and a review cannot condemn a hint.
    pub fn of(position: &Position, effort: Effort) -> Self {
        let full_steps = full_steps(position.rules());
        let steps = if effort == Effort::Full { full_steps } else { full_steps / 8 };
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(0);
        let analysis = Analysis::of(position, &mut Budget::of_steps(steps), rng);
        let hint = Hint::new(position, &analysis);
        let hint_lines = hint.map(|hint| hint_lines(position, hint)).unwrap_or_default();
        let is_flat = is_flat(position, &analysis.squares);
        let lacked_weights = Weights::missing_for(position.rules()).is_some();
        Self { analysis, hint, hint_lines, is_flat, lacked_weights }
    }

    /// The mover's expected score, from 0 to 1.
    pub fn score(&self) -> f32 {
        self.analysis.value().filter(|_| !self.is_flat).map_or(0.5, |value| value.score())
    }

    /// Up to `max` squares that are no mistake: the hint's, and then the best. Of those that tie, the nearest the play.
    pub fn shortlist(&self, position: &Position, max: usize) -> Vec<SquareValue> {
        let mut good = self.analysis.squares.clone();
        good.retain(|value| self.analysis.mistake(value.square).is_none());
        let is_hint = |value: &SquareValue| self.hint.is_some_and(|hint| hint.square == value.square);
        let nearness = Nearness::of(position).filter(|_| self.is_flat);
        let nearness_of = |square| nearness.as_ref().map(|nearness| nearness.order(square));
        good.sort_by_key(|value| (!is_hint(value), Reverse(value.rank()), nearness_of(value.square)));
        // The other squares of a lost position are ranked by how little they were searched.
        good.truncate(if self.analysis.is_lost() && !self.analysis.exact { 1 } else { max });
        good
    }
}

/// About half a second in a browser.
const fn full_steps(rules: Rules) -> u64 {
    match (rules, Weights::for_rules(rules)) {
        (Rules::Ultimate, _) => 1_500_000,
        (Rules::Grid(_), Some(_)) => 350_000,
        // Counting windows costs more, the more of them there are.
        (Rules::Grid(grid), None) => 220_000_000 / (500 + rules.size() * grid.line()) as u64,
    }
}
