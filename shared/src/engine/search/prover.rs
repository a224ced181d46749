//! Proves wins, losses and draws by looking one ply deeper at a time, so that each length is exact.

use super::{Budget, Proof};
use crate::{Square, Verdict};

/// A board that the prover can search. Moves are indexes of squares.
pub(crate) trait ProverBoard {
    /// How the game has ended for the side that would be next to move.
    fn ending(&self) -> Option<Verdict>;
    fn legal(&self) -> Vec<u16>;
    /// The moves that decide whether the attacker can win within `plies`, and whether that is all of them.
    fn relevant(&self, _is_attacker: bool, _plies: u16) -> (Vec<u16>, bool) {
        (self.legal(), true)
    }
    /// Calls `visit` on the board after a move, and takes the move back.
    fn after<T>(&mut self, square: u16, visit: impl FnOnce(&mut Self) -> T) -> T;
}

/// Every legal square, with its value if that shows within `max_plies` and the budget.
pub(crate) fn prove(
    board: &mut impl ProverBoard,
    max_plies: u16,
    budget: &mut Budget,
) -> Vec<(Square, Option<Proof>)> {
    let mut proofs: Vec<_> =
        board.legal().into_iter().map(|index| (Square::from_index(index.into()), None)).collect();
    for plies in 1..=max_plies {
        for (square, proof) in proofs.iter_mut().filter(|(_, proof)| proof.is_none()) {
            *proof = board.after(square.index() as u16, |board| {
                let mut prover = Prover { budget, is_cut_short: false };
                let verdict = prover.verdict(board, plies - 1)?.reversed();
                let plies = if verdict == Verdict::Draw {
                    1 + prover.length_of_draw(board, plies - 1)?
                } else {
                    plies
                };
                Some(Proof { verdict, plies })
            });
        }
        if !budget.has_some_left() || proofs.iter().all(|(_, proof)| proof.is_some()) {
            break;
        }
    }
    proofs
}

/// Whether the side to move can force a win within `plies`.
pub(crate) fn wins_within(board: &mut impl ProverBoard, plies: u16, budget: &mut Budget) -> bool {
    Prover { budget, is_cut_short: false }.attacker_wins(board, true, plies)
}

/// Whether the side that has just moved can force a win within `plies`.
pub(crate) fn loses_within(board: &mut impl ProverBoard, plies: u16, budget: &mut Budget) -> bool {
    Prover { budget, is_cut_short: false }.attacker_wins(board, false, plies)
}

struct Prover<'a, 'b> {
    budget: &'a mut Budget<'b>,
    /// Whether some line was left unfinished, so that finding no win does not prove a draw.
    is_cut_short: bool,
}

impl Prover<'_, '_> {
    /// The value for the side to move, if it shows within `plies`.
    fn verdict(&mut self, board: &mut impl ProverBoard, plies: u16) -> Option<Verdict> {
        self.is_cut_short = false;
        if self.attacker_wins(board, true, plies) {
            Some(Verdict::Win)
        } else if self.attacker_wins(board, false, plies) {
            Some(Verdict::Loss)
        } else {
            (!self.is_cut_short).then_some(Verdict::Draw)
        }
    }

    fn attacker_wins(&mut self, board: &mut impl ProverBoard, is_to_move: bool, plies: u16) -> bool {
        if let Some(ending) = board.ending() {
            return ending == if is_to_move { Verdict::Win } else { Verdict::Loss };
        }
        if plies == 0 || !self.budget.step() {
            self.is_cut_short = true;
            return false;
        }
        let (moves, is_all) = board.relevant(is_to_move, plies);
        self.is_cut_short |= !is_all;
        let is_hopeless = moves.is_empty();
        let mut wins = moves
            .into_iter()
            .map(|square| board.after(square, |board| self.attacker_wins(board, !is_to_move, plies - 1)));
        !is_hopeless && if is_to_move { wins.any(|wins| wins) } else { wins.all(|wins| wins) }
    }

    /// The length of one line that keeps a drawn position drawn.
    fn length_of_draw(&mut self, board: &mut impl ProverBoard, plies: u16) -> Option<u16> {
        if board.ending().is_some() {
            return Some(0);
        }
        let left = plies.checked_sub(1)?;
        board.legal().into_iter().find_map(|square| {
            board.after(square, |board| match self.verdict(board, left)? {
                Verdict::Draw => Some(1 + self.length_of_draw(board, left)?),
                Verdict::Win | Verdict::Loss => None,
            })
        })
    }
}
