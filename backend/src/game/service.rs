//! Applies an action to a game, adds the computer's reply and commits, trying again if it loses a race.

use std::sync::Arc;

use tictactoe_shared::protocol::{Command, TimeControl};

use super::{
    model::{GameAction, HostedGame, InitialPosition, Occupant},
    registry::GameRegistry,
};
use crate::{
    error::{Error, Result},
    id::{Device, TokenId},
    live::Channel,
    outages::OutageTracker,
    store::Store,
    time::Moment,
    workers::{MAX_MOVE_TIME, SearchPool},
};

/// How many times to try when another writer gets there first, or a random id is taken.
pub const MAX_ATTEMPTS: usize = 16;

pub struct GameService {
    store: Arc<Store>,
    games: Arc<GameRegistry>,
    search_pool: Arc<SearchPool>,
    outages: Arc<OutageTracker>,
}

impl GameService {
    pub fn new(
        store: Arc<Store>,
        games: Arc<GameRegistry>,
        search_pool: Arc<SearchPool>,
        outages: Arc<OutageTracker>,
    ) -> Self {
        Self { store, games, search_pool, outages }
    }

    /// Stores a new game, with the computer's first move if it is to start.
    pub async fn create(
        &self,
        initial: InitialPosition,
        seats: [Option<Occupant>; 2],
        clock: Option<TimeControl>,
    ) -> Result<Arc<HostedGame>> {
        for _ in 0..MAX_ATTEMPTS {
            let context = self.games.context(self.outages.confirmed_now().await?);
            let mut game = HostedGame::new(initial.clone(), seats.clone(), clock, context);
            self.let_computer_move(&mut game).await?;
            if self.games.add(&game).await? {
                return Ok(Arc::new(game));
            }
        }
        Err(Error::contended())
    }

    /// Applies a guest's command, and returns the game as it then stands.
    pub async fn apply(
        &self,
        channel: &Channel<HostedGame>,
        Device { guest, token }: Device,
        command: &Command,
    ) -> Result<Arc<HostedGame>> {
        self.execute(channel, GameAction::Command(guest, command), Some(token)).await
    }

    /// Applies an action of the server's own.
    pub async fn apply_action(&self, channel: &Channel<HostedGame>, action: GameAction<'_>) -> Result<()> {
        self.execute(channel, action, None).await.map(drop)
    }

    async fn execute(
        &self,
        channel: &Channel<HostedGame>,
        action: GameAction<'_>,
        author: Option<TokenId>,
    ) -> Result<Arc<HostedGame>> {
        let _one_at_a_time = channel.lock().await;
        for _ in 0..MAX_ATTEMPTS {
            let now = self.outages.confirmed_now().await?;
            let game = channel.latest();
            if game.has_expired(now.time) {
                // This fails as not found, unless someone joined just in time.
                self.games.refresh(game.id()).await?;
            }
            // A command that comes too late first ends the game, and then finds it over.
            let is_late = author.is_some() && game.is_out_of_time(now);
            let (action, author) = if is_late { (GameAction::EndOnTime, None) } else { (action, author) };
            match game.apply(action, self.games.context(now)) {
                Ok(Some(mut change)) => {
                    if change.game.computer_to_move().is_some() {
                        self.hide_deadline_until_reply(&game, now).await?;
                    }
                    self.let_computer_move(change.next_game.as_mut().unwrap_or(&mut change.game)).await?;
                    if !self.games.commit(channel, &game, change, author).await? {
                        self.games.refresh(game.id()).await?;
                    } else if !is_late {
                        return Ok(channel.latest());
                    }
                }
                // A refusal or a repeat stands only if it was about the newest version.
                unchanged => {
                    if self.games.refresh(game.id()).await? == game.version() {
                        return unchanged.map(|_| game);
                    }
                }
            }
        }
        Err(Error::contended())
    }

    /// A move that came in time is stored only with its reply. Until then, no deadline watcher may end the game.
    async fn hide_deadline_until_reply(&self, game: &HostedGame, now: Moment) -> Result<()> {
        let replied_by = now.play_time() + MAX_MOVE_TIME;
        if game.deadline().is_some_and(|deadline| deadline < replied_by) {
            self.store.hide_deadline_until(game, replied_by).await?;
        }
        Ok(())
    }

    async fn let_computer_move(&self, game: &mut HostedGame) -> Result<()> {
        let Some(level) = game.computer_to_move() else { return Ok(()) };
        let Some(reply) = self.search_pool.choose(level, game.position()).await? else { return Ok(()) };
        game.add_reply(reply, self.outages.confirmed_now().await?).map_err(Error::internal)
    }
}
