//! When a game's turn or its invite runs out, and how the turn passes.

use std::time::Duration;

use tictactoe_shared::{PlayError, Player, Square, protocol::Status};

use super::{
    context::Policy,
    state::{Ending, HostedGame},
};
use crate::time::{Moment, PlayTime, Time};

const INVITE_LIFETIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);

impl HostedGame {
    /// When an invite that nobody has joined is deleted, whether or not it was cancelled.
    pub fn expires_at(&self) -> Option<Time> {
        self.free_seat().map(|_| self.updated_at + INVITE_LIFETIME)
    }

    pub fn has_expired(&self, now: Time) -> bool {
        self.expires_at().is_some_and(|expiry| expiry <= now)
    }

    /// When the clock of the player to move runs out. The computer's never does.
    pub fn deadline(&self) -> Option<PlayTime> {
        self.clock?.deadline(self.mover().filter(|&mover| self.computer_at(mover).is_none())?)
    }

    pub fn is_out_of_time(&self, now: Moment) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now.play_time())
    }

    /// The time of day at which this turn runs out, by the clock or else for a claim. An outage moves it.
    pub fn turn_ends_at(&self, policy: Policy, now: Moment) -> Option<Time> {
        if self.clock.is_some() {
            return self.deadline().map(|deadline| now.time_of(deadline));
        }
        let between_people = self.guests().iter().all(Option::is_some);
        let after = policy.claim_after.filter(|_| between_people && self.status() == Status::Playing)?;
        Some(self.turn_began_at.max(now.resumed_at) + after)
    }

    /// Adds the computer's move to the change that it answers. Nobody is charged for the time of its search.
    pub fn add_reply(&mut self, square: Square, now: Moment) -> Result<(), PlayError> {
        self.position.play(square)?;
        self.begin_turn(now);
        Ok(())
    }

    pub(super) fn begin_turn(&mut self, now: Moment) {
        self.turn_began_at = now.time;
        if let Some(clock) = &mut self.clock {
            clock.begin_turn(now.play_time());
        }
    }

    /// Charges the player to move for a turn that ends without a move.
    pub(super) fn charge_unfinished_turn(&mut self, now: Moment) {
        if let (Some(mover), Some(clock)) = (self.mover(), &mut self.clock) {
            clock.charge(mover, now.play_time());
        }
    }

    pub(super) fn end(&mut self, ending: Ending, now: Moment) {
        self.charge_unfinished_turn(now);
        self.offers.clear();
        self.ending = Some(ending);
    }

    pub(super) fn end_by_time(&mut self, now: Moment) {
        let loser = self.position.turn().player;
        let counts = self.has_moved(loser) || self.tournament.is_some();
        self.end(if counts { Ending::TimedOut { loser } } else { Ending::Aborted }, now);
    }

    pub fn has_moved(&self, player: Player) -> bool {
        self.clock.is_some_and(|clock| clock.has_moved(player))
    }
}
