//! Games on this device, between two people or against the computer. No server takes part.

mod challenge;
mod eviction;
mod game;
mod list_item;
mod migration;
pub mod record;
mod screen;
mod series;
mod start;
pub mod stored_games;
mod tab_sync;
#[cfg(test)]
mod test_games;
#[cfg(test)]
mod tests;

pub use self::{
    eviction::make_room, game::LocalGame, migration::migrate_legacy_games, screen::LocalGameScreen,
    start::start_local_game,
};
