//! Carries out commands: has each one judged, adds the computer's reply, and has the result committed.

use std::sync::Arc;

use tictactoe_shared::{Position, internal::Command};

use crate::{
    broadcast::Channel,
    code::Id,
    error::{Error, Result},
    guest::Device,
    hall::Hall,
    hosted::{Context, HostedGame, Occupant},
    thinking::Thinkers,
    time::Clock,
};

/// How often to try when another writer gets there first, or a random id is taken.
pub const ATTEMPTS: usize = 16;

pub struct Referee {
    hall: Arc<Hall>,
    thinkers: Arc<Thinkers>,
    clock: Clock,
}

impl Referee {
    pub fn new(hall: Arc<Hall>, thinkers: Arc<Thinkers>, clock: Clock) -> Self {
        Self { hall, thinkers, clock }
    }

    /// Stores a new game, with the computer's first move if it is to start.
    pub async fn create(&self, position: Position, seats: [Option<Occupant>; 2]) -> Result<HostedGame> {
        for _ in 0..ATTEMPTS {
            let mut game = HostedGame::new(Id::random(), position.clone(), seats.clone(), self.clock.now());
            self.let_computer_move(&mut game).await?;
            if self.hall.add(&game).await? {
                return Ok(game);
            }
        }
        Err(Error::contended())
    }

    /// Applies a command, and gives the game as it then stands.
    pub async fn apply(
        &self,
        channel: &Channel<HostedGame>,
        Device { guest, token }: Device,
        command: &Command,
    ) -> Result<Arc<HostedGame>> {
        let _one_at_a_time = channel.lock().await;
        for _ in 0..ATTEMPTS {
            let (game, now) = (channel.latest(), self.clock.now());
            if game.has_expired(now) {
                // This fails as not found, unless someone joined just in time.
                self.hall.refresh(game.id()).await?;
            }
            let context = Context { guest, now, claims: self.hall.claims(), spare_id: Id::random() };
            match game.apply(command, context) {
                Ok(Some(mut change)) => {
                    self.let_computer_move(change.next_game.as_mut().unwrap_or(&mut change.game)).await?;
                    if self.hall.commit(channel, &game, change, token).await? {
                        return Ok(channel.latest());
                    }
                    self.hall.refresh(game.id()).await?;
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

    async fn let_computer_move(&self, game: &mut HostedGame) -> Result<()> {
        let Some(level) = game.computer_to_move() else { return Ok(()) };
        let reply = self.thinkers.choose(level, game.position()).await?;
        reply.map_or(Ok(()), |square| game.add_reply(square).map_err(Error::internal))
    }
}
