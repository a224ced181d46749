//! The computer's play and the coach's advice, both built on the searches in `search`.

mod advice;
pub(crate) mod coach;
pub(crate) mod computer;
pub(crate) mod search;
pub mod training;

pub use advice::{Advice, ComputerMove, Effort};
pub use coach::HintLine;
pub use computer::obvious_move;
pub use search::weights::Weights;
