use std::{
    net::TcpStream,
    thread,
    time::{Duration, Instant},
};

use tungstenite::{Message, WebSocket, client::IntoClientRequest, protocol::Role};

use super::{TEST_TIMEOUT, Value, json};

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    pub fn open(address: &str, id: &str, header_token: Option<&str>) -> Self {
        Self::at(address, &format!("/games/{id}/ws"), header_token)
    }

    pub fn at(address: &str, route: &str, header_token: Option<&str>) -> Self {
        let mut request = format!("ws://{address}/api/v1{route}").into_client_request().unwrap();
        if let Some(token) = header_token {
            request.headers_mut().insert("authorization", format!("Bearer {token}").parse().unwrap());
        }
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(TEST_TIMEOUT)).unwrap();
        Self(tungstenite::client(request, stream).unwrap().0)
    }

    pub fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    /// Says whether its person is looking, and waits until the server has read that.
    pub fn report(&mut self, is_present: bool) {
        self.send(json!({"type": "presence", "present": is_present}));
        self.next("pong");
    }

    /// Stays open for as long as its server runs. Otherwise only reading answers the server's pings.
    pub fn kept_alive(self) -> Self {
        let mut writer =
            WebSocket::from_raw_socket(self.0.get_ref().try_clone().unwrap(), Role::Client, None);
        thread::spawn(move || {
            while writer.send(Message::Pong(Default::default())).is_ok() {
                thread::sleep(Duration::from_secs(1));
            }
        });
        self
    }

    /// The next message that passes `test`.
    #[track_caller]
    pub fn until(&mut self, test: impl Fn(&Value) -> bool) -> Value {
        // The server's pings would keep the read timeout from ever ending a wait.
        let deadline = Instant::now() + TEST_TIMEOUT;
        while Instant::now() < deadline {
            if let Message::Text(text) = self.0.read().unwrap()
                && let message = serde_json::from_str(&text).unwrap()
                && test(&message)
            {
                return message;
            }
        }
        panic!("the message never came");
    }

    /// The next message of this type.
    #[track_caller]
    pub fn next(&mut self, kind: &str) -> Value {
        self.until(|message| message["type"] == kind)
    }

    /// The next snapshot of the game that passes `test`.
    #[track_caller]
    pub fn until_game(&mut self, test: impl Fn(&Value) -> bool) -> Value {
        self.until(|message| message["type"] == "game" && test(&message["game"]))["game"].take()
    }

    #[track_caller]
    pub fn until_online(&mut self, players: &[u8]) -> Value {
        self.until(|message| message["online"] == json!(players))
    }

    /// Waits until the server has begun and finished a whole heartbeat.
    pub fn wait_for_heartbeat(&mut self) {
        // The pong marks the end of the pings that were sent earlier.
        self.send(json!({"type": "ping"}));
        self.next("pong");
        for _ in 0..2 {
            while !self.0.read().unwrap().is_ping() {}
        }
    }

    /// The code of the server's close frame.
    pub fn close_code(&mut self) -> u16 {
        loop {
            if let Message::Close(frame) = self.0.read().unwrap() {
                return frame.unwrap().code.into();
            }
        }
    }
}
