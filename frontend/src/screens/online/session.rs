//! The page's side of an online game: what it knows, and what it asks the server for.

use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation, task::spawn_local};
use serde_json::{Value, json};
use tictactoe_shared::{
    Contestant, Player, Square,
    wire::{ClientMessage, ErrorCode, Game, Presence, ServerMessage, Status},
};

use crate::{
    api::{
        self, Failure, guest,
        link::{Link, News, State},
    },
    notice,
    route::Route,
    table::{Scene, Viewer},
    widgets::my_name,
};

/// A move that is shown, but that the server has not answered yet.
#[derive(Clone, Copy, PartialEq)]
struct Pending {
    square: Square,
    ply: usize,
}

#[derive(Clone, Copy)]
pub struct Session {
    pub game: RwSignal<Option<Game>>,
    pub state: RwSignal<State>,
    /// Why the server was last out of reach.
    pub failure: RwSignal<Option<Failure>>,
    /// Known only while a socket is open.
    pub presence: RwSignal<Option<Presence>>,
    /// Who has moved without a socket, as bots do, and so is not away for lacking one.
    socketless: RwSignal<[bool; 2]>,
    pending: RwSignal<Option<Pending>>,
    id: StoredValue<String>,
    link: StoredValue<Link, LocalStorage>,
}

/// `None` if the game is not one that this page can replay.
pub fn scene_of(game: &Game) -> Option<Scene> {
    let contestant = |player: Player| {
        let seat = game.players[player.index()].as_ref()?;
        Some(
            seat.computer
                .map_or_else(|| Contestant::person(player, Some(seat.name.clone())), Contestant::computer),
        )
    };
    Some(Scene {
        position: game.position()?,
        players: Player::BOTH.map(contestant),
        viewer: game.you.map_or(Viewer::Watcher, Viewer::Player),
        result: game.result.clone(),
        score: game.score,
        online: [None; 2],
    })
}

impl Session {
    /// Follows the game for as long as the calling component lives.
    pub fn start(id: String) -> Self {
        let link = Link::new(&id);
        let session = Self {
            game: RwSignal::new(None),
            state: RwSignal::new(State::Connecting),
            failure: RwSignal::new(None),
            presence: RwSignal::new(None),
            socketless: RwSignal::new([false; 2]),
            pending: RwSignal::new(None),
            id: StoredValue::new(id),
            link: StoredValue::new_local(link.clone()),
        };
        spawn_local_scoped_with_cancellation(async move { link.run(&|news| session.hear(news)).await });
        session
    }

