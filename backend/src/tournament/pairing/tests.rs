//! Properties of the pairing, over seeded simulations.

mod arena;
mod round_robin;
mod simulation;
