//! Principal-variation search that looks further down a line the likelier its moves are.
//!
//! Depth is not counted in plies. Each move costs some, by how improbable the tree finds it, so a forced
//! sequence is followed far and an odd move hardly at all. That never makes a proof unsound: a position is
//! called lost only once every move in it has been refuted.

mod history;
mod move_ordering;
mod node;
mod root;
mod score;
mod transposition;
mod tree;

pub(crate) use self::{
    node::AlphaBeta,
    score::{estimate, loss_in, win_in},
    tree::{Coverage, GameTree, RatedMove, StaticResult, Tuning},
};
pub use self::{
    root::{ScoredMove, Searcher},
    score::{NAT, POINTS_PER_LOGIT, SearchScore, decided_in, expected_points},
};

/// How much further a line is looked at. An expected move costs about [`PLY`].
type Depth = i32;
const PLY: Depth = 64;
