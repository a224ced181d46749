//! Forgets a guest, or a class. Games, standings and others' saves are other people's too, so those stay, without the guest's name.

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
/// More would fill the database's queue, in which every move waits too.
const GUESTS_AT_ONCE: usize = 2;

pub struct ForgetGuest<'a> {
    pub store: &'a Store,
    pub tokens: &'a Tokens,
    pub games: &'a GameRegistry,
    pub game_service: &'a GameService,
    pub tournaments: &'a TournamentRegistry,
}

impl ForgetGuest<'_> {
    /// Forgets the caller, and first their dependents and the classes that they teach.
    pub async fn run(&self, Device { guest, token }: Device) -> Result<()> {
        self.forget_dependents(vec![guest]).await?;
        self.forget_one(guest, Some(token)).await
    }

    pub async fn remove_pupil(&self, guest: GuestId) -> Result<()> {
        self.forget_dependents(vec![guest]).await?;
        self.forget_one(guest, None).await
    }

    /// Its row goes last, so that a caller whose request fails can send it again.
    pub async fn delete_class(&self, id: Id) -> Result<()> {
        let pupils = self.begin_deleting(id).await?;
        self.forget_dependents(pupils.clone()).await?;
        self.forget_each(&pupils).await?;
        Ok(self.store.delete_class(id).await?)
    }

    /// Forgets everyone who goes with these guests: their dependents and pupils, and those of theirs in turn.
    async fn forget_dependents(&self, guests: Vec<GuestId>) -> Result<()> {
        let mut seen: HashSet<GuestId> = guests.iter().copied().collect();
        let (mut latest, mut generations) = (guests, Vec::new());
        while !latest.is_empty() {
            let mut found = Vec::new();
            for guest in latest {
                found.extend(self.store.dependents_of(guest).await?);
                for class in self.store.classes_taught_by(guest).await? {
                    found.extend(self.begin_deleting(class).await?);
                }
            }
            found.retain(|&other| seen.insert(other));
            generations.push(found.clone());
            latest = found;
        }
        // The furthest first, so that a second try still finds those who are left.
        for generation in generations.iter().rev() {
            self.forget_each(generation).await?;
        }
        Ok(())
    }

    async fn forget_each(&self, guests: &[GuestId]) -> Result<()> {
        let forgettings = stream::iter(guests.to_vec()).map(|guest| self.forget_one(guest, None));
        forgettings.buffer_unordered(GUESTS_AT_ONCE).try_collect().await
    }

    /// Gives the class's pupils. Its tournaments go first, since each pupil would otherwise change each of them.
    async fn begin_deleting(&self, class: Id) -> Result<Vec<GuestId>> {
        let Some(teacher) = self.store.teacher_of(class).await? else { return Ok(Vec::new()) };
        self.store.begin_deleting_class(class).await?;
        let ids = self.store.tournament_ids_in_class(class).await?;
        let deletions =
            stream::iter(ids).map(|id| self.send_to_tournament(id, teacher, TournamentCommand::Delete));
        deletions.buffer_unordered(self.store.background_concurrency()).try_collect::<()>().await?;
        Ok(self.store.guests_in_class(class).await?)
    }

    async fn send_to_tournament(&self, id: Id, guest: GuestId, command: TournamentCommand) -> Result<()> {
        unless_unreadable(async { self.tournaments.handle(id).await?.send(guest, command).await }.await)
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
            self.send_to_tournament(id, guest, TournamentCommand::Forget).await?;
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
