//! The games in use. A change is committed first, and only then broadcast.

use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering::Relaxed},
    },
    time::Duration,
};

use tictactoe_shared::wire::ErrorCode;

use crate::{
    broadcast::{Broadcast, Channel, Versioned},
    code::Id,
    error::{Error, Result},
    guest::TokenId,
    hosted::{Change, ClaimPolicy, HostedGame},
    store::Store,
    time::{Clock, Time},
    topic::Topic,
};

pub struct Hall {
    store: Arc<Store>,
    clock: Clock,
    games: Arc<Broadcast<HostedGame>>,
    claim_after: Option<Duration>,
    /// When the server started or, since then, last failed to commit a change or found its database again.
    last_outage: AtomicI64,
}

impl Versioned for HostedGame {
    fn version(&self) -> u32 {
        self.version()
    }
}

fn no_such_game() -> Error {
    Error::new(ErrorCode::NotFound, "there is no game with this code; an invite expires after 7 days")
}

impl Hall {
    pub fn new(
        store: Arc<Store>,
        clock: Clock,
        claim_after: Option<Duration>,
        presence_gathering: Duration,
    ) -> Self {
        let games = Broadcast::new(store.cluster().is_some(), presence_gathering);
        Self { last_outage: clock.now().0.into(), store, clock, games, claim_after }
    }

    pub fn games(&self) -> &Arc<Broadcast<HostedGame>> {
        &self.games
    }

    pub fn claims(&self) -> ClaimPolicy {
        ClaimPolicy { after: self.claim_after, last_outage: Time(self.last_outage.load(Relaxed)) }
    }

    pub fn note_outage(&self) {
        self.last_outage.store(self.clock.now().0, Relaxed);
    }

    /// Stores a new game. Gives false if its id is taken.
    pub async fn add(&self, game: &HostedGame) -> Result<bool> {
        Ok(self.store.insert_game(game).await?)
    }

    /// The game as the store has it now.
    pub async fn read(&self, id: Id) -> Result<HostedGame> {
        self.find(id).await?.ok_or_else(no_such_game)
    }

    /// The game's channel, brought up to date. The game stays in memory while someone holds that.
    pub async fn enter(&self, id: Id) -> Result<Channel<HostedGame>> {
        Channel::open(&self.games, Topic::Game(id), self.find(id)).await?.ok_or_else(no_such_game)
    }

    /// Reads an open game again, and gives the version that its channel then has.
    pub async fn refresh(&self, id: Id) -> Result<u32> {
        Ok(self.enter(id).await?.latest().version())
    }

    /// Stores a change and broadcasts it. Gives false, and does neither, if the game is no longer `before`.
    pub async fn commit(
        &self,
        channel: &Channel<HostedGame>,
        before: &HostedGame,
        change: Change,
        author: TokenId,
    ) -> Result<bool> {
        let committed = self.store.update_game(before, &change, author).await;
        match committed {
            Ok(true) => channel.publish(Arc::new(change.game)),
            Ok(false) if self.store.is_signed_out(author).await? => return Err(Error::signed_out()),
            Ok(false) => {}
            Err(_) => {
                self.note_outage();
                // A commit can land although its answer is lost, and then the watchers must hear of it.
                let _ = self.refresh(before.id()).await;
            }
        }
        Ok(committed?)
    }

    async fn find(&self, id: Id) -> Result<Option<HostedGame>> {
        Ok(self.store.game(id).await?.filter(|game| !game.has_expired(self.clock.now())))
    }
}
