//! Finds where a bot goes wrong. The caller asks it each of the [`questions`], and hands the answers to a [`Grader`].

mod defeat;
mod exhaustive;
mod question;
mod report;
mod sample;

pub use defeat::Defeat;
pub use question::Question;
pub use report::{Finding, Grader, MistakeExample, Report};

use crate::Rules;

/// The positions to ask about, which are the same every time, and an upper bound on their number.
///
/// Each is proven as the iterator yields it, so that no single call takes long.
pub fn questions(rules: Rules) -> (usize, Box<dyn Iterator<Item = Question>>) {
    if exhaustive::is_exhaustive(rules) {
        let positions = exhaustive::open_positions(rules);
        (positions.len(), Box::new(positions.into_iter().map(Question::about)))
    } else {
        (sample::SIZE, Box::new(sample::questions(rules)))
    }
}
