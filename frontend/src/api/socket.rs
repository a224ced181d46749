//! One WebSocket: JSON in and out, and a watch for silence.

use leptos::prelude::{document, window};
use serde::de::DeserializeOwned;
use tictactoe_shared::protocol::{ClientMessage, endpoints};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};

use super::http;
use crate::platform::{events::Events, json};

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
    ping_after_ms: u32,
}

#[derive(Clone)]
pub struct SocketSender(WebSocket);

impl JsonSocket {
    /// After `silence_ms` with no message the socket pings, and after as long again it counts as dead.
    pub fn open(path: &str, ping_after_ms: u32) -> Option<Self> {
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
        Some(Self { sender: SocketSender(socket), events, ping_after_ms })
    }

    pub fn sender(&self) -> SocketSender {
        self.sender.clone()
    }

    /// `None` once the socket has closed or fallen silent.
    pub async fn next<Message: DeserializeOwned>(&mut self) -> Option<SocketEvent<Message>> {
        let event = match self.events.next_within(self.ping_after_ms).await {
            Some(event) => event,
            None if self.sender.send(ClientMessage::Ping {}) => {
                self.events.next_within(self.ping_after_ms).await?
            }
            None => return None,
        };
        match event.type_().as_str() {
            "open" => Some(SocketEvent::Opened),
            "message" => {
                let text = event.unchecked_into::<MessageEvent>().data().as_string().unwrap_or_default();
                Some(json::read(&text).map_or(SocketEvent::Unreadable, SocketEvent::Message))
            }
            "visibilitychange" => Some(SocketEvent::VisibilityChanged),
            _ => None,
        }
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
