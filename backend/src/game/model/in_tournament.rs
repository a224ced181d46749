//! How a tournament's game differs from any other.

use tictactoe_shared::{
    Player,
    protocol::{ErrorCode, Reason},
};

use super::state::{Ending, HostedGame, TournamentLink};
use crate::{
    error::{Error, Result},
    time::Moment,
};

impl HostedGame {
    pub fn for_tournament(self, link: TournamentLink) -> Self {
        Self { tournament: Some(link), ..self }
    }

    /// The game, over before it began because a player is not there. With no `loser`, neither is.
    pub fn forfeited(self, loser: Option<Player>) -> Self {
        Self { ending: Some(loser.map_or(Ending::Aborted, |loser| Ending::TimedOut { loser })), ..self }
    }

    pub fn tournament(&self) -> Option<TournamentLink> {
        self.tournament
    }

    pub fn loser_on_time(&self) -> Option<Player> {
        self.result().filter(|result| result.reason == Reason::Timeout)?.winner.map(Player::other)
    }

    /// Who ran out of time before their first move.
    pub fn missed_by(&self) -> Option<Player> {
        self.loser_on_time().filter(|&loser| !self.has_moved(loser))
    }

    /// A clock that has run out has decided the game already.
    pub(super) fn stop(&mut self, loser: Option<Player>, now: Moment) {
        if self.is_out_of_time(now.play_time()) {
            self.end_by_time(now);
        } else {
            self.end(loser.map_or(Ending::Aborted, |by| Ending::Resigned { by }), now);
        }
    }

    pub(super) fn refuse_in_tournament(&self, what: &str) -> Result<()> {
        if self.tournament.is_some() {
            return Err(Error::new(ErrorCode::InTournament, format!("a tournament's games have no {what}")));
        }
        Ok(())
    }
}
