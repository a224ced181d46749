//! Forgets a guest. Games, standings and others' saves are other people's too, so those stay, without the guest's name.

use std::collections::HashSet;

use futures_util::{StreamExt, TryStreamExt, stream};
use tictactoe_shared::protocol::ErrorCode;

use super::tokens::Tokens;
use crate::{
    error::Result,
    game::{GameAction, GameRegistry, GameService},
    id::{Device, GuestId, Id, TokenId},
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
    /// Forgets the caller's dependents, and then the caller.
    pub async fn run(&self, Device { guest, token }: Device) -> Result<()> {
        let (mut found, mut seen, mut searched) = (vec![guest], HashSet::from([guest]), 0);
        while let Some(&next) = found.get(searched) {
            found.extend(
                self.store.dependents_of(next).await?.into_iter().filter(|&other| seen.insert(other)),
            );
            searched += 1;
        }
        // The furthest first, so that a second try still finds those who are left.
        for &dependent in found.iter().skip(1).rev() {
            self.forget_one(dependent, None).await?;
        }
        self.forget_one(guest, Some(token)).await
    }

    /// The tokens end only once the names are gone, so a caller whose request fails can send it again.
    pub(super) async fn forget_one(&self, guest: GuestId, caller: Option<TokenId>) -> Result<()> {
        self.remove_names(guest).await?;
        self.tokens.forget(guest, caller).await?;
        // Another device may have begun a game meanwhile.
        self.remove_names(guest).await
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
        // Last, since a save that arrives from now on finds the name gone from its game.
        Ok(self.store.remove_name_from_saves(guest).await?)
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
