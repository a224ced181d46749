//! Online games: the pure `model`, the `service` that applies commands to it, the `registry` of games in memory,
//! and their `sql`.

mod deadlines;
mod model;
mod open_games;
mod pending_moves;
mod registry;
mod service;
mod sql;
mod sweep;

pub use self::{
    deadlines::watch_deadlines,
    model::{
        GameAction, GameContext, HostedGame, InitialPosition, MAX_PUPIL_NUMBER, Occupant, Policy,
        TournamentLink, generated_entrant_name, spare_name_number,
    },
    open_games::{OpenGamesCache, OpenGamesSubscription},
    registry::{GameRegistry, no_such_game},
    service::{GameService, MAX_ATTEMPTS},
    sql::{GameFilter, announcement_of, decode_game, insert_statement},
    sweep::sweep,
};
