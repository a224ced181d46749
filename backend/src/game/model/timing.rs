//! When a game's turn or its invite runs out, and how the turn passes.

use std::time::Duration;

use tictactoe_shared::{PlayError, Player, Square, protocol::Status};

use super::{
    context::{GameContext, Policy},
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
        let mover = self.mover().filter(|&mover| self.computer_at(mover).is_none())?;
        Some(self.turn_began + self.clock?.turn_limit(mover)?)
    }

    pub fn is_out_of_time(&self, time: PlayTime) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= time)
    }

    /// The time of day at which this turn runs out, by the clock or else for a claim. An outage moves it.
    pub fn turn_ends_at(&self, policy: Policy, now: Moment) -> Option<Time> {
        self.turn_end(policy, now).map(|end| now.time_of(end))
    }

    /// An outage starts a turn without a clock again.
    pub fn turn_start(&self, now: Moment) -> PlayTime {
        if self.clock.is_some() { self.turn_began } else { self.turn_began.max(now.paused_at) }
    }

    fn turn_end(&self, policy: Policy, now: Moment) -> Option<PlayTime> {
        if self.clock.is_some() {
            return self.deadline();
        }
        let between_people = self.guests().iter().all(Option::is_some);
        let after = policy.claim_after.filter(|_| between_people && self.status() == Status::Playing)?;
        Some(self.turn_start(now) + after)
    }

    /// How much this turn must gain to last `grace` from now, if it still ran when a move `arrived`.
    pub(super) fn shortfall(
        &self,
        arrived: PlayTime,
        grace: Duration,
        context: GameContext,
    ) -> Option<Duration> {
        let end = self.turn_end(context.policy, context.now).filter(|&end| arrived < end)?;
        let missing_ms = (context.now.time + grace).0.saturating_sub(context.now.time_of(end).0);
        missing_ms.try_into().ok().filter(|&missing_ms| missing_ms > 0).map(Duration::from_millis)
    }

    pub(super) fn extend_turn(&mut self, arrived: PlayTime, grace: Duration, context: GameContext) {
        let shortfall = self.shortfall(arrived, grace, context).unwrap_or_default();
        self.turn_began = self.turn_start(context.now) + shortfall;
    }

    /// Adds the computer's move to the change that it answers. Nobody is charged for the time of its search.
    pub fn add_reply(&mut self, square: Square, now: Moment) -> Result<(), PlayError> {
        self.position.play(square)?;
        self.begin_turn(now);
        Ok(())
    }

    pub(super) fn begin_turn(&mut self, now: Moment) {
        self.turn_began = now.play_time();
    }

    /// Charges the player to move for their turn up to this time.
    pub(super) fn charge_turn(&mut self, until: PlayTime) {
        if let (Some(mover), Some(clock)) = (self.mover(), &mut self.clock) {
            clock.charge(mover, until.milliseconds_since(self.turn_began));
        }
    }

    pub(super) fn end(&mut self, ending: Ending, now: Moment) {
        self.charge_turn(now.play_time());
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
