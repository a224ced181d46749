#![allow(missing_docs, reason = "a field or variant is documented only where its name does not say enough")]

use crate::{
    Name,
    protocol::{OfferKind, Proposal, ReactionKind, TimeControl},
};

/// What a guest can ask of an online game, whether by request or by socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Join {
        name: Option<Name>,
    },
    Cancel,
    /// Changes the clock of an invite.
    SetClock(TimeControl),
    /// Changes the name of an invite's host. `None` is the default name.
    SetName(Option<Name>),
    /// `ply` is the number of moves before this one. With it and `takebacks`, a move is safe to send twice.
    Move {
        square: i64,
        ply: Option<u32>,
        takebacks: Option<u32>,
    },
    Resign,
    Claim,
    Rematch,
    /// With `takebacks`, a request for a takeback is safe to send twice.
    Offer {
        kind: OfferKind,
        takebacks: Option<u32>,
    },
    AcceptOffer(OfferKind),
    /// Withdraws or declines an offer, or a request for a rematch. `None` is whichever is open.
    EndOffer(Option<Proposal>),
    React(ReactionKind),
}
