//! One WebSocket: JSON in and out, and a heartbeat that says whether the player is there.

use leptos::prelude::{document, window};
use serde::de::DeserializeOwned;
use tictactoe_shared::protocol::{ClientMessage, endpoints};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};

use super::{http, presence::is_present};
use crate::platform::{events::Events, json, monotonic_ms};

pub enum SocketEvent<Message> {
    Opened,
    Message(Message),
    /// A message of a known kind, but from a later version than this page.
    Unreadable,
    /// The page has been hidden or shown, as when the device sleeps and wakes.
    VisibilityChanged,
}

/// The end that receives. Dropping it closes the socket, as when the player leaves the screen.
pub struct JsonSocket {
    sender: SocketSender,
    events: Events,
    /// That of its game or tournament, if it has one.
    id: String,
    heartbeat_ms: u32,
    next_heartbeat_ms: f64,
    /// Whether the server has sent nothing since the last heartbeat.
    is_silent: bool,
}

#[derive(Clone)]
pub struct SocketSender(WebSocket);

impl JsonSocket {
    /// A socket counts as dead when nothing has come between two heartbeats. Each is answered with a `pong`.
    pub fn open(path: &str, id: &str, heartbeat_ms: u32) -> Option<Self> {
        let mut url = http::api_url(path).replacen("http", "ws", 1);
        if cfg!(feature = "trunk") {
            url = url.replace(endpoints::ROOT, "/sockets");
        }
        let socket = WebSocket::new(&url).ok()?;
        let events = Events::of(&[
            (&socket, "open"),
            (&socket, "message"),
            (&socket, "close"),
            (&window(), "offline"),
            (&document(), "visibilitychange"),
        ]);
        let (id, next_heartbeat_ms) = (id.to_owned(), monotonic_ms() + f64::from(heartbeat_ms));
        Some(Self {
            sender: SocketSender(socket),
            events,
            id,
            heartbeat_ms,
            next_heartbeat_ms,
            is_silent: true,
        })
    }

    pub fn sender(&self) -> SocketSender {
        self.sender.clone()
    }

    /// `None` once the socket has closed or fallen silent.
    pub async fn next<Message: DeserializeOwned>(&mut self) -> Option<SocketEvent<Message>> {
        let event = loop {
            // Messages do not put the heartbeat off, since presence lapses without it.
            let wait_ms = self.next_heartbeat_ms - monotonic_ms();
            match self.events.next_within(wait_ms as u32).await {
                Some(event) => break event,
                None if self.is_silent || !self.report_presence() => return None,
                None => {
                    (self.next_heartbeat_ms, self.is_silent) =
                        (monotonic_ms() + f64::from(self.heartbeat_ms), true)
                }
            }
        };
        match event.type_().as_str() {
            // Before any `auth`, so that a hidden tab never counts as present.
            "open" => self.report_presence().then_some(SocketEvent::Opened),
            "message" => {
                self.is_silent = false;
                let text = event.unchecked_into::<MessageEvent>().data().as_string().unwrap_or_default();
                Some(json::read(&text).map_or(SocketEvent::Unreadable, SocketEvent::Message))
            }
            "visibilitychange" => {
                self.report_presence();
                Some(SocketEvent::VisibilityChanged)
            }
            _ => None,
        }
    }

    fn report_presence(&self) -> bool {
        self.sender.send(ClientMessage::Presence { present: is_present(&self.id) })
    }
}

impl Drop for JsonSocket {
    fn drop(&mut self) {
        let _ = self.sender.0.close();
    }
}

impl SocketSender {
    /// Says whether the socket was open to send on.
    pub fn send(&self, message: ClientMessage) -> bool {
        self.0.ready_state() == WebSocket::OPEN && self.0.send_with_str(&json::write(&message)).is_ok()
    }
}
