//! Games that the server hosts: creating one, its connection and screen, quick match, and the background watcher.

mod background;
mod commands;
mod connection;
mod game_info;
mod live_game;
mod migration;
mod moves;
mod new_game;
mod presence;
mod quick_match;
mod screen;
mod seen;
#[cfg(test)]
pub mod test_games;
mod tournament_context;
mod unsent_move;
mod waiting_stranger;

pub use self::{
    background::{BackgroundWatcher, list_item_of, provide_watched_games, use_watched_games},
    game_info::{name_of, scene_of},
    migration::migrate_legacy_moves,
    new_game::{provide_game_creator, use_game_creator},
    screen::OnlineGameScreen,
    tournament_context::TournamentContext,
    waiting_stranger::WaitingStrangerOnHome,
};
