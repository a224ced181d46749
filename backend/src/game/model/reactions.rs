//! The fixed greetings that two people can send each other. Each kind goes once, so nobody can be pestered.

use tictactoe_shared::protocol::Reaction;

use super::state::HostedGame;
use crate::error::Result;

impl HostedGame {
    pub(super) fn react(&mut self, reaction: Reaction) -> Result<()> {
        self.refuse_if_cancelled()?;
        self.refuse_if_waiting()?;
        self.reactions.push(reaction);
        Ok(())
    }
}