    pub fn scene(self) -> Option<Scene> {
        let mut scene = scene_of(self.game.read().as_ref()?)?;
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

    fn hear(self, news: News) {
        match news {
            News::State(state) => {
                self.state.set(state);
                self.presence.set(None);
                self.send_pending();
            }
            News::Fetched(game) => self.show(*game),
            News::Failed(failure) => self.failure.set(Some(failure)),
            News::Message(ServerMessage::Game { game }) => self.accept(*game),
            News::Message(ServerMessage::Presence(presence)) => {
                self.socketless.update(|socketless| {
                    presence.online.iter().for_each(|player| socketless[player.index()] = false)
                });
                self.presence.set(Some(presence));
            }
            // The link reconnects, and the move goes again.
            News::Message(ServerMessage::Error(problem)) if problem.code == ErrorCode::Unauthorized => {}
            News::Message(ServerMessage::Error(problem)) => self.take_back(&Failure::Refused(problem)),
            News::Message(_) => {}
        }
    }

    /// Takes a snapshot unless it has been overtaken, or the screen has been left.
    fn accept(self, mut game: Game) {
        let Some(Some(known)) = self
            .game
            .try_get_untracked()
            .filter(|known| known.iter().all(|known| known.version <= game.version))
        else {
            return;
        };
        // A socket's first snapshot is a watcher's.
        game.you = game.you.or(known.you);
        if let Some(turn) = known.turn.filter(|_| game.moves.len() > known.moves.len())
            && self
                .presence
                .read_untracked()
                .as_ref()
                .is_some_and(|presence| !presence.online.contains(&turn.player))
        {
            self.socketless.write()[turn.player.index()] = true;
        }
        self.show(game);
    }

    fn show(self, game: Game) {
        if self
            .pending
            .get_untracked()
            .is_some_and(|pending| game.moves.len() != pending.ply || game.status != Status::Playing)
        {
            self.pending.set(None);
        }
        let was_last_of_series =
            self.game.read_untracked().as_ref().is_some_and(|known| known.rematch.game.is_none());
        let next = game.rematch.game.clone().filter(|_| was_last_of_series);
        self.failure.set(None);
        self.game.set(Some(game));
        if let Some(next) = next {
            self.go_on_to(next);
        }
    }

    pub fn go_on_to(self, next: String) {
        guest::carry_over(&self.id.read_value(), &next);
        Route::Game(next).replace();
    }

    /// Shows the move at once, and sends it with its ply, so that no copy can count as a later turn.
    pub fn play(self, square: Square) {
        let ply = self.game.read_untracked().as_ref().map_or(0, |game| game.moves.len());
        self.pending.set(Some(Pending { square, ply }));
        self.send_pending();
    }

    pub fn has_unanswered_move(self) -> bool {
        self.pending.read().is_some()
    }

    fn send_pending(self) {
        let Some(Pending { square, ply }) = self.pending.get_untracked() else { return };
        let message = ClientMessage::Move { square: square.number().into(), ply: Some(ply as u32) };
        if self.link.read_value().send(&message) {
            return;
        }
        let id = self.id.get_value();
        spawn_local(async move {
            match api::command(&id, "moves", json!({"square": square, "ply": ply})).await {
                Ok(game) => self.accept(game),
                // It stays pending, and goes again when the link is back.
                Err(Failure::Unreachable) if self.state.try_get_untracked() != Some(State::Polling) => {}
                Err(failure) => self.take_back(&failure),
            }
        });
    }

    fn take_back(self, failure: &Failure) {
        self.pending.try_set(None);
        notice::refuse(failure);
    }

    /// Sends a command such as `resign`.
    pub fn ask(self, command: &'static str) {
        spawn_local(self.request(self.id.get_value(), command, json!({})));
    }

    async fn request(self, id: String, command: &str, body: Value) {
        match api::command(&id, command, body).await {
            Ok(game) => self.accept(game),
            Err(failure) if failure.is(ErrorCode::GameFull) => {
                notice::refuse("someone else took the seat first, so you are watching")
            }
            Err(failure) => notice::refuse(failure),
        }
        // Even if the answer was lost, the seat may be ours, by a token that the socket has not seen.
        if command == "join" {
            self.link.try_with_value(Link::identify);
        }
    }

    pub fn join(self) {
        match my_name() {
            Ok(name) => spawn_local(self.request(self.id.get_value(), "join", json!({"name": name}))),
            Err(cause) => notice::refuse(cause),
        }
    }

    /// Takes the free seat of the viewer's own game, as a guest that only this tab is.
    pub fn join_as_second_guest(self) {
        let id = self.id.get_value();
        spawn_local(async move {
            let joined = async {
                guest::become_second_guest(&id).await?;
                api::command(&id, "join", json!({}))
                    .await
                    .inspect_err(|_| guest::stop_being_second_guest(&id))
            };
            match joined.await {
                Ok(_) if self.id.is_disposed() => {}
                Ok(_) => {
                    // Afresh, so that nothing addressed to the first guest is still on its way.
                    Route::Game(id).replace();
                    notice::say(
                        "This tab now plays the other side, for as long as it is open. Any other tab plays the first.",
                    );
                }
                Err(failure) => notice::refuse(failure),
            }
        });
    }

    /// Moves to another waiting host's game, should there be one.
    pub fn requeue(self) {
        let id = self.id.get_value();
        spawn_local(async move {
            if let Ok(game) = api::command(&id, "requeue", json!({})).await
                && game.id != id
                && !self.id.is_disposed()
            {
                self.go_on_to(game.id);
            }
        });
    }
}
