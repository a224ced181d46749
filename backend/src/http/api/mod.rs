//! Every route under `/api/v1`. Each is registered together with its OpenAPI description.

mod analysis;
mod class;
mod download;
mod extract;
mod forgetting;
mod game;
mod guest;
mod json_text;
mod lists;
mod openapi;
mod qr_code;
mod quick_match;
mod saves;
mod socket;
mod spreadsheet;
mod token_watch;
mod tournament;

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    http::{HeaderName, header},
    middleware::from_fn_with_state,
    routing::get,
};
use tictactoe_shared::protocol::{ErrorCode, endpoints};
use tower_http::cors::{Any, CorsLayer};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{app::App, problem::wrong_method};
use crate::error::Error;

pub fn router(app: &Arc<App>) -> Router<Arc<App>> {
    let (router, description) = OpenApiRouter::with_openapi(openapi::outline())
        .routes(routes!(guest::guests::create_guest))
        .routes(routes!(guest::guests::get_profile, guest::guests::forget_guest))
        .routes(routes!(guest::guests::sign_out))
        .routes(routes!(guest::guests::create_card))
        .routes(routes!(guest::guests::add_dependent))
        .routes(routes!(guest::progress::get_progress, guest::progress::merge_progress))
        .routes(routes!(guest::open_games::get_open_games))
        .routes(routes!(guest::socket::open_guest_socket))
        .routes(routes!(guest::guests::create_transfer))
        .routes(routes!(game::games::create_game, game::games::list_games))
        .routes(routes!(game::games::get_game))
        .routes(routes!(game::games::get_game_as_save))
        .routes(routes!(game::games::get_invite_qr_code))
        .routes(routes!(game::commands::join_game))
        .routes(routes!(game::commands::cancel_game))
        .routes(routes!(game::commands::set_clock))
        .routes(routes!(game::commands::set_name))
        .routes(routes!(game::commands::play_move))
        .routes(routes!(game::commands::resign_game))
        .routes(routes!(game::commands::claim_win))
        .routes(routes!(game::commands::ask_rematch))
        .routes(routes!(game::commands::react))
        .routes(routes!(game::offers::make_offer, game::offers::end_offer))
        .routes(routes!(game::offers::accept_offer))
        .routes(routes!(quick_match::quick_match, quick_match::leave_quick_match))
        .routes(routes!(quick_match::get_quick_match_queue))
        .routes(routes!(quick_match::requeue_game))
        .routes(routes!(game::socket::open_socket))
        .routes(routes!(tournament::create::create_tournament, tournament::create::list_tournaments))
        .routes(routes!(tournament::read::get_tournament, tournament::commands::delete_tournament))
        .routes(routes!(tournament::socket::open_tournament_socket))
        .routes(routes!(tournament::read::get_tournament_qr_code))
        .routes(routes!(tournament::read::list_tournament_games))
        .routes(routes!(tournament::downloads::get_report))
        .routes(routes!(tournament::downloads::get_standings_csv))
        .routes(routes!(tournament::downloads::get_games_csv))
        .routes(routes!(tournament::entrants::join_tournament))
        .routes(routes!(tournament::entrants::leave_tournament))
        .routes(routes!(tournament::commands::start_tournament))
        .routes(routes!(tournament::commands::finish_tournament))
        .routes(routes!(tournament::commands::run_tournament_again))
        .routes(routes!(tournament::entrants::enter_computer))
        .routes(routes!(tournament::entrants::set_entries))
        .routes(routes!(tournament::entrants::rename_entrant, tournament::entrants::remove_entrant))
        .routes(routes!(tournament::commands::prolong_wait, tournament::commands::end_wait))
        .routes(routes!(class::classes::create_class, class::classes::list_classes))
        .routes(routes!(
            class::classes::get_class,
            class::classes::change_class,
            class::classes::delete_class
        ))
        .routes(routes!(class::classes::get_class_standings))
        .routes(routes!(class::report::get_class_report))
        .routes(routes!(class::pupils::add_pupils))
        .routes(routes!(class::pupils::join_class))
        .routes(routes!(class::pupils::rename_pupil, class::pupils::remove_pupil))
        .routes(routes!(class::pupils::replace_pupil_card))
        .routes(routes!(class::pupils::list_pupil_games))
        .routes(routes!(class::work::list_work, class::work::store_work))
        .routes(routes!(saves::create_save, saves::list_saves))
        .routes(routes!(saves::get_save, saves::replace_save, saves::delete_save))
        .routes(routes!(analysis::analyse_position))
        .split_for_parts();

    // A token counts only in its header, never in a cookie, so any origin may call.
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods(Any)
        .allow_headers([
            header::AUTHORIZATION,
            header::CONTENT_TYPE,
            HeaderName::from_static(endpoints::PRESENT_HEADER),
        ])
        .expose_headers([header::RETRY_AFTER, HeaderName::from_static(endpoints::SERVER_TIME_HEADER)])
        .max_age(Duration::from_secs(2 * 60 * 60));
    router
        .merge(openapi::router(description, app.sub_path()))
        .fallback(async || {
            Error::new(ErrorCode::NotFound, "there is no such route; /api/v1/openapi.json lists them")
        })
        .method_not_allowed_fallback(wrong_method)
        .layer((
            cors,
            from_fn_with_state(app.clone(), game::arrival::note_arrival_of_move),
            from_fn_with_state(app.clone(), extract::authenticate_request),
        ))
        .route(endpoints::GET_SESSION.path, get(guest::session::get_session).put(guest::session::put_session))
}
