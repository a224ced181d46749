//! How a tournament's game differs from any other.

use tictactoe_shared::{
    Contestant, Name, Player,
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
        Self { ending: Some(loser.map_or(Ending::Aborted, |loser| Ending::Forfeited { loser })), ..self }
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

    /// Whether each player has made a move. The computer's count too, and those of a fair start do not.
    pub fn who_has_moved(&self) -> [bool; 2] {
        let mut has_moved = [false; 2];
        for ply in self.given_moves as usize..self.position.moves().len() {
            has_moved[self.position.start().turn_at(ply).player.index()] = true;
        }
        has_moved
    }

    /// This entrant's side, if it shows another name. The computer, and a guest who is forgotten, keep theirs.
    pub(super) fn side_to_rename(&self, entrant: u32, name: Option<&Name>) -> Option<Player> {
        let entrants = self.tournament?.entrants;
        let player = Player::BOTH.into_iter().find(|player| entrants[player.index()] == entrant)?;
        let occupant = self.occupant(player).filter(|occupant| occupant.guest.is_some())?;
        (occupant.contestant != Contestant::person(player, name.cloned())).then_some(player)
    }

    pub(super) fn rename(&mut self, entrant: u32, name: Option<&Name>) {
        if let Some(player) = self.side_to_rename(entrant, name)
            && let Some(occupant) = &mut self.seats[player.index()]
        {
            occupant.contestant = Contestant::person(player, name.cloned());
        }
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
