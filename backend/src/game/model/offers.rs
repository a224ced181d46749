//! What the players have proposed to each other, and how much more each may propose.

use serde::{Deserialize, Serialize};
use tictactoe_shared::{
    Player,
    protocol::{ErrorCode, Offer, OfferKind},
};

use crate::error::{Error, Result};

/// How often in one game a player may propose the same thing in vain.
pub(super) const MAX_TRIES: u8 = 3;
/// How many of a player's requests for a rematch may lapse at no cost.
pub(super) const FREE_LAPSES: u8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Offers {
    pub open: Option<Offer>,
    /// Whose offer or request for a rematch was the last thing declined.
    pub declined: Option<Player>,
    draw: [Tries; 2],
    takeback: [Tries; 2],
    rematch: [Tries; 2],
    rematch_lapses: [u8; 2],
}

/// One player's tries at one kind of proposal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Tries {
    spent: u8,
    is_declined: bool,
}

impl Tries {
    fn give_one_back(&mut self) {
        self.spent = self.spent.saturating_sub(1);
    }
}

impl Offers {
    pub fn is_unused(&self) -> bool {
        *self == Self::default()
    }

    pub fn make(&mut self, offer: Offer) -> Result<()> {
        let tries = self.tries_at(offer);
        if tries.spent >= MAX_TRIES {
            let detail = format!("you have made this offer {MAX_TRIES} times in this game");
            return Err(Error::new(ErrorCode::TooManyOffers, detail));
        }
        if tries.is_declined {
            return Err(Error::new(ErrorCode::TooEarly, "this offer was declined, so make a move first"));
        }
        tries.spent += 1;
        (self.open, self.declined) = (Some(offer), None);
        Ok(())
    }

    pub fn accept(&mut self) {
        if let Some(offer) = self.open.take() {
            self.tries_at(offer).give_one_back();
        }
    }

    /// The asker withdraws the open offer, and the other player declines it.
    pub fn end(&mut self, player: Player) {
        if let Some(offer) = self.open.take().filter(|offer| offer.by != player) {
            self.tries_at(offer).is_declined = true;
            self.declined = Some(offer.by);
        }
    }

    /// Ends the open offer unanswered, and forgets who was last declined.
    pub fn clear(&mut self) {
        (self.open, self.declined) = (None, None);
    }

    pub fn record_move(&mut self, mover: Player) {
        self.clear();
        self.draw[mover.index()].is_declined = false;
        self.takeback[mover.index()].is_declined = false;
    }

    pub fn is_barred_from_rematch(&self, asker: Player) -> bool {
        let tries = self.rematch[asker.index()];
        tries.is_declined || tries.spent >= MAX_TRIES
    }

    pub fn ask_rematch(&mut self, asker: Player) -> Result<()> {
        let tries = &mut self.rematch[asker.index()];
        if tries.is_declined {
            return Err(Error::new(ErrorCode::TooManyOffers, "the other player has declined a rematch"));
        }
        if tries.spent >= MAX_TRIES {
            let detail = format!("you have asked for a rematch {MAX_TRIES} times");
            return Err(Error::new(ErrorCode::TooManyOffers, detail));
        }
        tries.spent += 1;
        self.declined = None;
        Ok(())
    }

    pub fn decline_rematch(&mut self, asker: Player) {
        self.rematch[asker.index()].is_declined = true;
        self.declined = Some(asker);
    }

    /// A lost connection costs no try, unless it happens again and again.
    pub fn lapse_rematch(&mut self, asker: Player) {
        let lapses = &mut self.rematch_lapses[asker.index()];
        if *lapses < FREE_LAPSES {
            *lapses += 1;
            self.rematch[asker.index()].give_one_back();
        }
    }

    fn tries_at(&mut self, offer: Offer) -> &mut Tries {
        let of_kind = if offer.kind == OfferKind::Draw { &mut self.draw } else { &mut self.takeback };
        &mut of_kind[offer.by.index()]
    }
}
