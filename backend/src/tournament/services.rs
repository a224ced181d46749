//! What every tournament's actor uses.

use std::sync::Arc;

use tictactoe_shared::{Analysis, Position, Rules, Start};

use super::{
    mistakes::MistakeCounter,
    model::{GameReport, no_such_tournament},
    settings::is_solved,
    snapshot::TournamentSnapshot,
};
use crate::{
    error::Result,
    game::{GameRegistry, GameService, HostedGame},
    id::Id,
    live::{Broadcast, Channel},
    outages::OutageTracker,
    presence::PresenceTracker,
    store::{Store, StoreError},
    time::Timeouts,
    topic::Topic,
    workers::Offload,
};

pub struct TournamentServices {
    pub(super) store: Arc<Store>,
    pub(super) games: Arc<GameRegistry>,
    pub(super) game_service: Arc<GameService>,
    pub(super) outages: Arc<OutageTracker>,
    pub(super) presence: Arc<PresenceTracker>,
    pub(super) timeouts: Timeouts,
    pub(super) broadcast: Arc<Broadcast<TournamentSnapshot>>,
    /// Separate from the one for lists, so that no flood of those delays a pairing.
    pub(super) offload: Offload,
    /// For mistakes on boards larger than the classic one, which must not delay other tournaments.
    slow_offload: Offload,
    mistakes: Arc<MistakeCounter>,
}

impl TournamentServices {
    pub fn new(
        store: Arc<Store>,
        games: Arc<GameRegistry>,
        game_service: Arc<GameService>,
        outages: Arc<OutageTracker>,
        presence: Arc<PresenceTracker>,
        timeouts: Timeouts,
    ) -> Self {
        let broadcast = Broadcast::new(store.cluster().is_some(), timeouts.presence_batching);
        let (offload, slow_offload) = (Offload::new(), Offload::new());
        Self {
            store,
            games,
            game_service,
            outages,
            presence,
            timeouts,
            broadcast,
            offload,
            slow_offload,
            mistakes: Arc::default(),
        }
    }

    pub fn broadcast(&self) -> &Arc<Broadcast<TournamentSnapshot>> {
        &self.broadcast
    }

    pub async fn read(&self, id: Id) -> Result<Option<TournamentSnapshot>, StoreError> {
        let Some(stored) = self.store.tournament(id).await? else { return Ok(None) };
        let (policy, now) = (self.games.policy(), self.games.now());
        let decoding = self.offload.run(move || Ok(TournamentSnapshot::new(stored.decode()?, policy, now)));
        decoding.await.map_err(|error| StoreError::Damaged(error.problem.detail))?.map(Some)
    }

    /// The tournament's channel, brought up to date.
    pub(super) async fn open(&self, id: Id) -> Result<Channel<TournamentSnapshot>> {
        Channel::open(&self.broadcast, Topic::Tournament(id), self.read(id))
            .await?
            .ok_or_else(no_such_tournament)
    }

    /// Reports on the tournament's games that have ended, and are yet to be counted.
    pub(super) async fn reports(&self, id: Id, rules: Rules) -> Result<Vec<GameReport>> {
        let games = self.store.uncounted_games(id).await?;
        let counter = self.mistakes.clone();
        let is_slow = is_solved(rules) && !Analysis::is_instant(&Position::new(rules, Start::X_FIRST));
        let report = move |(id, game): (String, Option<HostedGame>)| match game {
            Some(game) => Some(GameReport::of(&game, counter.count(game.position()))),
            None => id.parse().ok().map(GameReport::void),
        };
        let offload = if is_slow { &self.slow_offload } else { &self.offload };
        offload.run(move || games.decode_each().filter_map(report).collect()).await
    }
}
