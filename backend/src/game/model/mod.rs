//! A game that the server hosts: a position, who sits at it, and how it ended.
//!
//! Everything here is pure. Time, new ids and the computer's moves come in as arguments.

mod actions;
mod clock;
mod context;
mod generated_names;
mod in_tournament;
mod initial_position;
mod negotiation;
mod offers;
mod position_json;
mod reactions;
mod state;
mod status;
#[cfg(test)]
mod tests;
mod timing;
mod view;

pub use self::{
    actions::{GameAction, GameChange},
    context::{GameContext, Policy},
    generated_names::{MAX_PUPIL_NUMBER, generated_entrant_name, spare_name_number},
    initial_position::InitialPosition,
    state::{HostedGame, Occupant, TournamentLink},
};
