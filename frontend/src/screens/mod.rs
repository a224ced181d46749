//! One module for each screen.

mod devices;
mod local;
mod menu;
mod my_games;
mod new_game;
mod not_found;
mod online;
mod paged;
mod saves;

pub use devices::Devices;
pub use local::LocalGameScreen;
pub use menu::Menu;
pub use new_game::NewGame;
pub use not_found::NotFound;
pub use online::OnlineGameScreen;
pub use saves::Saves;
