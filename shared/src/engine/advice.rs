//! What the page's Web Worker answers: the computer's move, and the coach's advice.
#![allow(missing_docs, reason = "a field or variant is documented only where its name does not say enough")]

use std::cmp::Reverse;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use crate::{
    Analysis, Budget, Hint, Position, Rules, Square, SquareValue,
    engine::{
        coach::{HintLine, hint_lines},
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
        Self { analysis, hint, hint_lines, lacked_weights: Weights::missing_for(position.rules()).is_some() }
    }

    /// The value of the best square, which is the position's.
    pub fn outlook(&self) -> Option<&SquareValue> {
        self.analysis.value_of(self.hint?.square)
    }

    /// The mover's expected score, from 0 to 1.
    pub fn score(&self) -> f32 {
        self.outlook().map_or(0.5, SquareValue::score)
    }

    /// Up to `max` squares that are no mistake, best first and the hint's first of all.
    pub fn shortlist(&self, max: usize) -> Vec<SquareValue> {
        let mut good = self.analysis.squares.clone();
        good.retain(|value| self.analysis.mistake(value.square).is_none());
        let is_hint = |value: &SquareValue| self.hint.is_some_and(|hint| hint.square == value.square);
        good.sort_by_key(|value| Reverse((is_hint(value), value.rank())));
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
