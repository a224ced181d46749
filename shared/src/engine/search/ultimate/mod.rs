//! Search in Ultimate.

mod bitboard;
mod features;
mod network;
mod nine;
mod tree;

pub(crate) use self::{bitboard::Bitboard, network::RULE_OF_THUMB, tree::UltimateTree};
pub use self::{
    features::{FEATURES, active_features},
    network::{HIDDEN, UltimateNetwork, WIDTH},
};
