//! A module for each screen, and for the few parts that several screens share.

mod analysis;
mod devices;
mod errand;
mod game_link;
mod history;
mod home;
mod learn;
mod local_game;
mod not_found;
mod online;
mod paged;
mod privacy;
mod puzzles;
mod resume;
mod saves;
mod server_clock;
mod summary;
mod tournament;
mod workshop;

pub use analysis::AnalysisScreen;
pub use devices::Devices;
pub use history::History;
pub use home::{Home, fetch_parts_of_home};
pub use learn::Learn;
pub use local_game::LocalGameScreen;
pub use not_found::NotFound;
pub use online::OnlineGameScreen;
pub use privacy::Privacy;
pub use puzzles::Puzzles;
pub use saves::Saves;
pub use tournament::{RunTournament, TournamentScreen};
pub use workshop::Workshop;
