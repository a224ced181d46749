//! The page's side of an online game: what it knows, and what it asks the server for.

use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation, task::spawn_local};
use tictactoe_shared::{
    Player, Square,
    internal::{Command, Route},
    wire::{ClientMessage, ErrorCode, Game, Presence, Rematch, Status},
};

use super::server_clock::ServerClock;
use crate::{
    api::{
        self, Failure,
        connection::{Connection, News, State},
        guest,
    },
    games::{Scene, online},
    navigation::{Navigator, use_navigator},
    notice::{Notices, use_notices},
    text::t,
};

/// A move that is shown, but that the server has not answered yet.
#[derive(Clone, Copy, PartialEq)]
struct Pending {
    square: Square,
    ply: usize,
}

#[derive(Clone, Copy)]
pub struct LiveGame {
    pub game: RwSignal<Option<Game>>,
    pub state: RwSignal<State>,
    /// Why the server was last out of reach.
    pub failure: RwSignal<Option<Failure>>,
    /// Known only while a socket is open.
    pub presence: RwSignal<Option<Presence>>,
    pub clock: ServerClock,
    /// Who has moved without a socket, as bots do, and so is not away for lacking one.
    socketless: RwSignal<[bool; 2]>,
    pending: RwSignal<Option<Pending>>,
    id: StoredValue<String>,
    connection: StoredValue<Connection, LocalStorage>,
    navigator: Navigator,
    notices: Notices,
}

/// Follows the game for as long as the calling component lives.
pub fn provide_live_game(id: String) {
    let connection = Connection::new(&id);
    let live = LiveGame {
        game: RwSignal::new(None),
        state: RwSignal::new(State::Connecting),
        failure: RwSignal::new(None),
        presence: RwSignal::new(None),
        clock: ServerClock::default(),
        socketless: RwSignal::new([false; 2]),
        pending: RwSignal::new(None),
        id: StoredValue::new(id),
        connection: StoredValue::new_local(connection.clone()),
        navigator: use_navigator(),
        notices: use_notices(),
    };
    spawn_local_scoped_with_cancellation(async move { connection.run(&|news| live.hear(news)).await });
    provide_context(live);
}

pub fn use_live_game() -> LiveGame {
    expect_context()
}

/// What is known.
impl LiveGame {
    pub fn scene(self) -> Option<Scene> {
        let mut scene = online::scene_of(self.game.read().as_ref()?)?;
        if let Some(pending) = self.pending.get() {
            let _ = scene.position.play(pending.square);
        }
        if let Some(presence) = &*self.presence.read() {
            let socketless = self.socketless.get();
            scene.online = Player::BOTH.map(|player| {
                let is_online = presence.online.contains(&player);
                (is_online || !socketless[player.index()]).then_some(is_online)
            });
        }
        Some(scene)
    }

    /// Whether the game is known, and passes `test`.
    pub fn game_is(self, test: impl Fn(&Game) -> bool) -> bool {
        self.game.read().as_ref().is_some_and(test)
    }

    pub fn has_unanswered_move(self) -> bool {
        self.pending.read().is_some()
    }

    fn hear(self, news: News) {
        match news {
            News::State(state) => {
                self.state.set(state);
                self.presence.set(None);
                self.send_pending();
            }
            News::Fetched(game) => self.show(*game),
            News::ServerTime(now) => self.clock.set(&now),
            News::Changed(game) => self.accept(*game),
            News::Presence(presence) => {
                for player in &presence.online {
                    self.socketless.write()[player.index()] = false;
                }
                self.presence.set(Some(presence));
            }
            News::Refused(refusal) => self.take_back(Failure::Refused(refusal)),
            News::Failed(failure) if failure.is(ErrorCode::SignedOut) => self.take_back(failure),
            News::Failed(failure) => self.failure.set(Some(failure)),
        }
    }

    /// Takes a snapshot unless it has been overtaken, or the screen has been left.
    fn accept(self, mut game: Game) {
        let Some(known) =
            self.game.try_get_untracked().flatten().filter(|known| known.version <= game.version)
        else {
            return;
        };
        // A socket's first snapshot is a watcher's.
        game.you = game.you.or(known.you);
        if let Some(turn) = known.turn.filter(|_| game.moves.len() > known.moves.len())
            && let Some(presence) = self.presence.get_untracked()
            && !presence.online.contains(&turn.player)
        {
            self.socketless.write()[turn.player.index()] = true;
        }
        self.show(game);
    }

