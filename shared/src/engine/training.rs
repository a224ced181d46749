//! What `tictactoe-lab` needs of the search, to train its networks.

pub use crate::engine::search::{
    alpha_beta::{NAT, POINTS_PER_LOGIT, ScoredMove, SearchScore, Searcher, decided_in, expected_points},
    network::{BIAS_UNIT, WEIGHT_SHIFT},
    searcher::{search, search_with},
    weights::{Network, Weights},
};

/// The grid network's sizes and inputs.
pub mod shapes {
    pub use crate::engine::search::shapes::{
        HIDDEN, SquareView, VECTORS, WIDTH, for_other_side, is_quiet, view_of_squares,
    };
}

/// The Ultimate network's sizes and inputs.
pub mod ultimate {
    pub use crate::engine::search::ultimate::{FEATURES, HIDDEN, WIDTH, active_features};
}
