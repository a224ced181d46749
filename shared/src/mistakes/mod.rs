//! The kinds of mistake, by which a bot's check and a tournament's report sort them.

mod counts;
mod kind;

pub use counts::MistakeCounts;
pub use kind::MistakeKind;
pub(crate) use kind::proven_mistake;
