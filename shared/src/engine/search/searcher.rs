//! Creates the search for a game, with the tree that suits its rules.

use super::{
    Budget,
    alpha_beta::{AlphaBeta, Searcher},
    shapes::ShapeTree,
    ultimate::{HEURISTIC_NETWORK, UltimateTree},
    weights::Network,
    windows::WindowTree,
};
use crate::{Position, Rules};

/// A search of `position`, with as much memory as `budget` can use.
pub fn search(position: &Position, budget: &Budget) -> Box<dyn Searcher> {
    search_with(position, Network::for_rules(position.rules()), budget.expected_steps())
}

/// A search with the given network, as training needs. Without one it uses a heuristic.
pub fn search_with<'a>(
    position: &Position,
    network: Option<&'a Network>,
    steps: u64,
) -> Box<dyn Searcher + 'a> {
    match (position.rules(), network) {
        (Rules::Grid(grid), Some(Network::Shapes(network))) => {
            Box::new(AlphaBeta::new(ShapeTree::new(grid, position, network), steps))
        }
        (Rules::Grid(grid), _) => Box::new(AlphaBeta::new(WindowTree::new(grid, position), steps)),
        (Rules::Ultimate, Some(Network::Ultimate(network))) => {
            Box::new(AlphaBeta::new(UltimateTree::new(position, network), steps))
        }
        (Rules::Ultimate, _) => {
            Box::new(AlphaBeta::new(UltimateTree::new(position, &HEURISTIC_NETWORK), steps))
        }
    }
}
