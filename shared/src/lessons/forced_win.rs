//! Wins that no defence can stop. Their length is in *moves*, which are the winner's own.
//!
//! Each answer is exact if the budget lasts.

use crate::{
    Budget, Position, Rules, Square,
    engine::search::{
        prover::{ProverBoard, loses_within, wins_within},
        ultimate::Bitboard,
        windows::WindowBoard,
    },
};

/// The fewest moves in which the mover can force a win, if that is at most `max_moves`.
pub fn length(position: &Position, max_moves: u16, budget: &mut Budget) -> Option<u16> {
    (0..=max_moves).find(|&moves| {
        let plies = plies_of(position.rules(), moves);
        match position.rules() {
            Rules::Grid(grid) => wins_within(&mut WindowBoard::new(grid, position), plies, budget),
            Rules::Ultimate => wins_within(&mut Bitboard::new(position), plies, budget),
        }
    })
}

/// Whether `square` begins a forced win of at most `moves`.
pub fn begins_with(position: &Position, square: Square, moves: u16, budget: &mut Budget) -> bool {
    let (Ok(next), Some(plies)) = (position.after(square), plies_of(position.rules(), moves).checked_sub(1))
    else {
        return false;
    };
    match next.rules() {
        Rules::Grid(grid) => loses_within(&mut WindowBoard::new(grid, &next), plies, budget),
        Rules::Ultimate => loses_within(&mut Bitboard::new(&next), plies, budget),
    }
}

/// The first move of the mover's quickest win, if that takes at most `max_moves`.
pub(super) fn quickest_attack(position: &Position, max_moves: u16, budget: &mut Budget) -> Option<Square> {
    let moves = length(position, max_moves, budget)?;
    ordered_moves(position).into_iter().find(|&square| begins_with(position, square, moves, budget))
}

/// The move that puts off the opponent's win the longest. All that put it off beyond `max_moves` count alike.
pub(super) fn longest_defence(position: &Position, max_moves: u16, budget: &mut Budget) -> Option<Square> {
    let mut longest = None;
    for square in ordered_moves(position) {
        let Some(moves) = length(&position.after(square).ok()?, max_moves, budget) else {
            return Some(square);
        };
        if longest.is_none_or(|(_, longest)| moves > longest) {
            longest = Some((square, moves));
        }
    }
    longest.map(|(square, _)| square)
}

/// The moves to the end, if the mover can force a win within `max_moves`: the quickest, against the longest defence.
pub(super) fn winning_line(position: &Position, max_moves: u16, budget: &mut Budget) -> Option<Vec<Square>> {
    let (mut line, attacker) = (position.clone(), position.turn().player);
    for moves in (0..length(position, max_moves, budget)?).rev() {
        line.play(quickest_attack(&line, moves + 1, budget)?).ok()?;
        if let Some(defence) = longest_defence(&line, moves, budget) {
            line.play(defence).ok()?;
        }
    }
    (line.winner() == Some(attacker)).then(|| line.moves()[position.moves().len()..].to_vec())
}

/// The moves worth searching, with the most natural first. Only a win or a block, where there is one.
pub(super) fn ordered_moves(position: &Position) -> Vec<Square> {
    let (indexes, _) = match position.rules() {
        _ if position.is_over() => Default::default(),
        Rules::Grid(grid) => WindowBoard::new(grid, position).relevant(true, u16::MAX),
        Rules::Ultimate => Bitboard::new(position).relevant(true, u16::MAX),
    };
    indexes.into_iter().map(|index| Square::from_index(index.into())).collect()
}

/// Under misère it is the loser who makes the last move.
fn plies_of(rules: Rules, moves: u16) -> u16 {
    (2 * moves).saturating_sub((!rules.is_misere()).into())
}
