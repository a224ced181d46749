//! Why something was refused. The server's refusals are told by their code, never by their wording.

use tictactoe_shared::{
    Name, NameError, PlayError, Rules,
    coordinates::name_of,
    protocol::{
        ErrorCode, SAVES_PER_GUEST,
        endpoints::{ASK_REMATCH, CREATE_GAME, CREATE_GUEST, CREATE_SAVE, MAKE_OFFER, QUICK_MATCH},
    },
};

use crate::{
    api::{Failure, Refusal},
    games::Obstacle,
    text::{Message, t},
};

impl From<Obstacle> for Message {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::NotStarted => t!(error_not_started),
            Obstacle::GameOver => t!(error_game_over),
            Obstacle::Watching => t!(error_watching),
            Obstacle::NotYourTurn => t!(error_not_your_turn),
        }
    }
}

/// Why a move is refused, with its square as people see it on this board.
pub fn illegal_move(rules: Rules, error: PlayError) -> Message {
    match error {
        PlayError::SquareTaken(square) => t!(error_square_taken, square = name_of(rules, square)),
        PlayError::WrongBoard(square) => t!(error_wrong_board, square = name_of(rules, square)),
        _ => error.into(),
    }
}

/// With its square as a number, as bots and save files have it.
impl From<PlayError> for Message {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::GameOver => t!(error_game_over),
            PlayError::NoSuchSquare { number, squares } => t!(error_no_such_square, number, squares),
            PlayError::SquareTaken(square) => t!(error_square_taken, square),
            PlayError::WrongBoard(square) => t!(error_wrong_board, square),
            _ => t!(error_illegal_move),
        }
    }
}

impl From<NameError> for Message {
    fn from(error: NameError) -> Self {
        match error {
            NameError::TooLong(length) => t!(error_name_too_long, most = Name::MAX_CHARACTERS, length),
            NameError::Control(control) => {
                t!(error_name_control, character = format!("U+{:04X}", u32::from(control)))
            }
            _ => t!(error_name_blank),
        }
    }
}

impl From<Failure> for Message {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused(refusal) => refusal.into(),
            Failure::Unreachable => t!(error_unreachable),
            Failure::Unreadable => t!(error_unreadable),
        }
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        match refusal.problem.code {
            ErrorCode::Unauthorized => t!(error_unauthorized),
            ErrorCode::SignedOut => t!(error_signed_out),
            ErrorCode::NotAPlayer => t!(error_not_a_player),
            ErrorCode::NotFound => what_is_missing(&refusal),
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
            ErrorCode::TooEarly if refusal.is_from(MAKE_OFFER) => t!(error_move_before_asking),
            ErrorCode::TooEarly => t!(error_too_early),
            ErrorCode::NoOffer => t!(error_no_offer),
            ErrorCode::OfferOpen => t!(error_offer_open),
            ErrorCode::TooManyOffers => t!(error_too_many_offers),
            ErrorCode::TurnedOff => t!(error_turned_off),
            ErrorCode::TooManySaves => t!(error_too_many_saves, most = SAVES_PER_GUEST),
            ErrorCode::RateLimited => what_is_too_much(&refusal),
            ErrorCode::Internal => t!(error_internal),
            ErrorCode::Unavailable => t!(error_unavailable),
            // The page checks what it sends, so the rest come only from a server of another version.
            _ => t!(error_other, detail = refusal.problem.detail),
        }
    }
}

fn what_is_missing(refusal: &Refusal) -> Message {
    if refusal.is_from(CREATE_GUEST) { t!(error_no_such_transfer) } else { t!(error_no_such_game) }
}

fn what_is_too_much(refusal: &Refusal) -> Message {
    let seconds = refusal.retry_after_seconds.unwrap_or(1);
    if refusal.is_from(CREATE_GUEST) {
        t!(error_too_many_guests, seconds)
    } else if refusal.is_from(CREATE_GAME) || refusal.is_from(QUICK_MATCH) || refusal.is_from(ASK_REMATCH) {
        t!(error_too_many_games, seconds)
    } else if refusal.is_from(CREATE_SAVE) {
        t!(error_too_many_uploads, seconds)
    } else {
        t!(error_too_many_requests, seconds)
    }
}
