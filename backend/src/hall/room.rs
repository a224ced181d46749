//! One game's place in memory, where its sockets and long polls wait for news.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak},
};

use tictactoe_shared::{Player, wire::Presence};
use tokio::sync::watch;

use super::cluster::{Chore, Chores};
use crate::{code::Id, hosted::HostedGame};

/// Every room that someone holds.
#[derive(Clone)]
pub struct Rooms(Arc<Registry>);

struct Registry {
    slots: Mutex<HashMap<Id, Weak<Slot>>>,
    /// Where a change of presence is noted for other nodes, if there can be any.
    chores: Option<Chores>,
}

struct Slot {
    id: Id,
    rooms: Rooms,
    news: OnceLock<watch::Sender<Snapshot>>,
    commands: tokio::sync::Mutex<()>,
}

/// A hold on a room whose game may not have been read yet.
pub struct Reservation {
    slot: Arc<Slot>,
    /// What the room had when the hold was taken. No later read should find less.
    known_version: u32,
}

#[derive(Clone)]
pub struct Room {
    slot: Arc<Slot>,
    news: watch::Sender<Snapshot>,
}

/// All that a socket shows. Only the newest is kept, so a slow reader skips ahead.
#[derive(Clone)]
pub struct Snapshot {
    pub game: Arc<HostedGame>,
    /// The sockets of player 1, of player 2, and of watchers.
    sockets: [u32; 3],
    /// The same, on other nodes.
    sockets_elsewhere: [u32; 3],
}

/// Counts one socket as present, until dropped.
pub struct Visit {
    room: Room,
    player: Option<Player>,
}

impl Rooms {
    pub fn new(has_other_nodes: bool) -> Self {
        Self(Arc::new(Registry { slots: Mutex::default(), chores: has_other_nodes.then(Chores::default) }))
    }

    pub fn chores(&self) -> Option<&Chores> {
        self.0.chores.as_ref()
    }

    pub fn ids(&self) -> Vec<Id> {
        self.slots().keys().copied().collect()
    }

    pub fn shrink(&self) {
        self.slots().shrink_to_fit();
    }

    pub fn count(&self) -> usize {
        self.slots().len()
    }

    /// The room, only if someone holds it already.
    pub fn held(&self, id: Id) -> Option<Reservation> {
        self.slots().get(&id).and_then(Weak::upgrade).map(Reservation::new)
    }

    pub fn reserve(&self, id: Id) -> Reservation {
        let mut slots = self.slots();
        Reservation::new(slots.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let slot = Slot { id, rooms: self.clone(), news: OnceLock::new(), commands: Default::default() };
            let slot = Arc::new(slot);
            slots.insert(id, Arc::downgrade(&slot));
            slot
        }))
    }

    fn slots(&self) -> MutexGuard<'_, HashMap<Id, Weak<Slot>>> {
        self.0.slots.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut slots = self.rooms.slots();
        // Someone may have opened the game anew since the last holder left.
        if slots.get(&self.id).is_some_and(|slot| slot.strong_count() == 0) {
            slots.remove(&self.id);
        }
    }
}

impl Reservation {
    fn new(slot: Arc<Slot>) -> Self {
        let known_version = slot.news.get().map_or(0, |news| news.borrow().game.version());
        Self { slot, known_version }
    }

    /// `None` until the game has been read.
    pub fn room(&self) -> Option<Room> {
        self.slot.news.get().map(|news| Room { slot: self.slot.clone(), news: news.clone() })
    }

    /// Takes the game as it was read after this hold was taken.
    pub fn open(self, game: HostedGame) -> Room {
        let game = Arc::new(game);
        let first = || {
            watch::Sender::new(Snapshot { game: game.clone(), sockets: [0; 3], sockets_elsewhere: [0; 3] })
        };
        let room = Room { news: self.slot.news.get_or_init(first).clone(), slot: self.slot };
        if game.version() < self.known_version {
            // The database has gone back in time, as after a restore, and it is the truth.
            room.news.send_modify(|snapshot| snapshot.game = game);
        } else {
            room.publish(game);
        }
        room
    }
}

impl Room {
    pub fn id(&self) -> Id {
        self.slot.id
    }

    pub fn game(&self) -> Arc<HostedGame> {
        self.news.borrow().game.clone()
    }

    pub fn subscribe(&self) -> watch::Receiver<Snapshot> {
        self.news.subscribe()
    }

    pub fn visit(&self, player: Option<Player>) -> Visit {
        self.recount(|snapshot| *snapshot.sockets_of(player) += 1);
        Visit { room: self.clone(), player }
    }

    fn recount(&self, change: impl FnOnce(&mut Snapshot)) {
        self.news.send_modify(change);
        if let Some(chores) = self.slot.rooms.chores() {
            chores.add(self.id(), Chore::PRESENCE);
        }
    }

    pub(super) fn sockets_here(&self) -> [u32; 3] {
        self.news.borrow().sockets
    }

    /// Wakes the sockets here even if the count is the same, since one may have come and gone.
    pub(super) fn set_sockets_elsewhere(&self, sockets: [u32; 3]) {
        self.news.send_modify(|snapshot| snapshot.sockets_elsewhere = sockets);
    }

    pub(super) async fn lock(&self) -> tokio::sync::MutexGuard<'_, ()> {
        self.slot.commands.lock().await
    }

    /// Tells everyone here of a committed game, unless they have a newer one.
    pub(super) fn publish(&self, game: impl Into<Arc<HostedGame>>) {
        let game = game.into();
        self.news.send_if_modified(|snapshot| {
            let is_newer = game.version() > snapshot.game.version();
            if is_newer {
                snapshot.game = game;
            }
            is_newer
        });
    }
}

impl Snapshot {
    pub fn presence(&self) -> Presence {
        let count = |kind: usize| self.sockets[kind].saturating_add(self.sockets_elsewhere[kind]);
        Presence::new(Player::BOTH.into_iter().filter(|player| count(player.index()) > 0).collect(), count(2))
    }

    fn sockets_of(&mut self, player: Option<Player>) -> &mut u32 {
        &mut self.sockets[player.map_or(2, Player::index)]
    }
}

impl Visit {
    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn player(&self) -> Option<Player> {
        self.player
    }

    /// Counts the socket as this player's from now on, or as a watcher's.
    pub fn become_player(&mut self, player: Option<Player>) {
        if player != self.player {
            self.room.recount(|snapshot| {
                *snapshot.sockets_of(self.player) -= 1;
                *snapshot.sockets_of(player) += 1;
            });
            self.player = player;
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.room.recount(|snapshot| *snapshot.sockets_of(self.player) -= 1);
    }
}
