//! Properties of the one function that changes a tournament, over seeded histories with real games.

mod absence;
mod any_history;
mod simulation;
