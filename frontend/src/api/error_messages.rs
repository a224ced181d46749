//! The message for each failed request. It goes by the server's error code, never by its wording.

use tictactoe_shared::protocol::{
    ErrorCode, SAVES_PER_GUEST,
    endpoints::{ASK_REMATCH, CREATE_GAME, CREATE_GUEST, CREATE_SAVE, MAKE_OFFER, QUICK_MATCH},
};

use super::error::{ApiError, ErrorResponse};
use crate::i18n::{Message, t};

impl From<ApiError> for Message {
    fn from(error: ApiError) -> Self {
        match error {
            ApiError::Refused(response) => response.into(),
            ApiError::Unreachable => t!(error_unreachable),
            ApiError::Unreadable => t!(error_unreadable),
        }
    }
}

impl From<ErrorResponse> for Message {
    fn from(response: ErrorResponse) -> Self {
        match response.problem.code {
            ErrorCode::Unauthorized => t!(error_unauthorized),
            ErrorCode::SignedOut => t!(error_signed_out),
            ErrorCode::NotAPlayer => t!(error_not_a_player),
            ErrorCode::NotFound => not_found_message(&response),
            ErrorCode::SquareTaken | ErrorCode::WrongBoard | ErrorCode::NoSuchSquare => {
                t!(error_illegal_move)
            }
            ErrorCode::NotYourTurn => t!(error_not_your_turn),
            ErrorCode::StaleMove => t!(error_stale_move),
            ErrorCode::NotStarted => t!(error_not_started),
            ErrorCode::AlreadyStarted => t!(error_already_started),
            ErrorCode::NotFinished => t!(error_not_finished),
            ErrorCode::GameOver => t!(error_game_over),
            ErrorCode::GameFull => t!(error_game_full),
            ErrorCode::TooEarly if response.is_from(MAKE_OFFER) => t!(error_move_before_asking),
            ErrorCode::TooEarly => t!(error_too_early),
            ErrorCode::NoOffer => t!(error_no_offer),
            ErrorCode::OfferOpen => t!(error_offer_open),
            ErrorCode::TooManyOffers => t!(error_too_many_offers),
            ErrorCode::TurnedOff => t!(error_turned_off),
            ErrorCode::TooManySaves => t!(error_too_many_saves, most = SAVES_PER_GUEST),
            ErrorCode::RateLimited => rate_limit_message(&response),
            ErrorCode::Internal => t!(error_internal),
            ErrorCode::Unavailable => t!(error_unavailable),
            // The page checks what it sends, so the rest come only from a later server.
            _ => t!(error_other, detail = response.problem.detail),
        }
    }
}

fn not_found_message(response: &ErrorResponse) -> Message {
    if response.is_from(CREATE_GUEST) { t!(error_no_such_transfer) } else { t!(error_no_such_game) }
}

fn rate_limit_message(response: &ErrorResponse) -> Message {
    let seconds = response.retry_after_seconds.unwrap_or(1);
    if response.is_from(CREATE_GUEST) {
        t!(error_too_many_guests, seconds)
    } else if response.is_from(CREATE_GAME) || response.is_from(QUICK_MATCH) || response.is_from(ASK_REMATCH)
    {
        t!(error_too_many_games, seconds)
    } else if response.is_from(CREATE_SAVE) {
        t!(error_too_many_uploads, seconds)
    } else {
        t!(error_too_many_requests, seconds)
    }
}

#[cfg(test)]
mod tests {
    use tictactoe_shared::protocol::endpoints::{CLAIM_WIN, Endpoint};

    use super::*;

    #[track_caller]
    fn check<Body, Answer>(endpoint: Endpoint<Body, Answer>, code: ErrorCode, expected: &str) {
        assert_eq!(Message::from(ApiError::refused(endpoint, code)).to_string(), expected);
    }

    #[test]
    fn a_rate_limit_says_what_there_was_too_much_of() {
        let limit = |what| format!("Too many {what} from your network address; try again in 7 s.");
        check(CREATE_GUEST, ErrorCode::RateLimited, &limit("new guests"));
        check(CREATE_GAME, ErrorCode::RateLimited, &limit("new games"));
        check(QUICK_MATCH, ErrorCode::RateLimited, &limit("new games"));
        check(ASK_REMATCH, ErrorCode::RateLimited, &limit("new games"));
        check(CREATE_SAVE, ErrorCode::RateLimited, &limit("saves"));
        check(MAKE_OFFER, ErrorCode::RateLimited, &limit("requests"));
    }

    #[test]
    fn the_endpoint_decides_what_a_code_means() {
        check(MAKE_OFFER, ErrorCode::TooEarly, "Make a move before you ask again.");
        check(CLAIM_WIN, ErrorCode::TooEarly, "You cannot claim the win yet.");
        check(CREATE_GUEST, ErrorCode::NotFound, "This code is mistyped, used or over 10 minutes old.");
    }

    #[test]
    fn only_an_unknown_code_shows_the_servers_own_words() {
        check(MAKE_OFFER, ErrorCode::TooManyOffers, "You have asked for that as often as one game allows.");
        check(MAKE_OFFER, ErrorCode::Unknown, "The server refused this: other words.");
    }
}
