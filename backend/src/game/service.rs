//! Applies an action to a game, adds the computer's reply and commits, trying again if it loses a race.

use std::sync::Arc;

use tictactoe_shared::protocol::{Command, ErrorCode, TimeControl};

use super::{
    model::{GameAction, GameContext, HostedGame, InitialPosition, Occupant},
    pending_moves::PendingMoves,
    registry::GameRegistry,
};
use crate::{
    error::{Error, Result},
    id::{Device, TokenId},
    live::Channel,
    outages::OutageTracker,
    store::Store,
    time::{Moment, PlayTime, Timeouts},
    workers::{MAX_MOVE_TIME, SearchPool},
};

/// How many times to try when another writer gets there first, or a random id is taken.
pub const MAX_ATTEMPTS: usize = 16;

pub struct GameService {
    store: Arc<Store>,
    games: Arc<GameRegistry>,
    search_pool: Arc<SearchPool>,
    outages: Arc<OutageTracker>,
    timeouts: Timeouts,
    pub pending_moves: PendingMoves,
}

/// Whose token a command came with, and when.
#[derive(Clone, Copy)]
struct Sender {
    token: TokenId,
    arrived: PlayTime,
}

impl GameService {
    pub fn new(
        store: Arc<Store>,
        games: Arc<GameRegistry>,
        search_pool: Arc<SearchPool>,
        outages: Arc<OutageTracker>,
        timeouts: Timeouts,
    ) -> Self {
        Self { store, games, search_pool, outages, timeouts, pending_moves: PendingMoves::default() }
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

    /// Applies a guest's command that has just arrived, and returns the game as it then stands.
    pub async fn apply(
        &self,
        channel: &Channel<HostedGame>,
        device: Device,
        command: &Command,
    ) -> Result<Arc<HostedGame>> {
        self.apply_as_of(self.outages.now().play_time(), channel, device, command).await
    }

    /// The same, for a command that may have waited since it `arrived`.
    pub async fn apply_as_of(
        &self,
        arrived: PlayTime,
        channel: &Channel<HostedGame>,
        Device { guest, token }: Device,
        command: &Command,
    ) -> Result<Arc<HostedGame>> {
        let _one_at_a_time = channel.lock().await;
        let sender = Some(Sender { token, arrived });
        let applied = match self.make_up_for_failed_move(channel).await {
            Ok(()) => self.execute(channel, GameAction::Command(guest, command), sender).await,
            Err(error) => Err(error),
        };
        // Within the lock, since a deadline watcher may be next.
        if matches!(command, Command::Move { .. })
            && applied.as_ref().is_err_and(|error| error.code() == ErrorCode::Unavailable)
        {
            self.pending_moves.add_failed(channel.latest().id(), arrived);
        }
        applied
    }

    /// Applies an action of the server's own.
    pub async fn apply_action(&self, channel: &Channel<HostedGame>, action: GameAction<'_>) -> Result<()> {
        let _one_at_a_time = channel.lock().await;
        self.make_up_for_failed_move(channel).await?;
        self.execute(channel, action, None).await.map(drop)
    }

    /// Gives time for another try, if a move in this game has failed.
    pub async fn extend_turn(&self, channel: &Channel<HostedGame>) -> Result<()> {
        let _one_at_a_time = channel.lock().await;
        self.make_up_for_failed_move(channel).await
    }

    /// This comes before every other change, since any might end the game on time.
    async fn make_up_for_failed_move(&self, channel: &Channel<HostedGame>) -> Result<()> {
        let id = channel.latest().id();
        if let Some(arrived) = self.pending_moves.failed_arrival(id) {
            // Boxed, to keep the future of every other command small.
            Box::pin(self.execute(
                channel,
                GameAction::ExtendTurn { arrived, grace: self.timeouts.outage_grace },
                None,
            ))
            .await?;
            self.pending_moves.remove_failed(id);
        }
        Ok(())
    }

    async fn execute(
        &self,
        channel: &Channel<HostedGame>,
        action: GameAction<'_>,
        sender: Option<Sender>,
    ) -> Result<Arc<HostedGame>> {
        for _ in 0..MAX_ATTEMPTS {
            let now = self.outages.confirmed_now().await?;
            let game = channel.latest();
            if game.has_expired(now.expiry_time) {
                // This fails as not found, unless someone joined just in time.
                self.games.refresh(game.id()).await?;
            }
            // An outage sets play time back, perhaps to before the arrival.
            let arrived = sender.map_or(now.play_time(), |sender| sender.arrived.min(now.play_time()));
            // A command that comes too late first ends the game, and then finds it over.
            let is_late = sender.is_some() && game.is_out_of_time(arrived);
            let (action, author) = if is_late {
                (GameAction::EndOnTime, None)
            } else {
                (action, sender.map(|sender| sender.token))
            };
            if matches!(action, GameAction::EndOnTime | GameAction::Command(_, Command::Claim))
                && self.has_timely_move_pending(&game, now)
            {
                return Err(Error::unavailable("a move that arrived in time is not stored yet; try again"));
            }
            let were_both_cut_off = matches!(action, GameAction::EndOnTime)
                && Box::pin(self.were_both_cut_off(&game, now)).await?;
            let action = if were_both_cut_off { GameAction::AbortOnTime } else { action };
            match game.apply(action, GameContext { arrived, ..self.games.context(now) }) {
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

    /// When a room's network fails, who happened to be on the move must not decide a tournament's game.
    async fn were_both_cut_off(&self, game: &HostedGame, now: Moment) -> Result<bool> {
        let (Some(link), Some(mover)) = (game.tournament(), game.mover()) else { return Ok(false) };
        let [player, opponent] = [mover, mover.other()].map(|player| game.guests()[player.index()]);
        let Some(player) = player else { return Ok(false) };
        let turn = game.turn_start(now)..now.play_time();
        Ok(self.store.were_both_cut_off(link.id, (player, opponent), turn).await?)
    }

    fn has_timely_move_pending(&self, game: &HostedGame, now: Moment) -> bool {
        let arrived = self.pending_moves.first_arrival(game.id()).map(|arrived| now.time_of(arrived));
        arrived.is_some_and(|arrived| Some(arrived) < game.turn_ends_at(self.games.policy(), now))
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
