//! Ultimate as a [`GameTree`].

use super::{
    bitboard::Bitboard,
    features::BoardPart,
    network::{Accumulator, AccumulatorCache, UltimateNetwork, WIDTH},
};
use crate::{
    Position, Verdict,
    engine::search::{
        alpha_beta::{
            Coverage, GameTree, RatedMove, SearchScore, StaticResult, Tuning, estimate, loss_in, win_in,
        },
        network::Vector,
        prover::ProverBoard,
        zobrist::{mix_bits, zobrist_key},
    },
    rules::ultimate::board_of,
};

/// One position of the line that is being searched.
#[derive(Clone, Copy)]
struct SearchFrame {
    bits: Bitboard,
    /// Of the marks in the open boards, and of who has won the others. The marks in those matter no more.
    hash: u64,
    /// The small board of the move that led here.
    changed: usize,
}

pub(crate) struct UltimateTree<'a> {
    network: &'a UltimateNetwork,
    parts: AccumulatorCache<'a>,
    frames: Vec<SearchFrame>,
    /// For each frame, the sum of all parts but the turn. Only the first `summed` are up to date.
    sums: Vec<Accumulator>,
    summed: usize,
    /// Of the position that was evaluated last.
    first_layer: Vector<WIDTH>,
}

impl<'a> UltimateTree<'a> {
    pub(crate) fn new(position: &Position, network: &'a UltimateNetwork) -> Self {
        let (bits, mut parts) = (Bitboard::new(position), AccumulatorCache::new(network));
        let mut sums = vec![[Vector::ZERO; 2]; position.rules().size() + 1];
        for part in BoardPart::boards(&bits) {
            sums[0].iter_mut().zip(parts.of(part)).for_each(|(sum, term)| *sum += term);
        }
        let frames = vec![SearchFrame { bits, hash: 0, changed: 0 }];
        Self { network, parts, frames, sums, summed: 1, first_layer: Vector::ZERO }
    }

    fn frame(&self) -> &SearchFrame {
        &self.frames[self.frames.len() - 1]
    }

    /// Swaps the parts that each move has changed. It is put off until now, since many positions need no estimate.
    fn update_sums(&mut self) {
        for ply in self.summed..self.frames.len() {
            let (before, SearchFrame { bits: after, changed, .. }) =
                (&self.frames[ply - 1].bits, &self.frames[ply]);
            let [.., earlier, sums] = &mut self.sums[..=ply] else { continue };
            let old = self.parts.of(BoardPart::small(before, *changed));
            for side in 0..2 {
                sums[side] = earlier[side] - &old[side];
            }
            let new = if after.open == before.open {
                BoardPart::small(after, *changed)
            } else {
                sums.iter_mut()
                    .zip(self.parts.of(BoardPart::large(before)))
                    .for_each(|(sum, term)| *sum -= term);
                BoardPart::large(after)
            };
            sums.iter_mut().zip(self.parts.of(new)).for_each(|(sum, term)| *sum += term);
        }
        self.summed = self.frames.len();
    }
}

/// What a small board adds to the hash.
fn board_hash(bits: &Bitboard, board: usize) -> u64 {
    if bits.open >> board & 1 == 1 {
        mix_bits(BoardPart::small(bits, board).key().into())
    } else {
        (0..2).filter(|&side| bits.won[side] >> board & 1 == 1).map(|side| zobrist_key(board, side)).sum()
    }
}

impl GameTree for UltimateTree<'_> {
    const TUNING: Tuning = Tuning {
        max_depth_overrun: 72,
        futility_margin: 30,
        futility_margin_per_ply: 68,
        razor_margin_per_ply: 165,
        aspiration_window: 20,
        history_weight: 86,
    };

    fn hash(&self) -> u64 {
        let SearchFrame { bits, hash, .. } = self.frame();
        hash ^ mix_bits(u64::from(bits.playable) << 33 | (bits.mover() as u64) << 32)
    }

    fn play(&mut self, square: u16) {
        let SearchFrame { mut bits, mut hash, .. } = *self.frame();
        let changed = board_of(square.into());
        hash ^= board_hash(&bits, changed);
        bits.play(square);
        hash ^= board_hash(&bits, changed);
        self.frames.push(SearchFrame { bits, hash, changed });
    }

    fn undo(&mut self) {
        self.frames.pop();
        self.summed = self.summed.min(self.frames.len());
    }

    fn legal(&self) -> Vec<u16> {
        self.frame().bits.legal()
    }

    fn static_result(&self) -> StaticResult {
        let bits = &self.frame().bits;
        match bits.ending() {
            Some(Verdict::Loss) => StaticResult::Decided(loss_in(0)),
            _ if !bits.can_be_won() => StaticResult::Decided(0),
            _ if bits.winning_move().is_some() => StaticResult::Decided(win_in(1)),
            _ => StaticResult::Open,
        }
    }

    fn evaluate(&mut self) -> SearchScore {
        self.update_sums();
        let bits = &self.frames[self.summed - 1].bits;
        let (boards, turn) = (&self.sums[self.summed - 1], self.parts.of(BoardPart::turn(bits)));
        self.first_layer = (boards[bits.mover()] + &turn[bits.mover()]).relu();
        let hidden = self.network.hidden.outputs(&self.first_layer).relu();
        estimate(self.network.score.output(&hidden, 0).into())
    }

    fn add_likely_moves(&self, moves: &mut Vec<RatedMove>) -> Coverage {
        let bits = &self.frame().bits;
        let rated = |square: u16| RatedMove {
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
