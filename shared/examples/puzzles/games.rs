//! Careless games, in which forced wins often arise. No engine plays them, so a stronger one changes no puzzle.

use rand::{Rng, seq::IndexedRandom};
use tictactoe_shared::{Position, Preset, Rules, Square, Start, lessons::Exercise};

/// More marks than this make a five in a row hard to take in on a phone.
const MAX_MARKS_IN_FIVE: usize = 30;

/// The positions of one game, each with the learner to move.
pub fn positions_of_a_game(game: Preset, rng: &mut impl Rng) -> Vec<Position> {
    let mut position = Position::new(game.rules(), Start::leading_to(Exercise::LEARNER, 0));
    let mut positions = Vec::new();
    while let Some(&square) = plausible_moves(&position).choose(rng) {
        let is_crowded = game == Preset::FiveInARow && position.moves().len() == MAX_MARKS_IN_FIVE;
        if is_crowded || position.play(square).is_err() || position.is_over() {
            break;
        }
        let start = Start::leading_to(Exercise::LEARNER, position.moves().len());
        positions.extend(Position::from_moves(game.rules(), start, position.moves()));
    }
    positions
}

/// A win or a block if there is one, and else any move. On a large grid, one beside a mark.
fn plausible_moves(position: &Position) -> Vec<Square> {
    let rules = position.rules();
    let mut moves: Vec<Square> = position.legal().collect();
    if rules == Preset::FiveInARow.rules() {
        let centre = rules.squares().nth(rules.size() / 2);
        let marks = Vec::from_iter(position.moves().iter().copied().chain(centre));
        moves.retain(|&square| marks.iter().any(|&mark| are_neighbours(rules, square, mark)));
    }
    let mover = position.turn().player;
    let winner_after = |square| position.after(square).ok()?.winner();
    if let Some(&win) = moves.iter().find(|&&square| winner_after(square) == Some(mover)) {
        return vec![win];
    }
    moves.retain(|&square| winner_after(square).is_none());
    let blocks = Vec::from_iter(moves.iter().copied().filter(|&square| is_threatened(position, square)));
    if blocks.is_empty() { moves } else { blocks }
}

/// Whether the opponent would win on a grid by taking `square`, after some other move.
pub fn is_threatened(position: &Position, square: Square) -> bool {
    let winner = || {
        position.after(position.legal().find(|&other| other != square)?).ok()?.after(square).ok()?.winner()
    };
    position.rules() != Rules::Ultimate && winner() == Some(position.turn().player.other())
}

fn are_neighbours(rules: Rules, one: Square, other: Square) -> bool {
    let (one, other, width) = (one.index(), other.index(), rules.width());
    (one % width).abs_diff(other % width) <= 1 && (one / width).abs_diff(other / width) <= 1
}
