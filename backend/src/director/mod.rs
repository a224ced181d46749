//! Runs the tournaments that are in use.
//!
//! Each has a [`Desk`] on this node, at which requests, sockets and the watch hand in their errands. Its clerk
//! takes all that have gathered as one change, so a crowd costs no more commits than one caller.

mod bulletin;
mod clerk;
mod desk;
mod following;
mod mistakes;
mod office;
mod registry;

pub use bulletin::Bulletin;
pub use desk::Desk;
pub use following::Following;
pub use office::Office;
pub use registry::Director;
