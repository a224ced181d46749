//! Monte Carlo tree search that also proves: a node whose outcome is certain is never sampled again.

use std::cmp::Reverse;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::bitboard::{Bitboard, Move};
use crate::{
    Verdict,
    search::{Budget, prover::Walk},
};

/// The tree stops growing here, and the search goes on sampling its leaves.
const MAX_NODES: usize = 2_000_000;
const _: () = assert!(MAX_NODES * size_of::<Node>() <= 48 << 20);

/// The weight of the unknown against the known, in UCB1.
const EXPLORATION: f32 = 0.6;
/// A leaf is sampled this often before it gets children. Most leaves never are.
const VISITS_TO_EXPAND: u32 = 4;

/// A move, seen by the side that makes it.
#[derive(Clone, Copy)]
struct Node {
    /// The average score, from 0 to 1, or the exact one once it is certain.
    mean: f32,
    /// `1 / sqrt(visits)`, kept so that choosing a child takes one multiplication each.
    doubt: f32,
    visits: u32,
    first_child: u32,
    children: u8,
    /// 0 unless the outcome is certain, and then the most plies that it can take.
    certain_in: u8,
    step: Move,
}

/// How a move at the root compares with the others, from worst to best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// A slower loss is better.
    Loss { plies: u8 },
    /// A certain draw, when an open move promises more.
    DrawWhenAhead,
    /// The outcome is not certain, and the search visits the better moves more often.
    Open { visits: u32 },
    /// A certain draw, when no open move promises more.
    DrawWhenBehind,
    /// A quicker win is better.
    Win { plies: Reverse<u8> },
}

impl Node {
    /// Its doubt is so high that it is tried before any sibling is tried again.
    fn untried(step: Move) -> Self {
        Self { mean: 0.5, doubt: 1e6, visits: 0, first_child: 0, children: 0, certain_in: 0, step }
    }

    fn child_range(&self) -> std::ops::Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }

    fn is_certain(&self, verdict: Verdict) -> bool {
        self.certain_in > 0 && self.mean == verdict.score()
    }

    fn settle(&mut self, verdict: Verdict, plies: u8) {
        (self.mean, self.doubt, self.certain_in) = (verdict.score(), 0.0, plies);
    }

    /// `is_ahead` tells whether the best open move promises more than a draw.
    fn rank(&self, is_ahead: bool) -> Rank {
        match self.certain_in {
            0 => Rank::Open { visits: self.visits },
            plies if self.is_certain(Verdict::Win) => Rank::Win { plies: Reverse(plies) },
            plies if self.is_certain(Verdict::Loss) => Rank::Loss { plies },
            _ if is_ahead => Rank::DrawWhenAhead,
            _ => Rank::DrawWhenBehind,
        }
    }
}

/// Every legal square with the mover's score from 0 to 1, best first. The game must not be over.
pub(crate) fn search(root: Bitboard, budget: &mut Budget, rng: &mut impl Rng) -> Vec<(u16, f32)> {
    // Reserved whole, since growing would hold two copies for a moment. Untouched pages cost nothing.
    let mut tree = Tree { nodes: Vec::with_capacity(MAX_NODES), rng: Xoshiro256PlusPlus::from_rng(rng) };
    tree.nodes.push(Node::untried(Move::default()));
    tree.expand(0, &root);
    // Enough simulations to try each move once, however small the budget.
    let least = u32::from(tree.nodes[0].children);
    while tree.nodes[0].certain_in == 0 && (budget.step() || tree.nodes[0].visits < least) {
        tree.simulate(0, root);
    }
    let mut moves = tree.nodes[tree.nodes[0].child_range()].to_vec();
    let best_open =
        moves.iter().filter(|node| node.certain_in == 0).max_by_key(|node| node.visits).map(|node| node.mean);
    let is_ahead = best_open.is_some_and(|mean| mean > Verdict::Draw.score());
    moves.sort_by_key(|node| Reverse(node.rank(is_ahead)));
    moves.into_iter().map(|node| (node.step.index(), node.mean)).collect()
}

struct Tree {
    nodes: Vec<Node>,
    rng: Xoshiro256PlusPlus,
}

impl Tree {
    /// One simulation through `index`, whose move has been played on `board`. Gives that move's score.
    fn simulate(&mut self, index: usize, mut board: Bitboard) -> f32 {
        let node = self.nodes[index];
        if node.certain_in > 0 {
            return node.mean;
        }
        if node.children == 0 {
            if let Some(ending) = board.ending() {
                self.nodes[index].settle(ending.reversed(), 1);
            } else if board.winning_move().is_some() {
                self.nodes[index].settle(Verdict::Loss, 2);
            } else if node.visits >= VISITS_TO_EXPAND && self.nodes.len() + 81 <= MAX_NODES {
                self.expand(index, &board);
            } else {
                let score = 1.0 - board.play_out(&mut self.rng);
                return self.record(index, score);
            }
            return self.simulate(index, board);
        }
        let child = self.most_promising_child(&node);
        board.play(self.nodes[child].step);
        let score = 1.0 - self.simulate(child, board);
        self.record(index, score);
        if self.nodes[child].certain_in > 0 {
            self.settle_if_decided(index);
        }
        score
    }

    fn expand(&mut self, index: usize, board: &Bitboard) {
        let first = self.nodes.len();
        self.nodes.extend(board.moves().map(Node::untried));
        if index == 0 {
            self.nodes[first..].shuffle(&mut self.rng);
            // So that no slower win is proven first.
            if let Some(win) = self.nodes[first..]
                .iter()
                .position(|node| board.winning_move().is_some_and(|win| win.index() == node.step.index()))
            {
                self.nodes.swap(first, first + win);
            }
        }
        (self.nodes[index].first_child, self.nodes[index].children) =
            (first as u32, (self.nodes.len() - first) as u8);
    }

    fn most_promising_child(&self, parent: &Node) -> usize {
        // The integer logarithm is close enough, and much cheaper.
        let curiosity = EXPLORATION * (std::f32::consts::LN_2 * (parent.visits + 2).ilog2() as f32).sqrt();
        let (mut best, mut best_promise) = (0, -1.0);
        for (offset, child) in self.nodes[parent.child_range()].iter().enumerate() {
            let promise = child.mean + curiosity * child.doubt;
            if promise > best_promise {
                (best, best_promise) = (offset, promise);
            }
        }
        parent.first_child as usize + best
    }

    fn record(&mut self, index: usize, score: f32) -> f32 {
        let node = &mut self.nodes[index];
        node.visits += 1;
        let weight = 1.0 / node.visits as f32;
        node.mean += (score - node.mean) * weight;
        node.doubt = weight.sqrt();
        score
    }

    /// A move is lost if one reply wins, and is certain too once every reply is.
    fn settle_if_decided(&mut self, index: usize) {
        let replies = &self.nodes[self.nodes[index].child_range()];
        let (verdict, plies) = if let Some(win) = replies.iter().find(|reply| reply.is_certain(Verdict::Win))
        {
            (Verdict::Loss, win.certain_in)
        } else if replies.iter().all(|reply| reply.certain_in > 0) {
            let can_draw = replies.iter().any(|reply| reply.is_certain(Verdict::Draw));
            let verdict = if can_draw { Verdict::Draw } else { Verdict::Win };
            (verdict, replies.iter().map(|reply| reply.certain_in).max().unwrap_or_default())
        } else {
            return;
        };
        self.nodes[index].settle(verdict, plies + 1);
    }
}
