use std::{
    io::{Cursor, read_to_string},
    thread::sleep,
    time::{Duration, Instant},
};

use ureq::{
    Agent,
    http::{HeaderMap, Request},
};

use super::{Poll, Socket, TEST_TIMEOUT, TestServer, Timeouts, Value, id, ids, json};

/// Calls the API, as a guest if it has a token.
#[derive(Clone)]
pub struct Client {
    pub address: String,
    pub token: Option<String>,
    agent: Agent,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
}

impl Client {
    pub fn new(address: &str, token: Option<&str>) -> Self {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .timeout_global(Some(TEST_TIMEOUT))
            // The server closes an idle connection, and a request sent on it just then would be lost.
            .max_idle_age(Timeouts::default().request_headers / 3);
        Self { address: address.to_owned(), token: token.map(str::to_owned), agent: config.build().into() }
    }

    /// The same guest, at another node.
    pub fn through(&self, node: &TestServer) -> Self {
        Self::new(&node.address, self.token.as_deref())
    }

    /// Fails if no answer came. `path` is from the server's root.
    pub fn try_request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Result<Answer, ureq::Error> {
        let mut request = Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        if let Some(token) = &self.token {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let response = if body.is_empty() {
            self.agent.run(request.body(()).unwrap())
        } else {
            self.agent.run(request.body(body).unwrap())
        };
        let (head, mut body) = response?.into_parts();
        Ok(Answer { status: head.status.as_u16(), headers: head.headers, bytes: body.read_to_vec()? })
    }

    pub fn fetch(&self, path: &str, headers: &[(&str, &str)]) -> Answer {
        self.try_request("GET", path, headers, b"").unwrap()
    }

    pub fn send(&self, method: &str, route: &str, body: &[u8]) -> Answer {
        self.try_request(method, &format!("/api/v1{route}"), &[], body).unwrap()
    }

    pub fn get(&self, route: &str) -> Answer {
        self.send("GET", route, b"")
    }

    pub fn post(&self, route: &str, body: Value) -> Answer {
        self.send("POST", route, body.to_string().as_bytes())
    }

    pub fn put(&self, route: &str, body: Value) -> Answer {
        self.send("PUT", route, body.to_string().as_bytes())
    }

    /// Sends again after a 503, as a client should: under load, a busy machine may make a request wait too long.
    pub fn post_until_served(&self, route: &str, body: Value) -> Answer {
        let deadline = Instant::now() + TEST_TIMEOUT;
        loop {
            let answer = self.post(route, body.clone());
            if answer.status != 503 || Instant::now() > deadline {
                return answer;
            }
            sleep(Duration::from_secs(answer.header("retry-after").parse().unwrap()));
        }
    }

    pub fn create(&self, options: Value) -> Value {
        self.post("/games", options).created()
    }

    pub fn game(&self, id: &str) -> Value {
        self.get(&format!("/games/{id}")).ok()
    }

    pub fn act(&self, id: &str, command: &str, body: Value) -> Answer {
        self.post(&format!("/games/{id}/{command}"), body)
    }

    /// Sends a command that has no body.
    pub fn ask(&self, id: &str, command: &str) -> Answer {
        self.send("POST", &format!("/games/{id}/{command}"), b"")
    }

    pub fn play(&self, id: &str, square: i64) -> Answer {
        self.act(id, "moves", json!({"square": square}))
    }

    pub fn set_clock(&self, id: &str, clock: Value) -> Answer {
        self.send("PUT", &format!("/games/{id}/clock"), json!({"clock": clock}).to_string().as_bytes())
    }

    pub fn set_name(&self, id: &str, name: Value) -> Answer {
        self.send("PUT", &format!("/games/{id}/name"), json!({"name": name}).to_string().as_bytes())
    }

    pub fn offer(&self, id: &str, kind: &str) -> Answer {
        self.act(id, "offer", json!({"kind": kind}))
    }

    pub fn accept(&self, id: &str, kind: &str) -> Answer {
        self.act(id, "offer/accept", json!({"kind": kind}))
    }

    pub fn end_offer(&self, id: &str) -> Answer {
        self.send("DELETE", &format!("/games/{id}/offer"), b"")
    }

    /// Begins to wait for a later version of the game.
    pub fn poll(&self, game: &Value) -> Poll {
        Poll::send(self, &format!("/games/{}?after={}", id(game), game["version"]))
    }

    /// The ids in one page of this guest's games.
    pub fn listed(&self, query: &str) -> Vec<String> {
        ids(&self.get(&format!("/games?{query}")).ok())
    }

    pub fn open_games(&self) -> Value {
        self.get("/guests/me/games").ok()
    }

    /// The guest's own socket, with the first list still to be read.
    pub fn stream(&self) -> Socket {
        let mut socket = Socket::at(&self.address, "/guests/me/ws", None);
        socket.send(json!({"type": "auth", "token": self.token}));
        socket
    }

    pub fn quick_match(&self) -> Value {
        self.post("/quick-match", json!({})).ok()
    }

    /// Sends a request with no body, as a page does that says whether its person is looking.
    pub fn send_reporting(&self, is_present: bool, method: &str, route: &str) -> Answer {
        let header = [("tictactoe-present", if is_present { "true" } else { "false" })];
        self.try_request(method, &format!("/api/v1{route}"), &header, b"").unwrap()
    }

    pub fn leave_quick_match(&self) {
        assert_eq!(self.send("DELETE", "/quick-match", b"").status, 204);
    }

    pub fn profile(&self) -> Value {
        self.get("/guests/me").ok()
    }

    pub fn transfer_code(&self) -> Value {
        self.post("/transfers", json!({})).created()["code"].take()
    }

    /// The same guest, with a token of its own.
    pub fn second_device(&self) -> Self {
        self.signed_in_by(&self.transfer_code())
    }

    pub fn card(&self) -> Value {
        self.post("/guests/me/card", json!({})).created()["card"].take()
    }

    /// Sends a card or a transfer code.
    pub fn redeem(&self, code: &Value) -> Answer {
        self.post("/guests", json!({"transfer": code}))
    }

    /// The guest of a card or a transfer code.
    pub fn signed_in_by(&self, code: &Value) -> Self {
        Self::new(&self.address, self.redeem(code).created()["token"].as_str())
    }

    pub fn sign_out(&self, devices: &str) -> Answer {
        self.post("/guests/me/sign-out", json!({"devices": devices}))
    }

    pub fn forget(&self) -> Answer {
        self.send("DELETE", "/guests/me", b"")
    }

    /// A socket on the game, on which this guest has already been recognised.
    pub fn socket(&self, id: &str) -> Socket {
        let mut socket = Socket::open(&self.address, id, None);
        socket.next("game");
        if let Some(token) = &self.token {
            socket.send(json!({"type": "auth", "token": token}));
            socket.next("game");
        }
        socket
    }
}

impl Answer {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// The XML of an `.xlsx` file, all its parts one after another.
    pub fn workbook_xml(&self) -> String {
        let mut archive = zip::ZipArchive::new(Cursor::new(&self.bytes)).unwrap();
        (0..archive.len()).map(|index| read_to_string(archive.by_index(index).unwrap()).unwrap()).collect()
    }

    #[track_caller]
    fn json(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text());
        serde_json::from_slice(&self.bytes).unwrap()
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        self.json(200)
    }

    #[track_caller]
    pub fn created(&self) -> Value {
        self.json(201)
    }

    /// Checks that this is that refusal, in the form of RFC 9457, and returns its `detail`.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> String {
        let problem = self.json(status);
        assert_eq!(self.header("content-type"), "application/problem+json");
        assert_eq!((&problem["code"], &problem["status"]), (&json!(code), &json!(status)), "{problem}");
        problem["detail"].as_str().unwrap().to_owned()
    }
}
