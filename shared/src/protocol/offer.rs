use serde::{Deserialize, Serialize};

use crate::Player;

/// What one player has proposed, and the other may accept. A move ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Offer {
    /// What is proposed.
    pub kind: OfferKind,
    /// Who proposes it.
    pub by: Player,
}

/// What an offer proposes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    /// To end the game as a draw.
    Draw,
    /// To return to before the asker's last move.
    Takeback,
}

/// Anything that waits for the other player's consent: an offer, or a request for a rematch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    /// An offer of a draw.
    Draw,
    /// A request for a takeback.
    Takeback,
    /// A request for a rematch.
    Rematch,
}

impl From<OfferKind> for Proposal {
    fn from(kind: OfferKind) -> Self {
        match kind {
            OfferKind::Draw => Self::Draw,
            OfferKind::Takeback => Self::Takeback,
        }
    }
}
