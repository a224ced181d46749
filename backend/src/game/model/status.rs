//! Where a game is in its life, how it ended, and the refusals that follow from that.

use tictactoe_shared::{
    Level, PlayError, Player,
    protocol::{ErrorCode, GameResult, Reason, Score, Status},
};

use super::state::{Ending, HostedGame};
use crate::{
    error::{Error, Result},
    id::GuestId,
};

impl HostedGame {
    pub fn status(&self) -> Status {
        if self.ending.is_some() {
            Status::Finished
        } else if self.free_seat().is_some() {
            Status::Waiting
        } else if self.position.is_over() {
            Status::Finished
        } else {
            Status::Playing
        }
    }

    /// Whether quick match is still looking for this game's second player.
    pub fn is_queued(&self) -> bool {
        self.quick_match && self.status() == Status::Waiting
    }

    pub fn is_cancelled(&self) -> bool {
        self.ending == Some(Ending::Cancelled)
    }

    /// Who is to move, while playing.
    pub fn mover(&self) -> Option<Player> {
        (self.status() == Status::Playing).then(|| self.position.turn().player)
    }

    /// The computer's level, if it is to move. Only a tournament's game is ever stored so.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.computer_at(self.mover()?)
    }

    /// Who has asked for a rematch, and is waiting for the answer.
    pub fn rematch_asker(&self) -> Option<Player> {
        match self.rematch_asked {
            [true, false] => Some(Player::One),
            [false, true] => Some(Player::Two),
            _ => None,
        }
    }

    /// The guest who waits for someone else to begin a game, and so must be present: a quick match's host, or
    /// whoever has asked for a rematch.
    pub fn waiting_guest(&self) -> Option<GuestId> {
        let player = if self.is_queued() { self.free_seat()?.other() } else { self.rematch_asker()? };
        self.guests()[player.index()]
    }

    pub fn result(&self) -> Option<GameResult> {
        let (winner, reason) = match self.ending {
            Some(Ending::Resigned { by }) => (Some(by.other()), Reason::Resigned),
            Some(Ending::Claimed { by }) => (Some(by), Reason::Claimed),
            Some(Ending::TimedOut { loser }) => (Some(loser.other()), Reason::Timeout),
            Some(Ending::Forfeited { loser }) => (Some(loser.other()), Reason::Forfeit),
            Some(Ending::Agreed) => (None, Reason::Agreed),
            Some(Ending::Aborted) => (None, Reason::Aborted),
            Some(Ending::Cancelled) => (None, Reason::Cancelled),
            None => return self.position.outcome().map(GameResult::from),
        };
        Some(GameResult { winner, reason, line: Vec::new() })
    }

    pub(super) fn score(&self) -> Score {
        let counted =
            self.result().filter(|result| !matches!(result.reason, Reason::Cancelled | Reason::Aborted));
        counted.map_or(self.earlier_score, |result| self.earlier_score.with(result.winner))
    }

    pub fn require_player(&self, guest: GuestId) -> Result<Player> {
        self.player_of(guest)
            .ok_or_else(|| Error::new(ErrorCode::NotAPlayer, "you have no seat in this game"))
    }

    pub(super) fn refuse_if_cancelled(&self) -> Result<()> {
        if self.is_cancelled() {
            return Err(Error::new(ErrorCode::GameOver, "this game was cancelled"));
        }
        Ok(())
    }

    pub(super) fn require_waiting(&self) -> Result<()> {
        self.refuse_if_cancelled()?;
        if self.status() != Status::Waiting {
            return Err(Error::new(ErrorCode::AlreadyStarted, "the other player has already joined"));
        }
        Ok(())
    }

    pub(super) fn refuse_if_waiting(&self) -> Result<()> {
        if self.status() == Status::Waiting {
            return Err(Error::new(ErrorCode::NotStarted, "the other player has not joined yet"));
        }
        Ok(())
    }

    pub(super) fn require_playing(&self) -> Result<()> {
        self.refuse_if_waiting()?;
        if self.status() == Status::Finished {
            return Err(PlayError::GameOver.into());
        }
        Ok(())
    }
}
