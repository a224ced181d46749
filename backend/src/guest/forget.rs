//! Forgets a guest. Games and standings are other people's too, so those stay, without the guest's name.

use futures_util::{StreamExt, TryStreamExt, stream};
use tictactoe_shared::protocol::ErrorCode;

use super::tokens::Tokens;
use crate::{
    error::Result,
    game::{GameAction, GameRegistry, GameService},
    id::{Device, GuestId, Id},
    store::{ListRange, Store},
    time::Time,
    tournament::{TournamentCommand, TournamentRegistry},
};

const GAMES_AT_ONCE: u32 = 100;

pub struct ForgetGuest<'a> {
    pub store: &'a Store,
    pub tokens: &'a Tokens,
    pub games: &'a GameRegistry,
    pub game_service: &'a GameService,
    pub tournaments: &'a TournamentRegistry,
}

impl ForgetGuest<'_> {
    /// The tokens end only once the names are gone, so a caller whose request fails can send it again.
    pub async fn run(&self, device: Device) -> Result<()> {
        self.remove_names(device.guest).await?;
        self.tokens.forget(device).await?;
        // Another device may have begun a game meanwhile.
        self.remove_names(device.guest).await
    }

    /// Tournaments come first, since they make new games.
    async fn remove_names(&self, guest: GuestId) -> Result<()> {
        for id in self.store.tournaments_of(guest).await? {
            let forgetting =
                async { self.tournaments.handle(id).await?.send(guest, TournamentCommand::Forget).await };
            unless_unreadable(forgetting.await)?;
        }
        let mut next = Some(i64::MAX);
        while let Some(before) = next {
            let games = self
                .store
                .games_of(guest, None, ListRange { before, limit: GAMES_AT_ONCE }, Time::EPOCH)
                .await?;
            let changes = stream::iter(games.ids()).map(|id| self.forget_in_game(id, guest));
            changes.buffer_unordered(self.store.background_concurrency()).try_collect::<()>().await?;
            next = games.next;
        }
        Ok(())
    }

    async fn forget_in_game(&self, id: Id, guest: GuestId) -> Result<()> {
        let forgetting = async {
            self.game_service.apply_action(&self.games.open(id).await?, GameAction::Forget(guest)).await
        };
        unless_unreadable(forgetting.await)
    }
}

/// What is gone or damaged shows no name, and must not keep the rest from being forgotten.
fn unless_unreadable(outcome: Result<()>) -> Result<()> {
    outcome.or_else(|error| match error.code() {
        ErrorCode::NotFound | ErrorCode::Internal => Ok(()),
        _ => Err(error),
    })
}
