//! The games in use. A change is committed first, and only then broadcast.

use std::{sync::Arc, time::Duration};

use tictactoe_shared::protocol::{ErrorCode, Status};
use tokio::sync::Notify;

use super::{
    model::{GameChange, GameContext, HostedGame, Policy},
    open_games::OpenGamesCache,
};
use crate::{
    error::{Error, Result},
    id::{Id, TokenId},
    live::{Broadcast, Channel, Versioned},
    outages::OutageTracker,
    store::Store,
    time::Moment,
    topic::Topic,
};

pub struct GameRegistry {
    store: Arc<Store>,
    outages: Arc<OutageTracker>,
    broadcast: Arc<Broadcast<HostedGame>>,
    open_games: OpenGamesCache,
    policy: Policy,
    tournament_game_ended: Notify,
}

impl Versioned for HostedGame {
    fn version(&self) -> u32 {
        self.version()
    }
}

pub fn no_such_game() -> Error {
    Error::new(
        ErrorCode::NotFound,
        "there is no game with this code; an invite expires after 7 days, and a game can be deleted",
    )
}

impl GameRegistry {
    pub fn new(
        store: Arc<Store>,
        outages: Arc<OutageTracker>,
        open_games: OpenGamesCache,
        policy: Policy,
        presence_batching: Duration,
    ) -> Self {
        let broadcast = Broadcast::new(store.cluster().is_some(), presence_batching);
        Self { store, outages, broadcast, open_games, policy, tournament_game_ended: Notify::new() }
    }

    pub fn broadcast(&self) -> &Arc<Broadcast<HostedGame>> {
        &self.broadcast
    }

    pub fn open_games(&self) -> &OpenGamesCache {
        &self.open_games
    }

    pub fn policy(&self) -> Policy {
        self.policy
    }

    /// The current time, for showing games.
    pub fn now(&self) -> Moment {
        self.outages.now()
    }

    pub fn context(&self, now: Moment) -> GameContext {
        GameContext::new(now, self.policy, Id::random())
    }

    /// Stores a new game. Returns false if its id is taken.
    pub async fn add(&self, game: &HostedGame) -> Result<bool> {
        let inserted = self.store.insert_game(game).await;
        self.notify_guests(game);
        Ok(inserted?)
    }

    /// Marks its guests' lists as stale. Call it even after a failed write, which may still have been committed.
    pub fn notify_guests(&self, game: &HostedGame) {
        self.open_games.invalidate(game.guests().into_iter().flatten());
    }

    /// Waits until a tournament's game may have ended on this node. It serves one caller.
    pub async fn wait_for_tournament_result(&self) {
        self.tournament_game_ended.notified().await;
    }

    /// The game's channel, brought up to date. The game stays in memory while someone holds that.
    pub async fn open(&self, id: Id) -> Result<Channel<HostedGame>> {
        Channel::open(&self.broadcast, Topic::Game(id), self.find(id)).await?.ok_or_else(no_such_game)
    }

    /// Reads an open game again, and returns the version that its channel then has.
    pub async fn refresh(&self, id: Id) -> Result<u32> {
        Ok(self.open(id).await?.latest().version())
    }

    /// Notifies the subscribers of games that another process, such as `tictactoe admin`, has deleted.
    pub async fn detect_deletions(&self) -> Result<()> {
        let held = Vec::from_iter(self.broadcast.topics().into_iter().map(Topic::id));
        for id in self.store.missing_games(&held).await? {
            // Failing to open it marks its channel as deleted.
            let _ = self.open(id).await;
        }
        let listed = self.open_games.listed_games();
        let missing = self.store.missing_games(&Vec::from_iter(listed.keys().copied())).await?;
        self.open_games
            .invalidate(missing.iter().filter_map(|id| listed.get(id)).flatten().flatten().copied());
        Ok(())
    }

    /// Stores a change and broadcasts it. Returns false, and does neither, if the game is no longer `before`.
    pub async fn commit(
        &self,
        channel: &Channel<HostedGame>,
        before: &HostedGame,
        change: GameChange,
        author: Option<TokenId>,
    ) -> Result<bool> {
        let committed = self.store.update_game(before, &change, author).await;
        self.notify_guests(&change.game);
        if change.game.tournament().is_some() && change.game.status() == Status::Finished {
            self.tournament_game_ended.notify_one();
        }
        match committed {
            Ok(true) => channel.publish(Arc::new(change.game)),
            Ok(false) => {
                if let Some(author) = author
                    && self.store.is_signed_out(author).await?
                {
                    return Err(Error::signed_out());
                }
            }
            Err(_) => {
                // A commit can succeed although its answer is lost, and then subscribers must get the new state.
                let _ = self.refresh(before.id()).await;
            }
        }
        Ok(committed?)
    }

    async fn find(&self, id: Id) -> Result<Option<HostedGame>> {
        Ok(self.store.game(id).await?.filter(|game| !game.has_expired(self.now().expiry_time)))
    }
}
