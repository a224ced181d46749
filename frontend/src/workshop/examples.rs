//! The bots to start from.

use crate::i18n::{Message, t};

#[derive(Clone, Copy, PartialEq)]
pub enum Example {
    Random,
    WinOrBlock,
    Minimax,
}

impl Example {
    pub const ALL: [Self; 3] = [Self::Random, Self::WinOrBlock, Self::Minimax];

    pub const fn code(self) -> &'static str {
        match self {
            Self::Random => include_str!("../../bots/random.js"),
            Self::WinOrBlock => include_str!("../../bots/win-or-block.js"),
            Self::Minimax => include_str!("../../bots/minimax.js"),
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Random => t!(bot_example_random),
            Self::WinOrBlock => t!(bot_example_win_or_block),
            Self::Minimax => t!(bot_example_minimax),
        }
    }
}
