//! A fixed set of positions, for a board that is too large to check exhaustively.
//!
//! They come from seeded games in which nobody defends and nobody finishes, so threats pile up. No computer
//! player takes part, so a stronger engine changes nobody's grades.

use std::{collections::BTreeSet, iter};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::question::Question;
use crate::{
    Budget, Grid, Hint, Idea, Position, Rules, Square, Start,
    engine::search::{
        prover::{ProverBoard, wins_within},
        solver::MAX_FREE_FOR_TRAPS,
        windows::WindowBoard,
    },
    mistakes::proven_mistake,
};

pub(super) const SIZE: usize = 200;

/// This many divided by the board's squares is how many games are tried, which matters where little is provable.
const GAMES_TIMES_SQUARES: usize = 50_000;
/// Under misère and in Ultimate, only so many positions before a game's end are quick to prove.
const ENDGAME: usize = 6;

pub(super) fn questions(rules: Rules) -> impl Iterator<Item = Question> {
    let mut boards = BTreeSet::new();
    let seeds = 0..(GAMES_TIMES_SQUARES / rules.size()) as u64;
    let questions = seeds.flat_map(move |seed| questions_of_game(rules, seed));
    questions.filter(move |question| boards.insert(question.position.rows())).take(SIZE)
}

/// The game's first question for each idea. After a win in one, it has nothing new to teach.
fn questions_of_game(rules: Rules, seed: u64) -> Vec<Question> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let game = iter::successors(Some(Position::new(rules, Start::X_FIRST)), |position| {
        next_position(position, &mut rng)
    });
    let candidates: Box<dyn Iterator<Item = Position>> = match rules {
        Rules::Grid(grid) if !grid.is_misere() => {
            Box::new(game.filter(move |position| is_tactical(grid, position)))
        }
        _ => {
            let mut game = Vec::from_iter(game);
            Box::new(game.split_off(game.len().saturating_sub(ENDGAME)).into_iter())
        }
    };
    let (mut questions, mut ideas) = (Vec::new(), BTreeSet::new());
    for question in candidates.map(Question::about) {
        if idea_of(&question).is_some_and(|idea| ideas.insert(idea)) {
            questions.push(question);
        }
        if ideas.contains(&Idea::WinsNow) {
            break;
        }
    }
    questions
}

/// What the best move does, if at least half of the moves are proven mistakes.
fn idea_of(question: &Question) -> Option<Idea> {
    let Question { position, analysis } = question;
    let mistakes =
        position.legal().filter(|&square| proven_mistake(&question.analysis, square).is_some()).count();
    Hint::new(position, analysis).filter(|_| 2 * mistakes >= analysis.squares.len()).map(|hint| hint.idea)
}

/// Whether a proof will be quick: few squares are free, or the mover must block, or both sides can force a win.
fn is_tactical(grid: Grid, position: &Position) -> bool {
    let Some(idle_move) = position.legal().next() else { return false };
    let (board, budget) = (&mut WindowBoard::new(grid, position), &mut Budget::of_steps(u64::MAX));
    let mut loses_within =
        |plies| board.after(idle_move.index() as u16, |board| wins_within(board, plies, budget));
    position.legal().count() <= MAX_FREE_FOR_TRAPS
        || loses_within(1)
        || loses_within(3) && wins_within(board, 3, budget)
}

/// Plays beside the mover's own marks if it can, and never ends the game.
fn next_position(position: &Position, rng: &mut impl Rng) -> Option<Position> {
    let (near, far): (Vec<Square>, _) = position.legal().partition(|&square| is_beside_own(position, square));
    [near, far].into_iter().find_map(|mut squares| {
        while !squares.is_empty() {
            // Not `choose`, whose draws may change from one version of rand to the next.
            let square = squares.swap_remove(rng.next_u32() as usize % squares.len());
            if let Some(next) = position.after(square).ok().filter(|next| !next.is_over()) {
                return Some(next);
            }
        }
        None
    })
}

fn is_beside_own(position: &Position, square: Square) -> bool {
    let (rules, own) = (position.rules(), Some(position.turn().mark));
    rules.around(square.index(), 1).any(|index| position.cells()[index] == own)
}
