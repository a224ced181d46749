//! One module for each screen.

mod devices;
mod errand;
mod local_game;
mod menu;
mod more_games;
mod my_games;
mod not_found;
mod online;
mod paged;
mod saves;
mod server_clock;
mod summary;
mod tournament;
mod workshop;

pub use devices::Devices;
pub use local_game::LocalGameScreen;
pub use menu::{Menu, fetch_my_games};
pub use more_games::MoreGames;
pub use not_found::NotFound;
pub use online::OnlineGameScreen;
pub use saves::Saves;
pub use tournament::{RunTournament, TournamentScreen};
pub use workshop::Workshop;
