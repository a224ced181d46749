//! Search in Ultimate.

mod bitboard;
mod features;
mod masks;
mod network;
mod tree;

pub(crate) use self::{bitboard::Bitboard, network::HEURISTIC_NETWORK, tree::UltimateTree};
pub use self::{
    features::{FEATURES, active_features},
    network::{HIDDEN, UltimateNetwork, WIDTH},
};
