//! Ultimate as the search walks it.

use super::{
    bitboard::Bitboard,
    features::Part,
    network::{PartSums, Sums, UltimateNetwork, WIDTH},
};
use crate::{
    Position, Verdict,
    engine::search::{
        alpha_beta::{Coverage, Glance, Rated, Score, Tree, Tuning, estimate, loss_in, win_in},
        network::Vector,
        prover::Walk,
        scramble::{mark_hash, scramble},
    },
    rules::ultimate::board_of,
};

/// One position of the line that is being searched.
#[derive(Clone, Copy)]
struct Frame {
    bits: Bitboard,
    /// Of the marks in the open boards, and of who has won the others. The marks in those matter no more.
    hash: u64,
    /// The small board of the move that led here.
    changed: usize,
}

pub(crate) struct UltimateTree<'a> {
    network: &'a UltimateNetwork,
    parts: PartSums<'a>,
    frames: Vec<Frame>,
    /// For each frame, the sum of all parts but the turn. Only the first `summed` are up to date.
    sums: Vec<Sums>,
    summed: usize,
    /// Of the position that was evaluated last.
    first_layer: Vector<WIDTH>,
}

impl<'a> UltimateTree<'a> {
    pub(crate) fn new(position: &Position, network: &'a UltimateNetwork) -> Self {
        let (bits, mut parts) = (Bitboard::new(position), PartSums::new(network));
        let mut sums = vec![[Vector::ZERO; 2]; position.rules().size() + 1];
        for part in Part::boards(&bits) {
            sums[0].iter_mut().zip(parts.of(part)).for_each(|(sum, term)| *sum += term);
        }
        let frames = vec![Frame { bits, hash: 0, changed: 0 }];
        Self { network, parts, frames, sums, summed: 1, first_layer: Vector::ZERO }
    }

    fn frame(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }

    /// Swaps the parts that each move has changed. It is put off until now, since many positions need no estimate.
    fn update_sums(&mut self) {
        for ply in self.summed..self.frames.len() {
            let (before, Frame { bits: after, changed, .. }) =
                (&self.frames[ply - 1].bits, &self.frames[ply]);
            let [.., earlier, sums] = &mut self.sums[..=ply] else { continue };
            let old = self.parts.of(Part::small(before, *changed));
            for side in 0..2 {
                sums[side] = earlier[side] - &old[side];
            }
            let new = if after.open == before.open {
                Part::small(after, *changed)
            } else {
                sums.iter_mut().zip(self.parts.of(Part::large(before))).for_each(|(sum, term)| *sum -= term);
                Part::large(after)
            };
            sums.iter_mut().zip(self.parts.of(new)).for_each(|(sum, term)| *sum += term);
        }
        self.summed = self.frames.len();
    }
}

/// What a small board adds to the hash.
fn board_hash(bits: &Bitboard, board: usize) -> u64 {
    if bits.open >> board & 1 == 1 {
        scramble(Part::small(bits, board).key().into())
    } else {
        (0..2).filter(|&side| bits.won[side] >> board & 1 == 1).map(|side| mark_hash(board, side)).sum()
    }
}

impl Tree for UltimateTree<'_> {
    const TUNING: Tuning = Tuning {
        overdraft: 72,
        safe_lead: 30,
        safe_lead_per_ply: 68,
        deficit_per_ply: 165,
        aspiration: 20,
        history_weight: 86,
    };

    fn hash(&self) -> u64 {
        let Frame { bits, hash, .. } = self.frame();
        hash ^ scramble(u64::from(bits.playable) << 33 | (bits.mover() as u64) << 32)
    }

    fn play(&mut self, square: u16) {
        let Frame { mut bits, mut hash, .. } = *self.frame();
        let changed = board_of(square.into());
        hash ^= board_hash(&bits, changed);
        bits.play(square);
        hash ^= board_hash(&bits, changed);
        self.frames.push(Frame { bits, hash, changed });
    }

    fn undo(&mut self) {
        self.frames.pop();
        self.summed = self.summed.min(self.frames.len());
    }

    fn legal(&self) -> Vec<u16> {
        self.frame().bits.legal()
    }

    fn glance(&self) -> Glance {
        let bits = &self.frame().bits;
        match bits.ending() {
            Some(Verdict::Loss) => Glance::Decided(loss_in(0)),
            _ if !bits.can_be_won() => Glance::Decided(0),
            _ if bits.winning_move().is_some() => Glance::Decided(win_in(1)),
            _ => Glance::Open,
        }
    }

    fn evaluate(&mut self) -> Score {
        self.update_sums();
        let bits = &self.frames[self.summed - 1].bits;
        let (boards, turn) = (&self.sums[self.summed - 1], self.parts.of(Part::turn(bits)));
        self.first_layer = (boards[bits.mover()] + &turn[bits.mover()]).rectified();
        let hidden = self.network.hidden.outputs(&self.first_layer).rectified();
        estimate(self.network.score.output(&hidden, 0).into())
    }

    fn add_likely_moves(&self, moves: &mut Vec<Rated>) -> Coverage {
        let bits = &self.frame().bits;
        let rated = |square: u16| Rated {
            square,
            rating: self.network.ratings.output(&self.first_layer, square.into()),
        };
        match bits.winning_move() {
            Some(win) => moves.push(rated(win)),
            None => bits.moves().for_each(|square| moves.push(rated(square))),
        }
        Coverage::Complete
    }
}
