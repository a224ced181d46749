//! What every tournament's clerk works with.

use std::sync::Arc;

use tictactoe_shared::{Analysis, Position, Start};

use super::{bulletin::Bulletin, mistakes::MistakeCounter};
use crate::{
    broadcast::{Broadcast, Channel},
    code::Id,
    error::Result,
    hall::Hall,
    hosted::HostedGame,
    offload::Offload,
    referee::Referee,
    store::{Store, StoreError},
    timekeeper::Timekeeper,
    timeouts::Timeouts,
    topic::Topic,
    tournament::{Report, Settings, no_such_tournament},
};

pub struct Office {
    pub(super) store: Arc<Store>,
    pub(super) hall: Arc<Hall>,
    pub(super) referee: Arc<Referee>,
    pub(super) timekeeper: Arc<Timekeeper>,
    pub(super) timeouts: Timeouts,
    pub(super) bulletins: Arc<Broadcast<Bulletin>>,
    /// Apart from the lists' line, so that no flood of those delays a pairing.
    pub(super) offload: Offload,
    /// For mistakes on boards larger than the classic one, which must not delay other tournaments.
    slow_offload: Offload,
    mistakes: Arc<MistakeCounter>,
}

impl Office {
    pub fn new(
        store: Arc<Store>,
        hall: Arc<Hall>,
        referee: Arc<Referee>,
        timekeeper: Arc<Timekeeper>,
        timeouts: Timeouts,
    ) -> Self {
        let bulletins = Broadcast::new(store.cluster().is_some(), timeouts.presence_gathering);
        let (offload, slow_offload) = (Offload::new(), Offload::new());
        Self {
            store,
            hall,
            referee,
            timekeeper,
            timeouts,
            bulletins,
            offload,
            slow_offload,
            mistakes: Arc::default(),
        }
    }

    pub fn bulletins(&self) -> &Arc<Broadcast<Bulletin>> {
        &self.bulletins
    }

    pub async fn read(&self, id: Id) -> Result<Option<Bulletin>, StoreError> {
        let Some(stored) = self.store.tournament(id).await? else { return Ok(None) };
        let (policy, now) = (self.hall.policy(), self.hall.now());
        let decoding = self.offload.run(move || Ok(Bulletin::new(stored.decode()?, policy, now)));
        decoding.await.map_err(|fault| StoreError::Damaged(fault.problem.detail))?.map(Some)
    }

    /// The tournament's channel, brought up to date.
    pub(super) async fn open(&self, id: Id) -> Result<Channel<Bulletin>> {
        Channel::open(&self.bulletins, Topic::Tournament(id), self.read(id))
            .await?
            .ok_or_else(no_such_tournament)
    }

    /// Reports on the tournament's games that have ended, and are yet to be counted.
    pub(super) async fn reports(&self, id: Id, settings: &Settings) -> Result<Vec<Report>> {
        let games = self.store.uncounted_games(id).await?;
        let counter = settings.counts_mistakes().then(|| self.mistakes.clone());
        let is_slow =
            counter.is_some() && !Analysis::is_instant(&Position::new(settings.rules, Start::X_FIRST));
        let report = move |(id, game): (String, Option<HostedGame>)| {
            let Some(game) = game else { return id.parse().ok().map(Report::void) };
            let mistakes = counter.as_ref().map(|counter| counter.count(game.position()));
            Some(Report::of(&game, mistakes.unwrap_or_default()))
        };
        let offload = if is_slow { &self.slow_offload } else { &self.offload };
        offload.run(move || games.decode_each().filter_map(report).collect()).await
    }
}
