//! Fresh positions of a step's idea, for a learner who has needed help with it.

use rand::{Rng, RngExt, seq::IteratorRandom};

use super::{
    exercise::{Exercise, Goal, MoveFeedback},
    lesson::{Lesson, LessonStep},
};
use crate::{
    Mark, Position, Preset, Square, Start,
    symmetry::{SYMMETRIES, transform},
};

/// The rarest idea takes about a hundred.
const MAX_TRIES: usize = 5_000;
/// How far a position of five in a row is moved from the centre.
const MAX_SHIFT: usize = 2;

type Line = [usize; 3];

const ROWS: [Line; 3] = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
const COLUMNS: [Line; 3] = [[0, 3, 6], [1, 4, 7], [2, 5, 8]];
const DIAGONALS: [Line; 2] = [[0, 4, 8], [2, 4, 6]];

impl Lesson {
    /// An exercise of which the step's sentence is true, and that is proven to have a right move and a wrong one.
    ///
    /// Its board is neither `last` nor the step's own. Where the idea has no other, it is the step's own exercise.
    pub fn variation(self, index: usize, last: &Position, rng: &mut impl Rng) -> Option<Exercise> {
        let (step, original) = (*self.steps().get(index)?, self.exercise(index)?);
        if matches!(step, LessonStep::DrawFirst | LessonStep::DrawAfterCentre | LessonStep::OpeningCentre) {
            return Some(original);
        }
        let is_new = |position: &Position| {
            let is_original = position.cells() == original.position.cells();
            // This idea has only two boards, so they take turns.
            position.cells() != last.cells() && (!is_original || step == LessonStep::StopForkBySide)
        };
        let fresh = (0..MAX_TRIES)
            .filter_map(|_| candidate(step, &original.position, rng))
            .filter(is_new)
            .map(|position| Exercise { position, goal: original.goal })
            .find(|exercise| is_sound(step, exercise));
        fresh.or(Some(original))
    }
}

/// A step whose sentence names squares, or whose idea random play would hardly reach, keeps its shape.
fn candidate(step: LessonStep, original: &Position, rng: &mut impl Rng) -> Option<Position> {
    use LessonStep::*;
    let plies = match step {
        LineAcross | LineDown | LineDiagonal | WinBeforeBlock | Fork | ForkFind | ForkByBlock => 4..=5,
        Block | BlockGap | StopFork | StopForkFind => 3..=5,
        UltimateSend => 1..=3,
        UltimateSmallBoard | UltimateSendSafely => 6..=16,
        _ => return rotated_and_shifted(original, rng),
    };
    let plies = rng.random_range(plies);
    let mut position = Position::new(original.rules(), Start::leading_to(Exercise::LEARNER, plies));
    for _ in 0..plies {
        position.play(position.legal().choose(rng)?).ok()?;
    }
    Some(position).filter(|position| !position.is_over() && shows_idea(step, position))
}

fn rotated_and_shifted(original: &Position, rng: &mut impl Rng) -> Option<Position> {
    let (rules, side, symmetry) =
        (original.rules(), original.rules().width(), rng.random_range(..SYMMETRIES));
    let reach = if rules == Preset::FiveInARow.rules() { MAX_SHIFT } else { 0 };
    let shift = rng.random_range(0..=2 * reach) * side + rng.random_range(0..=2 * reach);
    let moved = |&square: &Square| {
        let index = (transform(square, side, symmetry).index() + shift).checked_sub(reach * side + reach)?;
        Some(Square::from_index(index))
    };
    let moves: Vec<Square> = original.moves().iter().map(moved).collect::<Option<_>>()?;
    Position::from_moves(rules, original.start(), &moves).ok()
}

/// In Ultimate the goal says it all.
fn shows_idea(step: LessonStep, position: &Position) -> bool {
    use LessonStep::*;
    if matches!(step, UltimateSend | UltimateSmallBoard | UltimateSendSafely) {
        return true;
    }
    let cells = position.cells();
    let has_gap = |line: Line| cells[line[1]].is_none();
    match (step, &open_lines(cells, Mark::X, 2)[..], &open_lines(cells, Mark::O, 2)[..]) {
        (LineAcross, [line], []) => ROWS.contains(line),
        (LineDown, [line], []) => COLUMNS.contains(line),
        (LineDiagonal, [line], []) => DIAGONALS.contains(line),
        (Block, [], &[threat]) => !has_gap(threat),
        (BlockGap, [], &[threat]) => has_gap(threat),
        (WinBeforeBlock, [own], [threat]) => !own.iter().any(|index| threat.contains(index)),
        (Fork | ForkFind, [], []) | (ForkByBlock, [], [_]) => true,
        (StopFork | StopForkFind, [], []) => {
            fork_squares(cells, Mark::O).len() == 1 && fork_squares(cells, Mark::X).is_empty()
        }
        _ => false,
    }
}

fn is_sound(step: LessonStep, exercise: &Exercise) -> bool {
    let Some(guide) = exercise.guide().filter(|guide| !guide.hint_lines.is_empty()) else { return false };
    let is_as_told = !matches!(step, LessonStep::StopFork | LessonStep::StopForkFind)
        || fork_squares(exercise.position.cells(), Mark::O) == [guide.square.index()];
    let is_wrong = |square| matches!(exercise.respond(square), Some(MoveFeedback::Missed { .. }));
    // With a free choice of boards, a beginner would not know where to look.
    let is_confined = !matches!(exercise.goal, Goal::WinSmallBoard | Goal::GiveNoSmallBoard)
        || exercise.position.legal().count() <= 9;
    is_as_told && is_confined && exercise.position.legal().any(is_wrong)
}

/// The lines of 3×3 that hold this many of `mark`, and nothing else.
fn open_lines(cells: &[Option<Mark>], mark: Mark, count: usize) -> Vec<Line> {
    let count_of = |line: &Line, mark| line.iter().filter(|&&index| cells[index] == Some(mark)).count();
    let all = ROWS.into_iter().chain(COLUMNS).chain(DIAGONALS);
    all.filter(|line| count_of(line, mark) == count && count_of(line, mark.other()) == 0).collect()
}

fn fork_squares(cells: &[Option<Mark>], mark: Mark) -> Vec<usize> {
    let lines = open_lines(cells, mark, 1);
    let is_fork = |index: &usize| lines.iter().filter(|line| line.contains(index)).count() > 1;
    (0..cells.len()).filter(|&index| cells[index].is_none()).filter(is_fork).collect()
}
