//! Pairs strangers. The queue is in the store, with a time until which each host counts as present.
//!
//! A guest is paired by an ordinary `Join`, so changing a game never touches the queue. Requests and sockets only
//! report that a host is present, and what that means is decided here.

use std::{sync::Arc, time::Duration};

use tictactoe_shared::{
    Contestant, Name, Player, Position, Rules, Start,
    protocol::{Command, ErrorCode},
};
use tokio::{
    sync::{Mutex, MutexGuard},
    time::timeout,
};

use super::sql::MatchRequest;
use crate::{
    error::{Error, Result},
    game::{GameContext, GameRegistry, GameService, HostedGame, MAX_ATTEMPTS, Occupant},
    id::{Device, GuestId, Id},
    live::Subscription,
    store::{Store, StoreError},
    time::{Clock, Time, Timeouts},
};

pub struct Matchmaker {
    store: Arc<Store>,
    games: Arc<GameRegistry>,
    game_service: Arc<GameService>,
    clock: Clock,
    waiting_presence: Duration,
    /// Pairs one guest at a time, so that they do not all try to join the same host.
    pairing: Mutex<()>,
    /// When the database stalls, each guest would otherwise wait out every timeout ahead of them.
    lock_timeout: Duration,
}

impl Matchmaker {
    pub fn new(
        store: Arc<Store>,
        games: Arc<GameRegistry>,
        game_service: Arc<GameService>,
        clock: Clock,
        timeouts: Timeouts,
    ) -> Self {
        let Timeouts { waiting_presence, pairing_wait: lock_timeout, .. } = timeouts;
        Self { store, games, game_service, clock, waiting_presence, pairing: Mutex::default(), lock_timeout }
    }

    /// Joins someone who is waiting to play by these rules, or else hosts.
    pub async fn pair(&self, device: Device, name: Option<Name>, rules: Rules) -> Result<Arc<HostedGame>> {
        self.join_or_host(self.lock_pairing().await?, device, name, rules).await
    }

    /// Gives up a waiting game for another host's, if there is one.
    ///
    /// Someone who was away is skipped, and so may come back to find a second host waiting too.
    pub async fn requeue(&self, id: Id, device: Device) -> Result<Arc<HostedGame>> {
        let channel = self.games.open(id).await?;
        let guard = self.lock_pairing().await?;
        let game = channel.latest();
        let player = game.require_player(device.guest)?;
        if !game.is_queued() {
            return Ok(game);
        }
        let rules = game.position().rules();
        if self
            .store
            .queued_games(MatchRequest { guest: device.guest, rules, now: self.clock.now() })
            .await?
            .other
            .is_none()
        {
            self.mark_present(id).await;
            return Ok(game);
        }
        match self.game_service.apply(&channel, device, &Command::Cancel).await {
            Err(refusal) if refusal.code() == ErrorCode::AlreadyStarted => return Ok(channel.latest()),
            cancelled => cancelled?,
        };
        let name = game.occupant(player).map(|host| host.contestant.name.clone());
        self.join_or_host(guard, device, name.filter(|name| *name != Name::of_player(player)), rules).await
    }

    /// Any request with a host's token shows that they are still there.
    pub async fn extend_presence(&self, host: GuestId) {
        let _ = self.store.extend_host_presence(host, self.present_until()).await;
    }

    /// Counts this game's host as present, even if they had left.
    pub async fn mark_present(&self, game: Id) {
        // A failure is ignored, since presence is recorded again soon.
        let _ = self.store.set_host_present_until(game, self.present_until()).await;
    }

    /// Counts this game's host as still present, unless they have stepped away.
    pub async fn keep_present(&self, game: Id) {
        let _ = self.store.update_host_presence(game, self.present_until()).await;
    }

    /// If this is the host's last subscription here, marks them as gone. No guest is paired meanwhile.
    pub async fn end_host_subscription(&self, subscription: Subscription<HostedGame>) {
        let _guard = self.lock_pairing().await;
        if subscription.is_players_last_on_node() {
            let _ = self.store.update_host_presence(subscription.channel().latest().id(), Time::EPOCH).await;
        }
        drop(subscription);
    }

    /// Makes the pairing skip the guest's waiting games. They keep their places in the queue.
    pub async fn step_away(&self, guest: GuestId) -> Result<()> {
        let _guard = self.lock_pairing().await?;
        Ok(self.store.mark_host_stepped_away(guest).await?)
    }

    /// Clears the queue of games that have stopped waiting. Until then their rows are skipped.
    pub async fn remove_stale_rows(&self) -> Result<(), StoreError> {
        self.store.dequeue_games_that_stopped_waiting().await
    }

    async fn lock_pairing(&self) -> Result<MutexGuard<'_, ()>> {
        timeout(self.lock_timeout, self.pairing.lock()).await.map_err(|_| Error::contended())
    }

    async fn join_or_host(
        &self,
        guard: MutexGuard<'_, ()>,
        device: Device,
        name: Option<Name>,
        rules: Rules,
    ) -> Result<Arc<HostedGame>> {
        for _ in 0..MAX_ATTEMPTS {
            let request = MatchRequest { guest: device.guest, rules, now: self.clock.now() };
            let queued = self.store.queued_games(request).await?;
            let Some(id) = queued.own.or(queued.other) else {
                let game = new_game(request, name.clone(), self.games.context(self.games.now()));
                let enqueued = self.store.enqueue(request, &game, self.present_until()).await;
                self.games.notify_guests(&game);
                if enqueued? {
                    return Ok(Arc::new(game));
                }
                continue;
            };
            // Joining one's own game changes nothing, and returns it as it stands.
            match self.join(id, device, name.clone()).await {
                Ok(game) if game.is_queued() => {
                    self.store.set_host_present_until(id, self.present_until()).await?;
                    return Ok(game);
                }
                Ok(game) if queued.own.is_none() => {
                    // The row is skipped from now on, so other guests need not wait for its deletion.
                    drop(guard);
                    let _ = self.store.dequeue(id).await;
                    return Ok(game);
                }
                Err(error) if matches!(error.code(), ErrorCode::Unavailable | ErrorCode::SignedOut) => {
                    return Err(error);
                }
                // The game has started, ended or expired, or is damaged. It must not stand in the way.
                Ok(_) | Err(_) => self.store.dequeue(id).await?,
            }
        }
        Err(Error::contended())
    }

    async fn join(&self, id: Id, device: Device, name: Option<Name>) -> Result<Arc<HostedGame>> {
        self.game_service.apply(&self.games.open(id).await?, device, &Command::Join { name }).await
    }

    fn present_until(&self) -> Time {
        self.clock.now() + self.waiting_presence
    }
}

/// The host is player 1, and starts.
fn new_game(request: MatchRequest, name: Option<Name>, context: GameContext) -> HostedGame {
    let host = Occupant { guest: Some(request.guest), contestant: Contestant::person(Player::One, name) };
    let position = Position::new(request.rules, Start::draw(Some(Player::One), None, &mut rand::rng()));
    HostedGame::new(position, [Some(host), None], None, context).for_quick_match()
}
