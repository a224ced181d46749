//! The fixed greetings that two people can send each other. Each kind goes once, so nobody can be pestered.

use tictactoe_shared::protocol::{ErrorCode, Reaction, Status};

use super::state::HostedGame;
use crate::error::{Error, Result};

impl HostedGame {
    pub(super) fn react(&mut self, reaction: Reaction) -> Result<()> {
        self.refuse_if_cancelled()?;
        if self.status() == Status::Waiting {
            return Err(Error::new(ErrorCode::NotStarted, "the other player has not joined yet"));
        }
        self.reactions.push(reaction);
        Ok(())
    }
}
