use serde::{Deserialize, Serialize};

/// A refusal: a code for programs, and the cause for people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[error("{detail}")]
pub struct Problem {
    /// Stays the same from release to release.
    pub code: ErrorCode,
    /// Names the cause. Its wording may change.
    pub detail: String,
}

/// The kind of a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    /// The request cannot be read.
    BadRequest,
    /// The token is missing or unknown.
    Unauthorized,
    /// The caller has no seat in this game.
    NotAPlayer,
    /// There is no such game, save, tournament, class or route.
    NotFound,
    /// The route takes other methods.
    MethodNotAllowed,
    /// The square has a mark.
    SquareTaken,
    /// In Ultimate, the square is on a board that may not be played now.
    WrongBoard,
    /// The other player is to move.
    NotYourTurn,
    /// The move's `ply` or `takebacks` is not the game's.
    StaleMove,
    /// A seat is still free.
    NotStarted,
    /// Both seats are taken, so the game cannot be cancelled.
    AlreadyStarted,
    /// The game has no result yet.
    NotFinished,
    /// The game has ended.
    GameOver,
    /// Both seats are taken.
    GameFull,
    /// The win cannot be claimed yet, or the offer has to wait for a move.
    TooEarly,
    /// The guest has as many saves as allowed.
    TooManySaves,
    /// The body is past its limit.
    TooLarge,
    /// The board has no such square.
    NoSuchSquare,
    /// The rules describe no game.
    InvalidRules,
    /// The save describes no position.
    InvalidSave,
    /// The name breaks the rule for names.
    InvalidName,
    /// The caller must slow down.
    RateLimited,
    /// The server has a fault.
    Internal,
    /// The server cannot do this just now. Try again.
    Unavailable,
    /// The token has been signed out.
    SignedOut,
    /// The other player has no such offer open.
    NoOffer,
    /// Another offer is open, and has to be answered or withdrawn first.
    OfferOpen,
    /// The caller has made this offer as often as allowed.
    TooManyOffers,
    /// The clock describes no time limit that the server keeps.
    InvalidClock,
    /// This server's operator has turned the feature off.
    TurnedOff,
    /// Only the tournament's host may do this.
    NotTheHost,
    /// The host has removed the caller from this tournament.
    Removed,
    /// The tournament has as many entrants, or computers, as it may.
    TournamentFull,
    /// The tournament has finished.
    TournamentOver,
    /// A tournament's games have no takebacks and no rematches.
    InTournament,
    /// The tournament's `minutes` or `games` is out of range.
    InvalidTournament,
    /// The host has closed the tournament's entries.
    EntriesClosed,
    /// Only the class's teacher may do this.
    NotTheTeacher,
    /// Only the class's pupils may do this, or only the one that it is about.
    NotAPupil,
    /// The class has as many pupils as it may.
    ClassFull,
    /// The class is not open, so only its teacher can add a pupil.
    ClassClosed,
    /// The guest teaches as many classes as allowed.
    TooManyClasses,
    /// A code from a later version.
    #[serde(other)]
    Unknown,
}

impl ErrorCode {
    /// Whether the same request may work later.
    pub const fn is_retryable(self) -> bool {
        matches!(self, Self::RateLimited | Self::Unavailable | Self::Internal)
    }
}
