//! The one error type of requests and socket messages.

use std::{fmt::Display, time::Duration};

use tictactoe_shared::{
    NameError, PlayError, RulesError, SaveError,
    protocol::{ErrorCode, Problem},
};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug)]
pub struct Error {
    pub problem: Problem,
    pub retry_after: Option<Duration>,
}

impl Error {
    pub fn new(code: ErrorCode, detail: impl Display) -> Self {
        Self { problem: Problem { code, detail: detail.to_string() }, retry_after: None }
    }

    pub fn bad_request(detail: impl Display) -> Self {
        Self::new(ErrorCode::BadRequest, detail)
    }

    pub fn unavailable(detail: impl Display) -> Self {
        Self::new(ErrorCode::Unavailable, detail).retry_after(Duration::from_secs(1))
    }

    /// The refusal of a change that lost one race after another.
    pub fn contended() -> Self {
        Self::unavailable("too many others are changing this at once; try again")
    }

    pub fn signed_out() -> Self {
        Self::new(ErrorCode::SignedOut, "this token has been signed out; POST /guests gives a new one")
    }

    /// Logs the cause, and keeps it from the caller.
    pub fn internal(cause: impl Display) -> Self {
        tracing::error!(cause = cause.to_string(), "a request failed");
        Self::new(ErrorCode::Internal, "the server has a fault, and its log has the cause")
    }

    pub fn retry_after(self, wait: Duration) -> Self {
        Self { retry_after: Some(wait), ..self }
    }

    pub fn code(&self) -> ErrorCode {
        self.problem.code
    }
}

impl From<PlayError> for Error {
    fn from(error: PlayError) -> Self {
        let code = match error {
            PlayError::GameOver => ErrorCode::GameOver,
            PlayError::NoSuchSquare { .. } => ErrorCode::NoSuchSquare,
            PlayError::SquareTaken(_) => ErrorCode::SquareTaken,
            PlayError::WrongBoard(_) => ErrorCode::WrongBoard,
        };
        Self::new(code, error)
    }
}

impl From<NameError> for Error {
    fn from(error: NameError) -> Self {
        Self::new(ErrorCode::InvalidName, error)
    }
}

impl From<RulesError> for Error {
    fn from(error: RulesError) -> Self {
        Self::new(ErrorCode::InvalidRules, error)
    }
}

impl From<SaveError> for Error {
    fn from(error: SaveError) -> Self {
        let code = match error {
            SaveError::Name(_) => ErrorCode::InvalidName,
            _ if error.is_syntax() => ErrorCode::BadRequest,
            _ => ErrorCode::InvalidSave,
        };
        Self::new(code, format!("the save cannot be read: {error}"))
    }
}
