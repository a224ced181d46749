//! The games that one socket shows as live boards. Each keeps its place until a new game takes it.

use std::time::Duration;

use tictactoe_shared::protocol::tournament::LiveBoard;
use tokio::time::Instant;

use crate::{
    game::{GameRegistry, HostedGame},
    id::Id,
    live::Channel,
    tournament::TournamentSnapshot,
};

/// How often the boards are brought up to date.
const REFRESH: Duration = Duration::from_millis(200);
/// How long a finished game stays at least, so that watchers see how it ended.
const LINGER: Duration = Duration::from_secs(1);

pub struct LiveBoards {
    max_boards: usize,
    places: Vec<BoardSlot>,
    shown: Vec<LiveBoard>,
    refreshed_at: Instant,
}

struct BoardSlot {
    channel: Channel<HostedGame>,
    seen_finished_at: Option<Instant>,
}

impl LiveBoards {
    pub fn new(max_boards: usize) -> Self {
        Self { max_boards, places: Vec::new(), shown: Vec::new(), refreshed_at: Instant::now() }
    }

    pub fn next_refresh(&self) -> Instant {
        self.refreshed_at + REFRESH
    }

    /// Returns the boards if they have changed. The games of the leaders get the free places first.
    pub async fn refresh(
        &mut self,
        snapshot: &TournamentSnapshot,
        games: &GameRegistry,
    ) -> Option<Vec<LiveBoard>> {
        self.refreshed_at = Instant::now();
        let capacity = self.max_boards.min(snapshot.standings.len() / 2);
        for id in snapshot.standings.iter().filter_map(|entrant| snapshot.tournament.game_of(entrant.number))
        {
            let Some(place) = self.free_place(capacity) else { break };
            if !self.shows(id)
                && let Ok(channel) = games.open(id).await
            {
                self.places.splice(
                    place..self.places.len().min(place + 1),
                    [BoardSlot { channel, seen_finished_at: None }],
                );
            }
        }
        let boards: Vec<LiveBoard> = self.places.iter_mut().filter_map(BoardSlot::refresh).collect();
        (boards != self.shown).then(|| {
            self.shown.clone_from(&boards);
            boards
        })
    }

    fn shows(&self, id: Id) -> bool {
        self.places.iter().any(|place| place.channel.latest().id() == id)
    }

    fn free_place(&self, capacity: usize) -> Option<usize> {
        let has_lingered =
            |place: &BoardSlot| place.seen_finished_at.is_some_and(|time| time.elapsed() >= LINGER);
        self.places
            .iter()
            .position(has_lingered)
            .or((self.places.len() < capacity).then_some(self.places.len()))
    }
}

impl BoardSlot {
    fn refresh(&mut self) -> Option<LiveBoard> {
        let game = self.channel.latest();
        let result = game.result().inspect(|_| _ = self.seen_finished_at.get_or_insert_with(Instant::now));
        let (entrants, moves) = (game.tournament()?.entrants, game.position().moves().to_vec());
        Some(LiveBoard { game: game.id().into(), entrants, moves, result })
    }
}
