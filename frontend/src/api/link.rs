//! Stays in touch with one online game for as long as it is shown, whatever the network does.

use std::{cell::RefCell, pin::pin, rc::Rc};

use futures::{
    StreamExt,
    channel::mpsc::{self, UnboundedReceiver},
    future::{Either, select},
};
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use js_sys::{Date, Math};
use leptos::prelude::{document, window};
use tictactoe_shared::wire::{ClientMessage, ErrorCode, Game, ServerMessage};
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, MessageEvent, WebSocket};

use super::{Failure, Result, guest::Guest};
use crate::{browser, json};

/// After this much silence the link pings, and after as much again it counts as dead.
const SILENCE_MS: u32 = 4_000;
const FIRST_RETRY_MS: u32 = 400;
const SLOWEST_RETRY_MS: u32 = 5_000;
/// How long to poll before trying a socket again.
const POLLING_MS: f64 = 30_000.0;

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Connecting,
    Live,
    /// No socket gets through, as behind a proxy that drops upgrades, so long polls stand in.
    Polling,
    Reconnecting,
}

pub enum News {
    State(State),
    /// The game as the server has it, which outranks anything seen before.
    Fetched(Box<Game>),
    Message(ServerMessage),
    Failed(Failure),
}

#[derive(Clone)]
pub struct Link {
    id: String,
    socket: Rc<RefCell<Option<WebSocket>>>,
}

impl Link {
    pub fn new(id: &str) -> Self {
        Self { id: id.to_owned(), socket: Rc::default() }
    }

    /// Runs until it is dropped, or the game turns out not to exist.
    pub async fn run(&self, tell: &dyn Fn(News)) {
        let mut retry_ms = FIRST_RETRY_MS;
        loop {
            match self.connect(tell).await {
                Ok(()) => retry_ms = FIRST_RETRY_MS,
                Err(failure) if failure.is(ErrorCode::NotFound) => return tell(News::Failed(failure)),
                Err(failure) => tell(News::Failed(failure)),
            }
            tell(News::State(State::Reconnecting));
            // Uneven, so that a restarted server does not get every page back at once.
            let pause = (f64::from(retry_ms) * (0.5 + Math::random() / 2.0)) as u32;
            Events::of(&[(&window(), "online"), (&document(), "visibilitychange")]).next_within(pause).await;
            retry_ms = (retry_ms * 2).min(SLOWEST_RETRY_MS);
        }
    }

    /// Says whether there was an open socket to send on.
    pub fn send(&self, message: &ClientMessage) -> bool {
        let text = json::write(message);
        let socket = self.socket.borrow();
        socket.as_ref().is_some_and(|socket| {
            socket.ready_state() == WebSocket::OPEN && socket.send_with_str(&text).is_ok()
        })
    }

    /// Tells the server which guest is on the socket.
    pub fn identify(&self) {
        if let Some(token) = Guest::in_game(&self.id).token() {
            self.send(&ClientMessage::Auth { token });
        }
    }

    /// `Ok` once a socket that worked has ended.
    async fn connect(&self, tell: &dyn Fn(News)) -> Result<()> {
        // A request, unlike a socket, can say why it failed.
        let game = super::game(&self.id, None).await?;
        let mut version = game.version;
        tell(News::Fetched(Box::new(game)));
        while !self.listen(tell).await {
            tell(News::State(State::Polling));
            let until = Date::now() + POLLING_MS;
            while Date::now() < until {
                let game = super::game(&self.id, Some(version)).await?;
                version = game.version;
                tell(News::Message(ServerMessage::Game { game: Box::new(game) }));
            }
        }
        Ok(())
    }

    /// Follows a socket until it closes or falls silent, and says whether it ever opened.
    async fn listen(&self, tell: &dyn Fn(News)) -> bool {
        let root = if cfg!(feature = "trunk") { "sockets" } else { "api/v1" };
        let url = format!("{}{root}/games/{}/ws", browser::base_url().replacen("http", "ws", 1), self.id);
        let Ok(socket) = WebSocket::new(&url) else { return false };
        let mut events = Events::of(&[
            (&socket, "open"),
            (&socket, "message"),
            (&socket, "close"),
            (&window(), "offline"),
        ]);
        self.socket.replace(Some(socket));
        let _closes = Closes(self);
        let (mut has_opened, mut has_pinged) = (false, false);
        loop {
            let Some(event) = events.next_within(SILENCE_MS).await else {
                if has_pinged || !self.send(&ClientMessage::Ping {}) {
                    return has_opened;
                }
                has_pinged = true;
                continue;
            };
            has_pinged = false;
            match event.type_().as_str() {
                "open" => {
                    has_opened = true;
                    self.identify();
                    tell(News::State(State::Live));
                }
                "message" => {
                    let text = event.unchecked_into::<MessageEvent>().data().as_string().unwrap_or_default();
                    let message = read_message(&text).unwrap_or(ServerMessage::Unknown);
                    // Either may mean that `auth` failed, which a fresh start mends.
                    let auth_failures = [ErrorCode::Unauthorized, ErrorCode::Unavailable];
                    let starts_afresh = matches!(&message, ServerMessage::Error(problem) if auth_failures.contains(&problem.code));
                    tell(News::Message(message));
                    if starts_afresh {
                        return true;
                    }
                }
                _ => return has_opened,
            }
        }
    }
}

/// Deriving this would compile a second reader for every type in a game.
fn read_message(text: &str) -> Option<ServerMessage> {
    let message = json::parse(text);
    Some(match message["type"].as_str()? {
        "game" => ServerMessage::Game { game: Box::new(json::convert(&message["game"])?) },
        "presence" => ServerMessage::Presence(json::convert(&message)?),
        "error" => ServerMessage::Error(json::convert(&message)?),
        _ => return None,
    })
}

/// Closes the link's socket when dropped, as when the player leaves the screen.
struct Closes<'a>(&'a Link);

impl Drop for Closes<'_> {
    fn drop(&mut self) {
        let _ = self.0.socket.take().map(|socket| socket.close());
    }
}

/// Browser events that can be awaited.
struct Events {
    receiver: UnboundedReceiver<web_sys::Event>,
    _listeners: Vec<EventListener>,
}

impl Events {
    fn of(sources: &[(&EventTarget, &'static str)]) -> Self {
        let (sender, receiver) = mpsc::unbounded();
        let listen = |&(target, name): &(&EventTarget, &'static str)| {
            let sender = sender.clone();
            EventListener::new(target, name, move |event| drop(sender.unbounded_send(event.clone())))
        };
        Self { receiver, _listeners: sources.iter().map(listen).collect() }
    }

    async fn next_within(&mut self, milliseconds: u32) -> Option<web_sys::Event> {
        match select(self.receiver.next(), pin!(TimeoutFuture::new(milliseconds))).await {
            Either::Left((event, _)) => event,
            Either::Right(_) => None,
        }
    }
}
