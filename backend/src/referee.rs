//! Carries out actions: has each one judged, adds the computer's reply, and has the result committed.

use std::sync::Arc;

use tictactoe_shared::protocol::{Command, TimeControl};

use crate::{
    broadcast::Channel,
    error::{Error, Result},
    guest::{Device, TokenId},
    hall::Hall,
    hosted::{Action, Beginning, HostedGame, Occupant},
    store::Store,
    thinking::{LONGEST_CHOICE, Thinkers},
    time::Moment,
    timekeeper::Timekeeper,
};

/// How often to try when another writer gets there first, or a random id is taken.
pub const ATTEMPTS: usize = 16;

pub struct Referee {
    store: Arc<Store>,
    hall: Arc<Hall>,
    thinkers: Arc<Thinkers>,
    timekeeper: Arc<Timekeeper>,
}

impl Referee {
    pub fn new(
        store: Arc<Store>,
        hall: Arc<Hall>,
        thinkers: Arc<Thinkers>,
        timekeeper: Arc<Timekeeper>,
    ) -> Self {
        Self { store, hall, thinkers, timekeeper }
    }

    /// Stores a new game, with the computer's first move if it is to start.
    pub async fn create(
        &self,
        beginning: Beginning,
        seats: [Option<Occupant>; 2],
        clock: Option<TimeControl>,
    ) -> Result<Arc<HostedGame>> {
        for _ in 0..ATTEMPTS {
            let context = self.hall.context(self.timekeeper.now_for_certain().await?);
            let mut game = HostedGame::new(beginning.clone(), seats.clone(), clock, context);
            self.let_computer_move(&mut game).await?;
            if self.hall.add(&game).await? {
                return Ok(Arc::new(game));
            }
        }
        Err(Error::contended())
    }

    /// Applies a guest's command, and gives the game as it then stands.
    pub async fn apply(
        &self,
        channel: &Channel<HostedGame>,
        Device { guest, token }: Device,
        command: &Command,
    ) -> Result<Arc<HostedGame>> {
        self.carry_out(channel, Action::Command(guest, command), Some(token)).await
    }

    /// Applies an action of the server's own.
    pub async fn intervene(&self, channel: &Channel<HostedGame>, action: Action<'_>) -> Result<()> {
        self.carry_out(channel, action, None).await.map(drop)
    }

    async fn carry_out(
        &self,
        channel: &Channel<HostedGame>,
        action: Action<'_>,
        author: Option<TokenId>,
    ) -> Result<Arc<HostedGame>> {
        let _one_at_a_time = channel.lock().await;
        for _ in 0..ATTEMPTS {
            let now = self.timekeeper.now_for_certain().await?;
            let game = channel.latest();
            if game.has_expired(now.time) {
                // This fails as not found, unless someone joined just in time.
                self.hall.refresh(game.id()).await?;
            }
            // A command that comes too late first ends the game, and then finds it over.
            let is_late = author.is_some() && game.is_out_of_time(now);
            let (action, author) = if is_late { (Action::CallTime, None) } else { (action, author) };
            match game.apply(action, self.hall.context(now)) {
                Ok(Some(mut change)) => {
                    if change.game.computer_to_move().is_some() {
                        self.hide_deadline_until_reply(&game, now).await?;
                    }
                    self.let_computer_move(change.next_game.as_mut().unwrap_or(&mut change.game)).await?;
                    if !self.hall.commit(channel, &game, change, author).await? {
                        self.hall.refresh(game.id()).await?;
                    } else if !is_late {
                        return Ok(channel.latest());
                    }
                }
                // A refusal or a repeat stands only if it was about the newest version.
                verdict => {
                    if self.hall.refresh(game.id()).await? == game.version() {
                        return verdict.map(|_| game);
                    }
                }
            }
        }
        Err(Error::contended())
    }

    /// A move that came in time is stored only with its reply. Until then, no node's watch may end the game.
    async fn hide_deadline_until_reply(&self, game: &HostedGame, now: Moment) -> Result<()> {
        let replied_by = now.play_time() + LONGEST_CHOICE;
        if game.deadline().is_some_and(|deadline| deadline < replied_by) {
            self.store.hide_deadline_until(game, replied_by).await?;
        }
        Ok(())
    }

    async fn let_computer_move(&self, game: &mut HostedGame) -> Result<()> {
        let Some(level) = game.computer_to_move() else { return Ok(()) };
        let Some(reply) = self.thinkers.choose(level, game.position()).await? else { return Ok(()) };
        game.add_reply(reply, self.timekeeper.now_for_certain().await?).map_err(Error::internal)
    }
}
