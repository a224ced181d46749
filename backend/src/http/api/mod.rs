//! Every route under `/api/v1`. Each is registered together with its OpenAPI description.

mod analysis;
mod body;
mod caller;
mod commands;
mod game_socket;
mod games;
mod guest_socket;
mod guests;
mod lists;
mod login;
mod long_poll;
mod offers;
mod open_games;
mod openapi;
mod params;
mod qr_code;
mod quick_match;
mod saves;
mod time_control;
mod tournaments;

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    http::{HeaderName, header},
    middleware::from_fn_with_state,
};
use tictactoe_shared::protocol::{ErrorCode, endpoints};
use tower_http::cors::{Any, CorsLayer};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{app::App, problem::wrong_method};
use crate::error::Error;

pub fn router(app: &Arc<App>) -> Router<Arc<App>> {
    let (router, description) = OpenApiRouter::with_openapi(openapi::outline())
        .routes(routes!(guests::create_guest))
        .routes(routes!(guests::get_profile, guests::forget_guest))
        .routes(routes!(guests::sign_out))
        .routes(routes!(open_games::get_open_games))
        .routes(routes!(guest_socket::open_guest_socket))
        .routes(routes!(guests::create_transfer))
        .routes(routes!(games::create_game, games::list_games))
        .routes(routes!(games::get_game))
        .routes(routes!(games::get_game_as_save))
        .routes(routes!(games::get_invite_qr_code))
        .routes(routes!(commands::join_game))
        .routes(routes!(commands::cancel_game))
        .routes(routes!(commands::set_clock))
        .routes(routes!(commands::set_name))
        .routes(routes!(commands::play_move))
        .routes(routes!(commands::resign_game))
        .routes(routes!(commands::claim_win))
        .routes(routes!(commands::ask_rematch))
        .routes(routes!(offers::make_offer, offers::end_offer))
        .routes(routes!(offers::accept_offer))
        .routes(routes!(quick_match::quick_match, quick_match::leave_quick_match))
        .routes(routes!(quick_match::requeue_game))
        .routes(routes!(game_socket::open_socket))
        .routes(routes!(tournaments::hosting::create_tournament, tournaments::hosting::list_tournaments))
        .routes(routes!(tournaments::reading::get_tournament, tournaments::commands::delete_tournament))
        .routes(routes!(tournaments::socket::open_tournament_socket))
        .routes(routes!(tournaments::reading::get_tournament_qr_code))
        .routes(routes!(tournaments::reading::list_tournament_games))
        .routes(routes!(tournaments::downloads::get_standings_csv))
        .routes(routes!(tournaments::downloads::get_games_csv))
        .routes(routes!(tournaments::commands::join_tournament))
        .routes(routes!(tournaments::commands::leave_tournament))
        .routes(routes!(tournaments::commands::start_tournament))
        .routes(routes!(tournaments::commands::finish_tournament))
        .routes(routes!(tournaments::commands::run_tournament_again))
        .routes(routes!(tournaments::commands::enter_computer))
        .routes(routes!(tournaments::commands::remove_entrant))
        .routes(routes!(saves::create_save, saves::list_saves))
        .routes(routes!(saves::get_save, saves::replace_save, saves::delete_save))
        .routes(routes!(analysis::analyse_position))
        .split_for_parts();

    // Tokens travel in a header, never in a cookie, so any origin may call.
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods(Any)
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER, HeaderName::from_static(endpoints::SERVER_TIME_HEADER)])
        .max_age(Duration::from_secs(2 * 60 * 60));
    router
        .merge(openapi::router(description, app.sub_path()))
        .fallback(async || {
            Error::new(ErrorCode::NotFound, "there is no such route; /api/v1/openapi.json lists them")
        })
        .method_not_allowed_fallback(wrong_method)
        .layer((cors, from_fn_with_state(app.clone(), caller::admit)))
}
