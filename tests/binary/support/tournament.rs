use std::{collections::HashMap, thread::sleep, time::Instant};

use rand::seq::IndexedRandom;

use super::{
    Answer, Client, SHORT_WAIT, Socket, TEST_TIMEOUT, TestServer, Value, eventually, id, json, moves_in,
};

/// A tournament, with its host and its entrants in order of arrival.
pub struct TestTournament {
    pub host: Client,
    pub id: String,
    pub entrants: Vec<Client>,
}

/// With no clock, so that no game ends by itself.
pub fn round_robin(games: u32) -> Value {
    json!({"format": "round_robin", "games": games, "clock": {"kind": "none"}})
}

impl TestTournament {
    pub fn create(server: &TestServer, options: Value, names: &[&str]) -> Self {
        let host = server.guest();
        let id = id(&host.post("/tournaments", options).created()).to_owned();
        let mut tournament = Self { host, id, entrants: Vec::new() };
        names.iter().for_each(|name| drop(tournament.enter(server, name)));
        tournament
    }

    pub fn start(server: &TestServer, options: Value, names: &[&str]) -> Self {
        let tournament = Self::create(server, options, names);
        tournament.ask(&tournament.host, "start").ok();
        tournament
    }

    pub fn enter(&mut self, server: &TestServer, name: &str) -> Value {
        let entrant = server.guest();
        let joined = entrant.post(&self.route("/join"), json!({"name": name})).ok();
        self.entrants.push(entrant);
        joined
    }

    pub fn route(&self, rest: &str) -> String {
        format!("/tournaments/{}{rest}", self.id)
    }

    /// Sends a command that has no body.
    pub fn ask(&self, guest: &Client, command: &str) -> Answer {
        guest.post(&self.route(&format!("/{command}")), json!({}))
    }

    pub fn remove(&self, guest: &Client, number: u32) -> Answer {
        guest.send("DELETE", &self.route(&format!("/entrants/{number}")), b"")
    }

    pub fn rename(&self, number: u32, name: Value) -> Answer {
        self.host.send(
            "PUT",
            &self.route(&format!("/entrants/{number}")),
            json!({"name": name}).to_string().as_bytes(),
        )
    }

    pub fn set_entries(&self, guest: &Client, are_open: bool) -> Answer {
        guest.send("PUT", &self.route("/entries"), json!({"open": are_open}).to_string().as_bytes())
    }

    pub fn end_wait(&self, guest: &Client) -> Answer {
        guest.send("DELETE", &self.route("/wait"), b"")
    }

    #[track_caller]
    pub fn delete(&self) {
        assert_eq!(self.host.send("DELETE", &self.route(""), b"").status, 204);
    }

    /// Finishes it, and returns its next run.
    pub fn run_again(&self) -> Self {
        self.ask(&self.host, "finish").ok();
        let id = id(&self.ask(&self.host, "again").ok()).to_owned();
        Self { host: self.host.clone(), id, entrants: self.entrants.clone() }
    }

    pub fn enter_computer(&self, level: &str) -> Answer {
        self.host.post(&self.route("/computers"), json!({"level": level}))
    }

    pub fn seen_by(&self, guest: &Client) -> Value {
        guest.get(&self.route("")).ok()
    }

    /// As the host sees it, which counts no entrant as present.
    pub fn now(&self) -> Value {
        self.seen_by(&self.host)
    }

    /// One field of each entrant, in order of arrival.
    pub fn column(&self, field: &str) -> Value {
        let mut entrants = self.now()["entrants"].as_array().unwrap().clone();
        entrants.sort_by_key(|entrant| entrant["number"].as_u64());
        entrants.iter().map(|entrant| entrant[field].clone()).collect()
    }

    pub fn wait_for_states(&self, states: Value) {
        eventually(&format!("the states are {states}"), || self.column("state") == states);
    }

    /// Newest first.
    pub fn games(&self) -> Vec<Value> {
        let (mut games, mut cursor) = (Vec::new(), Some(String::new()));
        while let Some(after) = cursor {
            let page = self.host.get(&self.route(&format!("/games?cursor={after}"))).ok();
            games.extend(page["games"].as_array().unwrap().clone());
            cursor = page["next"].as_str().map(str::to_owned);
        }
        games
    }

    /// Waits until this guest has a game, and returns its id.
    pub fn game_of(&self, guest: &Client) -> String {
        eventually("a game begins", || self.seen_by(guest)["you"]["game"].is_string());
        self.seen_by(guest)["you"]["game"].as_str().unwrap().to_owned()
    }

    /// The entrants who play this game, the starter first.
    pub fn players_of(&self, game: &str) -> [&Client; 2] {
        let seats = self.host.game(game)["players"].take();
        [0, 1].map(|seat| &self.entrants[seats[seat]["entrant"].as_u64().unwrap() as usize - 1])
    }

    pub fn play(&self, game: &str, squares: &[i64]) {
        for (player, &square) in self.players_of(game).into_iter().cycle().zip(squares) {
            player.play(game, square).ok();
        }
    }

    /// A socket on which this guest has already been recognised.
    pub fn socket(&self, guest: &Client, query: &str) -> Socket {
        Socket::at(&guest.address, &self.route(&format!("/ws{query}")), guest.token.as_deref())
    }

    /// Plays at random until the tournament is over, through any lost connection or refusal.
    pub fn play_as_bot(&self, bot: &Client) {
        let call = |method, route: &str, body: &[u8]| {
            let answer = bot.try_request(method, &format!("/api/v1{route}"), &[], body).ok();
            answer.filter(|answer| answer.status == 200).map(|answer| answer.ok())
        };
        let deadline = Instant::now() + 3 * TEST_TIMEOUT;
        while Instant::now() < deadline {
            let tournament = call("GET", &self.route(""), b"").unwrap_or_default();
            if tournament["status"] == "finished" {
                return;
            }
            let route = format!("/games/{}", tournament["you"]["game"].as_str().unwrap_or_default());
            match call("GET", &route, b"")
                .filter(|game| game["turn"]["player"] == game["you"] && game["you"].is_u64())
            {
                Some(game) => {
                    let square = game["legal"].as_array().unwrap().choose(&mut rand::rng());
                    let body = json!({"square": square, "ply": moves_in(&game)});
                    call("POST", &format!("{route}/moves"), body.to_string().as_bytes());
                }
                None => sleep(SHORT_WAIT),
            }
        }
        panic!("the tournament never finished");
    }

    /// Returns the games, which must stand still meanwhile.
    #[track_caller]
    pub fn assert_standings_equal_results(&self) -> Vec<Value> {
        let (games, mut tallies) = (self.games(), HashMap::<u64, [u64; 3]>::new());
        for game in
            games.iter().filter(|game| game["result"].is_object() && game["result"]["reason"] != "aborted")
        {
            for (player, seat) in (1..).zip(game["players"].as_array().unwrap()) {
                let outcome = game["result"]["winner"]
                    .as_u64()
                    .map_or(1, |winner| if winner == player { 0 } else { 2 });
                tallies.entry(seat["entrant"].as_u64().unwrap()).or_default()[outcome] += 1;
            }
        }
        for entrant in self.now()["entrants"].as_array().unwrap() {
            let [wins, draws, losses] =
                tallies.remove(&entrant["number"].as_u64().unwrap()).unwrap_or_default();
            super::assert_has(
                entrant,
                json!({"points": 2 * wins + draws, "wins": wins, "draws": draws, "losses": losses}),
            );
        }
        games
    }
}
