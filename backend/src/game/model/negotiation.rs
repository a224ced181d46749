//! What takes both players' consent: a draw, a takeback and a rematch.

use tictactoe_shared::{
    PlayError, Player, Start,
    protocol::{ErrorCode, Offer, OfferKind, Proposal, Status},
};

use super::{
    context::GameContext,
    initial_position::InitialPosition,
    state::{Ending, HostedGame},
};
use crate::{
    error::{Error, Result},
    id::Id,
    time::Moment,
};

impl HostedGame {
    pub(super) fn open_proposal(&self) -> Option<Proposal> {
        let rematch = self.rematch_asker().map(|_| Proposal::Rematch);
        self.offers.open.map(|offer| offer.kind.into()).or(rematch)
    }

    pub(super) fn make_offer(&mut self, offer: Offer, now: Moment) -> Result<()> {
        if offer.kind == OfferKind::Takeback {
            self.refuse_in_tournament("takebacks")?;
        }
        let other = offer.by.other();
        match self.offers.open {
            // Each wants a draw, and their offers have crossed.
            Some(open) if open.kind == OfferKind::Draw && offer.kind == OfferKind::Draw => {
                return self.accept_offer(offer.by, offer.kind, now);
            }
            Some(_) => {
                let detail = "another offer is open; it has to be answered or withdrawn first";
                return Err(Error::new(ErrorCode::OfferOpen, detail));
            }
            None => {}
        }
        if offer.kind == OfferKind::Takeback {
            self.ply_to_take_back(offer.by)?;
        }
        self.offers.make(offer)?;
        match (self.computer_at(other), offer.kind) {
            (Some(_), OfferKind::Takeback) => self.accept_offer(other, offer.kind, now)?,
            (Some(_), _) => self.offers.end(other),
            (None, _) => {}
        }
        Ok(())
    }

    pub(super) fn accept_offer(&mut self, player: Player, kind: OfferKind, now: Moment) -> Result<()> {
        if matches!(self.ending, Some(Ending::TimedOut { .. } | Ending::Aborted)) {
            return Err(PlayError::GameOver.into());
        }
        let asker = player.other();
        if self.offers.open != Some(Offer { kind, by: asker }) {
            return Err(Error::new(ErrorCode::NoOffer, "the other player has no such offer open"));
        }
        self.offers.accept();
        if kind == OfferKind::Takeback {
            return self.take_back(asker, now);
        }
        self.end(Ending::Agreed, now);
        Ok(())
    }

    pub(super) fn end_offer(&mut self, player: Player) {
        self.offers.end(player);
        if let Some(asker) = self.rematch_asker() {
            self.rematch_asked[asker.index()] = false;
            if asker != player {
                self.offers.decline_rematch(asker);
            }
        }
    }

    /// The ply of the player's last move, unless the game began with it.
    fn ply_to_take_back(&self, player: Player) -> Result<usize> {
        let (start, mut plies) =
            (self.position.start(), self.given_moves as usize..self.position.moves().len());
        let ply = plies.rfind(|&ply| start.turn_at(ply).player == player);
        ply.ok_or_else(|| Error::new(ErrorCode::TooEarly, "you have no move to take back"))
    }

    fn take_back(&mut self, asker: Player, now: Moment) -> Result<()> {
        let ply = self.ply_to_take_back(asker)?;
        self.charge_turn(now.play_time());
        self.begin_turn(now);
        while self.position.moves().len() > ply {
            self.position.undo();
            let player = self.position.turn().player;
            // The computer's moves earn no increment.
            if let (None, Some(clock)) = (self.computer_at(player), &mut self.clock) {
                clock.take_back_increment(player);
            }
        }
        self.takebacks += 1;
        Ok(())
    }

    pub(super) fn ask_rematch(&mut self, player: Player, new_game_id: Id) -> Result<()> {
        self.refuse_if_cancelled()?;
        self.refuse_in_tournament("rematches")?;
        if self.status() != Status::Finished {
            return Err(Error::new(ErrorCode::NotFinished, "this game is not finished yet"));
        }
        if self.rematch_asker().is_some() || self.computer_at(player.other()).is_some() {
            (self.rematch_asked, self.next_game) = ([true; 2], Some(new_game_id));
        } else {
            self.offers.ask_rematch(player)?;
            self.rematch_asked[player.index()] = true;
        }
        Ok(())
    }

    pub(super) fn lapse_rematch(&mut self) {
        if let Some(asker) = self.rematch_asker() {
            self.rematch_asked[asker.index()] = false;
            self.offers.lapse_rematch(asker);
        }
    }

    /// The next game of the series, with the context's `new_game_id`.
    pub(super) fn rematch(&self, context: GameContext) -> Self {
        let start = self.position.start();
        let (start, fair_start) =
            (Start { first: start.first.other(), ..start }, self.fair_start.map(|fair| fair.after(1)));
        let game = Self::new(
            InitialPosition::new(self.position.rules(), start, fair_start),
            self.seats.clone(),
            self.time_control(),
            context,
        );
        Self { earlier_score: self.score(), series: self.series, ..game }
    }
}