    fn show(self, game: Game) {
        let is_answered =
            |pending: Pending| game.moves.len() != pending.ply || game.status != Status::Playing;
        if self.pending.get_untracked().is_some_and(is_answered) {
            self.pending.set(None);
        }
        let was_last_of_series =
            self.game.read_untracked().as_ref().is_some_and(|known| known.rematch.game.is_none());
        let next = game.rematch.game.clone().filter(|_| was_last_of_series);
        self.failure.set(None);
        self.clock.advance_to(&game.updated_at);
        self.game.set(Some(game));
        if let Some(next) = next {
            self.go_on_to(next);
        }
    }

    fn go_on_to(self, next: String) {
        guest::carry_over(&self.id.read_value(), &next);
        self.navigator.replace(Route::OnlineGame(next));
    }
}

/// What the player asks for.
impl LiveGame {
    /// Shows the move at once, and sends it with its ply, so that no copy can count as a later turn.
    pub fn play(self, square: Square) {
        let ply = self.game.read_untracked().as_ref().map_or(0, |game| game.moves.len());
        self.pending.set(Some(Pending { square, ply }));
        self.send_pending();
    }

    fn send_pending(self) {
        let Some(pending) = self.pending.get_untracked() else { return };
        let (square, ply) = (pending.square.number().into(), Some(pending.ply as u32));
        if self.connection.read_value().send(&ClientMessage::Move { square, ply }) {
            return;
        }
        let id = self.id.get_value();
        spawn_local(async move {
            match api::command(&id, Command::Move { square, ply, takebacks: None }).await {
                Ok(game) => self.accept(game),
                // It stays pending, and goes again when the connection is back.
                Err(Failure::Unreachable) if self.state.try_get_untracked() != Some(State::Polling) => {}
                Err(failure) => self.take_back(failure),
            }
        });
    }

    fn take_back(self, failure: Failure) {
        self.pending.try_set(None);
        self.notices.refuse(failure);
    }

    pub fn send(self, command: Command) {
        let (id, is_join) = (self.id.get_value(), matches!(command, Command::Join { .. }));
        spawn_local(async move {
            match api::command(&id, command).await {
                Ok(game) => self.accept(game),
                Err(failure) => self.notices.refuse(failure),
            }
            // Even if the answer was lost, the seat may be ours, by a token that the socket has not seen.
            if is_join {
                self.connection.try_with_value(Connection::identify);
            }
        });
    }

    /// Asks for a rematch, or goes to it if it has begun.
    pub fn play_again(self) {
        match self.game.get_untracked() {
            Some(Game { rematch: Rematch { game: Some(next), .. }, .. }) => self.go_on_to(next),
            Some(game) if online::may_ask_rematch(&game) => self.send(Command::Rematch),
            _ => {}
        }
    }

    /// Takes the free seat of the viewer's own game, as a guest that only this tab is.
    pub fn join_as_second_guest(self) {
        let id = self.id.get_value();
        spawn_local(async move {
            let joined = async {
                guest::become_second_guest(&id).await?;
                api::command(&id, Command::Join { name: None })
                    .await
                    .inspect_err(|_| guest::stop_being_second_guest(&id))
            };
            match joined.await {
                Ok(_) if self.id.is_disposed() => {}
                Ok(_) => {
                    // Afresh, so that nothing addressed to the first guest is still on its way.
                    self.navigator.replace(Route::OnlineGame(id));
                    self.notices.say(t!(tab_plays_other_side));
                }
                Err(failure) => self.notices.refuse(failure),
            }
        });
    }

    /// Moves to another waiting host's game, should there be one.
    pub fn requeue(self) {
        let id = self.id.get_value();
        spawn_local(async move {
            if let Ok(game) = api::requeue(&id).await
                && game.id != id
                && !self.id.is_disposed()
            {
                self.go_on_to(game.id);
            }
        });
    }

    /// Quick match learns that its host has left when their socket closes, so one without must say so.
    pub fn leave_queue(self) {
        let is_queued = untrack(|| self.game_is(|game| online::is_queued(game) && game.you.is_some()));
        if is_queued && self.state.get_untracked() != State::Live {
            self.send(Command::Cancel);
        }
    }
}
