//! Tournaments: their requests and connection, the form that creates one, and their screens.

mod api;
mod connection;
mod earlier_runs;
mod hosted_list;
mod live_tournament;
mod real_names;
mod screen;
mod setup;
#[cfg(test)]
mod test_tournaments;
mod wording;

pub use self::{
    api::start_for_class,
    hosted_list::TournamentLink,
    screen::TournamentScreen,
    setup::RunTournament,
    wording::{error_message, place},
};
