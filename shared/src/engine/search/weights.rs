//! The networks' weights, which `tictactoe-lab train` makes.

use std::sync::OnceLock;

use super::{shapes::ShapeNetwork, solver, ultimate::UltimateNetwork};
use crate::Rules;

/// A network of either kind.
#[expect(clippy::large_enum_variant, reason = "there are only four, and none is moved once it is read")]
pub enum Network {
    /// For a grid.
    Shapes(ShapeNetwork),
    /// For Ultimate.
    Ultimate(UltimateNetwork),
}

impl Network {
    /// The one that a game is searched with. `None` if it has none, or its weights are not installed yet.
    pub fn for_rules(rules: Rules) -> Option<&'static Self> {
        Weights::for_rules(rules)?.network()
    }
}

/// A file in `shared/weights`, named after the games that it is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weights {
    /// Any grid where four in a row win.
    Line4,
    /// Any grid where five in a row win.
    Line5,
    /// Any grid where six in a row win.
    Line6,
    /// Ultimate.
    Ultimate,
}

/// A file is not the weights that it should be.
#[derive(Debug, thiserror::Error)]
#[error("it has {found} bytes, and this game's weights have {expected}")]
pub struct WeightsSizeError {
    expected: usize,
    found: usize,
}

static NETWORKS: [OnceLock<Network>; 4] = [const { OnceLock::new() }; 4];

impl Weights {
    /// Every file.
    pub const ALL: [Self; 4] = [Self::Line4, Self::Line5, Self::Line6, Self::Ultimate];

    /// `None` for a game that is searched without a network.
    pub const fn for_rules(rules: Rules) -> Option<Self> {
        match rules {
            Rules::Ultimate => Some(Self::Ultimate),
            Rules::Grid(grid) => match grid.line() {
                _ if grid.is_misere() || rules.size() <= solver::MAX_FREE => None,
                4 => Some(Self::Line4),
                5 => Some(Self::Line5),
                6 => Some(Self::Line6),
                _ => None,
            },
        }
    }

    /// The weights that the game is searched with, if they are not installed yet.
    pub fn missing_for(rules: Rules) -> Option<Self> {
        Self::for_rules(rules).filter(|weights| weights.network().is_none())
    }

    /// Its name, without `.bin`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Line4 => "line-4",
            Self::Line5 => "line-5",
            Self::Line6 => "line-6",
            Self::Ultimate => "ultimate",
        }
    }

    /// The network that `bytes` describe, as the contents of this file.
    pub fn read(self, bytes: &[u8]) -> Network {
        match self {
            Self::Line4 | Self::Line5 | Self::Line6 => Network::Shapes(ShapeNetwork::from_bytes(bytes)),
            Self::Ultimate => Network::Ultimate(UltimateNetwork::from_bytes(bytes)),
        }
    }

    /// Makes every search use `bytes` as this file. It has no effect once a search has used the file.
    pub fn install(self, bytes: &[u8]) -> Result<(), WeightsSizeError> {
        let expected = match self {
            Self::Line4 | Self::Line5 | Self::Line6 => const { Self::Line5.built_in().len() },
            Self::Ultimate => const { Self::Ultimate.built_in().len() },
        };
        if bytes.len() != expected {
            return Err(WeightsSizeError { expected, found: bytes.len() });
        }
        NETWORKS[self as usize].get_or_init(|| self.read(bytes));
        Ok(())
    }

    /// `None` only in the page's worker, which has no file until it installs one.
    pub fn network(self) -> Option<&'static Network> {
        let network = &NETWORKS[self as usize];
        if cfg!(all(target_arch = "wasm32", feature = "fetched-weights")) {
            network.get()
        } else {
            Some(network.get_or_init(|| self.read(self.built_in())))
        }
    }

    const fn built_in(self) -> &'static [u8] {
        match self {
            Self::Line4 => include_bytes!("../../../weights/line-4.bin"),
            Self::Line5 => include_bytes!("../../../weights/line-5.bin"),
            Self::Line6 => include_bytes!("../../../weights/line-6.bin"),
            Self::Ultimate => include_bytes!("../../../weights/ultimate.bin"),
        }
    }
}
