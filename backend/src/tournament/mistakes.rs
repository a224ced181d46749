//! Counts the moves of a finished game that turned a win or a draw into something worse.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
};

use tictactoe_shared::{Analysis, Mark, Position, Rules, Square};

use crate::workers::with_budget;

/// The whole of the classic game has 4,520.
const MAX_CACHED: usize = 20_000;

/// Every game of a tournament begins alike, so the marks on the board also settle who is to move.
type BoardKey = (Rules, Vec<Option<Mark>>);

/// Remembers the mistaken squares of each position, since the slowest to solve open game after game.
#[derive(Default)]
pub struct MistakeCounter(Mutex<HashMap<BoardKey, Vec<Square>>>);

impl MistakeCounter {
    /// Returns the counts of players 1 and 2. It can take a few tenths of a second, on a board of 16 squares.
    pub fn count(&self, game: &Position) -> [u32; 2] {
        let (mut position, mut counts) = (game.clone(), [0; 2]);
        for &square in game.moves().iter().rev() {
            position.undo();
            counts[position.turn().player.index()] += u32::from(self.is_mistake(&position, square));
        }
        counts
    }

    fn is_mistake(&self, position: &Position, square: Square) -> bool {
        let cache = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let board = (position.rules(), position.cells().to_vec());
        if let Some(mistakes) = cache().get(&board) {
            return mistakes.contains(&square);
        }
        let analysis = with_budget(|budget| Analysis::of(position, budget, &mut rand::rng()));
        let mistakes = Vec::from_iter(position.legal().filter(|&legal| analysis.mistake(legal).is_some()));
        let mut cache = cache();
        if cache.len() >= MAX_CACHED {
            cache.clear();
        }
        cache.entry(board).or_insert(mistakes).contains(&square)
    }
}
