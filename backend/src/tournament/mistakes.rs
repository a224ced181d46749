//! Counts the moves of a finished game that turned a win or a draw into something worse, by kind.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
};

use tictactoe_shared::{
    Analysis, Mark, Position, Rules, Square,
    mistakes::{MistakeCounts, MistakeKind},
};

use super::settings::is_solved;
use crate::workers::with_budget;

/// The whole of the classic game has 4,520.
const MAX_CACHED: usize = 20_000;

/// Every game of a tournament begins alike, so the marks on the board also settle who is to move.
type BoardKey = (Rules, Vec<Option<Mark>>);

/// Remembers the mistaken squares of each position, since the slowest to solve open game after game.
#[derive(Default)]
pub struct MistakeCounter(Mutex<HashMap<BoardKey, Vec<(Square, MistakeKind)>>>);

impl MistakeCounter {
    /// Returns the counts of players 1 and 2. It can take a few tenths of a second, on a board of 16 squares.
    pub fn count(&self, game: &Position) -> [MistakeCounts; 2] {
        if !is_solved(game.rules()) {
            return Default::default();
        }
        let (mut position, mut counts) = (game.clone(), [MistakeCounts::default(); 2]);
        for &square in game.moves().iter().rev() {
            position.undo();
            if let Some(kind) = self.kind_of(&position, square) {
                counts[position.turn().player.index()].add(kind);
            }
        }
        counts
    }

    fn kind_of(&self, position: &Position, square: Square) -> Option<MistakeKind> {
        let cache = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let find = |mistakes: &[(Square, MistakeKind)]| {
            mistakes.iter().find_map(|&(mistaken, kind)| (mistaken == square).then_some(kind))
        };
        let board = (position.rules(), position.cells().to_vec());
        if let Some(mistakes) = cache().get(&board) {
            return find(mistakes);
        }
        let analysis = with_budget(|budget| Analysis::of(position, budget, &mut rand::rng()));
        let classify = |legal| Some((legal, MistakeKind::of_move(position.rules(), &analysis, legal)?));
        let mistakes = Vec::from_iter(position.legal().filter_map(classify));
        let mut cache = cache();
        if cache.len() >= MAX_CACHED {
            cache.clear();
        }
        find(cache.entry(board).or_insert(mistakes))
    }
}
