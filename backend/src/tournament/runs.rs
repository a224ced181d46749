//! The host's commands that reach beyond one tournament, to its other runs.
//!
//! Each changes the others first, so that a caller whose request fails can send it again.

use tictactoe_shared::{Name, protocol::ErrorCode};

use super::{
    handle::TournamentHandle,
    model::{HostedTournament, TournamentCommand},
    registry::TournamentRegistry,
};
use crate::{error::Result, id::GuestId};

/// A ban adds a row to a run that its guest never entered, so it reaches only this many of the newest of those.
const MAX_UNENTERED_RUNS: usize = 10;

impl TournamentRegistry {
    pub async fn remove_entrant(
        &self,
        handle: &TournamentHandle,
        caller: GuestId,
        number: u32,
    ) -> Result<()> {
        let latest = &handle.latest()?.tournament;
        if let Some(ban) = latest.ban_of(number) {
            self.send_to_other_runs(latest, caller, ban.guest, |_| Some(TournamentCommand::Ban(ban))).await?;
        }
        handle.send(caller, TournamentCommand::Remove(number)).await?;
        self.services().store.purge_wal().await;
        Ok(())
    }

    pub async fn rename_entrant(
        &self,
        handle: &TournamentHandle,
        caller: GuestId,
        number: u32,
        name: Option<Name>,
    ) -> Result<()> {
        let latest = &handle.latest()?.tournament;
        let rename = |number| TournamentCommand::Rename(number, name.clone());
        if let Some((guest, _)) = latest.numbers().find(|&(_, own)| own == number) {
            self.send_to_other_runs(latest, caller, guest, |number| number.map(rename)).await?;
        }
        handle.send(caller, rename(number)).await?;
        self.services().store.purge_wal().await;
        Ok(())
    }

    /// Whoever still follows the run before it loses the link to it at once.
    pub async fn delete(&self, handle: &TournamentHandle, caller: GuestId) -> Result<()> {
        let id = handle.latest()?.tournament.id();
        handle.send(caller, TournamentCommand::Delete).await?;
        if let Some(earlier) = self.services().store.run_before(id).await? {
            // The next request for it makes up for a failure.
            let _ = self.up_to_date(earlier).await;
        }
        Ok(())
    }

    /// `command` is given the guest's number in each run, if they have entered it.
    async fn send_to_other_runs(
        &self,
        tournament: &HostedTournament,
        caller: GuestId,
        guest: GuestId,
        command: impl Fn(Option<u32>) -> Option<TournamentCommand>,
    ) -> Result<()> {
        if tournament.host() != Some(caller) {
            return Ok(());
        }
        let runs = self.services().store.other_runs(tournament, guest).await?;
        for (index, (id, number)) in runs.into_iter().enumerate() {
            let Some(command) = command(number).filter(|_| number.is_some() || index < MAX_UNENTERED_RUNS)
            else {
                continue;
            };
            // Any other refusal is that run's alone, or will come from this tournament too.
            if let Err(error) = async { self.handle(id).await?.send(caller, command).await }.await
                && error.code() == ErrorCode::Unavailable
            {
                return Err(error);
            }
        }
        Ok(())
    }
}
