//! Pairs strangers. The queue is in the store, with a time until which each host counts as there.

use std::{sync::Arc, time::Duration};

use tictactoe_shared::{Contestant, Name, Player, Position, Rules, Start, wire::ErrorCode};
use tokio::{sync::MutexGuard, time::timeout};

use super::{ATTEMPTS, Hall, Room, Visit, too_busy};
use crate::{
    code::Id,
    error::{Error, Result},
    guest::GuestId,
    hosted::{Command, HostedGame, Occupant},
    store::{Pairing, Seeker},
    time::Time,
};

/// How long a host counts as there after a sign of life.
const PATIENCE: Duration = Duration::from_secs(30);
/// When the database stalls, each in line would otherwise wait out every timeout ahead of them.
const LONGEST_LINE: Duration = Duration::from_secs(5);

impl Hall {
    /// Joins someone who is waiting to play by these rules, or else hosts.
    pub async fn quick_match(
        &self,
        guest: GuestId,
        name: Option<Name>,
        rules: Rules,
    ) -> Result<Arc<HostedGame>> {
        let _in_line = self.get_in_line().await?;
        self.join_or_host(guest, name, rules).await
    }

    /// Gives up a waiting game for another host's, if there is one.
    ///
    /// Someone who was away is skipped, and so may come back to find a second host waiting too.
    pub async fn requeue(&self, room: &Room, guest: GuestId) -> Result<Arc<HostedGame>> {
        let _in_line = self.get_in_line().await?;
        let game = room.game();
        let player = game
            .player_of(guest)
            .ok_or_else(|| Error::new(ErrorCode::NotAPlayer, "this is not your game"))?;
        if !game.is_queued() {
            return Ok(game);
        }
        let rules = game.position().rules();
        if self.store.database().other_host(Seeker::new(guest, rules)).await?.is_none() {
            self.set_host_present(room.id(), true).await;
            return Ok(game);
        }
        match self.apply(room, guest, &Command::Cancel).await {
            Err(refusal) if refusal.code() == ErrorCode::AlreadyStarted => return Ok(room.game()),
            cancelled => cancelled?,
        };
        let name = game.occupant(player).map(|host| host.contestant.name.clone());
        self.join_or_host(guest, name.filter(|name| *name != Name::of_player(player)), rules).await
    }

    async fn get_in_line(&self) -> Result<MutexGuard<'_, ()>> {
        timeout(LONGEST_LINE, self.matching.lock()).await.map_err(|_| too_busy())
    }

    async fn join_or_host(
        &self,
        guest: GuestId,
        name: Option<Name>,
        rules: Rules,
    ) -> Result<Arc<HostedGame>> {
        let host = Occupant { guest: Some(guest), contestant: Contestant::person(Player::One, name.clone()) };
        let position = Position::new(rules, Start::draw(Some(Player::One), None, &mut rand::rng()));
        let join = Command::Join { name };
        for _ in 0..ATTEMPTS {
            let now = Time::now();
            let own = HostedGame::new(Id::random(), position.clone(), [Some(host.clone()), None], now)
                .for_quick_match();
            match self.store.pair(Seeker::new(guest, rules), &own, now + PATIENCE).await? {
                Pairing::Hosting => return Ok(Arc::new(own)),
                Pairing::IdTaken => {}
                Pairing::Found(id) => {
                    match async { self.apply(&self.enter(id).await?, guest, &join).await }.await {
                        Ok(game) => return Ok(game),
                        Err(error) if error.code() == ErrorCode::Unavailable => return Err(error),
                        // Taken, expired or damaged: it must not stand at the head of the queue.
                        Err(_) => self.store.database().dequeue(id).await?,
                    }
                }
            }
        }
        Err(too_busy())
    }

    /// Ends a socket's visit. If it was a queued host's last here, no quick match comes between that and the note of it.
    ///
    /// This node's count of sockets elsewhere may be stale. So the note is made regardless, and before the
    /// visit ends: any socket that the host still has hears of that, and renews their place.
    pub async fn end_visit(&self, visit: Visit) {
        let (room, Some(player)) = (visit.room().clone(), visit.player()) else { return };
        if room.game().is_queued() {
            let _in_line = self.get_in_line().await;
            if room.sockets_here()[player.index()] == 1 {
                self.set_host_present(room.id(), false).await;
            }
            drop(visit);
        }
    }

    /// Notes that the host's socket is open, or that their last one has closed.
    pub async fn set_host_present(&self, game: Id, is_present: bool) {
        let until = if is_present { Time::now() + PATIENCE } else { Time::LONG_AGO };
        // If this fails, the host's next sign of life, or its absence, puts it right.
        let _ = self.store.database().set_host_present_until(game, until).await;
    }

    pub(super) async fn note_request_by_host(&self, guest: GuestId) {
        let _ = self.store.database().extend_host_presence(guest, Time::now() + PATIENCE).await;
    }
}
