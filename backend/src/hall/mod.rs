//! The games in use. A command is judged, then committed, and only then answered and broadcast.

mod cluster;
mod quick_match;
mod room;

use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering::Relaxed},
    },
    time::Duration,
};

pub use room::{Room, Snapshot, Visit};
use tictactoe_shared::wire::ErrorCode;

use self::room::Rooms;
use crate::{
    code::Id,
    error::{Error, Result},
    guest::{GuestId, SecretHash},
    hosted::{Change, ClaimPolicy, Command, Context, HostedGame},
    metrics::Metrics,
    store::Store,
    thinking::Thinkers,
    time::Time,
};

/// How often to try again when another writer got there first, or a random id was taken.
const ATTEMPTS: usize = 16;

pub struct Hall {
    pub store: Store,
    claim_after: Option<Duration>,
    /// When the server started or, since then, last failed to commit a change or found its database again.
    last_outage: AtomicI64,
    pub thinkers: Thinkers,
    pub metrics: Metrics,
    rooms: Rooms,
    /// Lines up quick matches, so that a crowd does not all reach for the same host.
    matching: tokio::sync::Mutex<()>,
}

pub fn no_such_game() -> Error {
    Error::new(ErrorCode::NotFound, "there is no game with this code; an invite expires after 7 days")
}

fn too_busy() -> Error {
    Error::unavailable("too many others are changing this at once; try again")
}

impl Hall {
    pub fn new(store: Store, metrics: Metrics, claim_after: Option<Duration>) -> Self {
        Self {
            rooms: Rooms::new(store.cluster().is_some()),
            store,
            metrics,
            claim_after,
            last_outage: Time::now().0.into(),
            thinkers: Thinkers::new(),
            matching: tokio::sync::Mutex::default(),
        }
    }

    pub fn claims(&self) -> ClaimPolicy {
        ClaimPolicy { after: self.claim_after, last_outage: Time(self.last_outage.load(Relaxed)) }
    }

    fn note_outage(&self) {
        self.last_outage.store(Time::now().0, Relaxed);
    }

    /// Gives back the room that a crowd needed.
    pub fn shrink(&self) {
        self.rooms.shrink();
    }

    pub fn games_in_memory(&self) -> usize {
        self.rooms.count()
    }

    /// The guest who holds `token`.
    pub async fn authenticate(&self, token: &str) -> Result<GuestId> {
        let unknown =
            || Error::new(ErrorCode::Unauthorized, "this token is unknown; POST /guests gives a new one");
        let guest = self.store.database().guest(SecretHash::of(token)).await?.ok_or_else(unknown)?;
        if guest.is_queued {
            self.note_request_by_host(guest.id).await;
        }
        Ok(guest.id)
    }

    /// Stores the game that `draft` makes from a fresh id.
    pub async fn create(&self, draft: impl Fn(Id) -> HostedGame) -> Result<HostedGame> {
        for _ in 0..ATTEMPTS {
            let mut game = draft(Id::random());
            self.let_computer_move(&mut game).await?;
            if self.store.insert_game(&game).await? {
                return Ok(game);
            }
        }
        Err(too_busy())
    }

    /// The game as the store has it now.
    pub async fn read(&self, id: Id) -> Result<HostedGame> {
        let game = self.store.game(id).await?;
        game.filter(|game| game.expires_at().is_none_or(|expiry| Time::now() < expiry))
            .ok_or_else(no_such_game)
    }

    /// The game's room, brought up to date. The game stays in memory while someone holds it.
    pub async fn enter(&self, id: Id) -> Result<Room> {
        // Reserved before the read, so that a change committed meanwhile is not missed.
        let reservation = self.rooms.reserve(id);
        Ok(reservation.open(self.read(id).await?))
    }

    /// Applies a command, and gives the game as it then stands.
    pub async fn apply(&self, room: &Room, guest: GuestId, command: &Command) -> Result<Arc<HostedGame>> {
        let _one_at_a_time = room.lock().await;
        for _ in 0..ATTEMPTS {
            let game = room.game();
            if game.expires_at().is_some_and(|expiry| expiry <= Time::now()) {
                // Not found, unless someone joined just in time.
                self.refresh(room).await?;
            }
            let context = Context { guest, now: Time::now(), claims: self.claims(), spare_id: Id::random() };
            match game.apply(command, context) {
                Ok(Some(change)) => {
                    if self.commit(room, &game, change).await? {
                        return Ok(room.game());
                    }
                    self.refresh(room).await?;
                }
                // The verdict stands only if it was about the newest version.
                verdict => {
                    if self.refresh(room).await? == game.version() {
                        return verdict.map(|_| game);
                    }
                }
            }
        }
        Err(too_busy())
    }

    /// Whether the change was stored, which it is only if the game is still as `before`.
    async fn commit(&self, room: &Room, before: &HostedGame, mut change: Change) -> Result<bool> {
        self.let_computer_move(change.next_game.as_mut().unwrap_or(&mut change.game)).await?;
        let timer = self.metrics.commit_seconds.start_timer();
        let committed = self.store.update_game(before, &change).await;
        timer.observe_duration();
        match committed {
            Ok(true) => room.publish(change.game),
            Ok(false) => {}
            Err(_) => {
                self.note_outage();
                // A commit can land although its answer is lost, and then the watchers must hear of it.
                let _ = self.refresh(room).await;
            }
        }
        Ok(committed?)
    }

    /// Re-reads a room's game, and gives the version that it then has.
    async fn refresh(&self, room: &Room) -> Result<u32> {
        Ok(self.enter(room.id()).await?.game().version())
    }

    async fn let_computer_move(&self, game: &mut HostedGame) -> Result<()> {
        let Some(level) = game.computer_to_move() else { return Ok(()) };
        let reply = self.thinkers.choose(level, game.position()).await?;
        reply.map_or(Ok(()), |square| game.add_reply(square).map_err(Error::internal))
    }
}
