use super::{Client, TestServer, Value, eventually, id, json};

/// Two guests at a classic game that Ann starts, with X.
pub struct Match {
    pub ann: Client,
    pub bob: Client,
    pub id: String,
}

impl Match {
    pub fn on(server: &TestServer) -> Self {
        Self::between(server.guest(), server.guest())
    }

    pub fn timed(server: &TestServer, clock: Value) -> Self {
        Self::timed_between(server.guest(), server.guest(), clock)
    }

    pub fn between(ann: Client, bob: Client) -> Self {
        Self::timed_between(ann, bob, Value::Null)
    }

    pub fn timed_between(ann: Client, bob: Client, clock: Value) -> Self {
        let id = id(&ann.create(json!({"name": "Ann", "first": 1, "mark": "X", "clock": clock}))).to_owned();
        bob.act(&id, "join", json!({"name": "Bob"})).ok();
        Self { ann, bob, id }
    }

    /// The same game, with both players at another node.
    pub fn through(&self, node: &TestServer) -> Self {
        Self { ann: self.ann.through(node), bob: self.bob.through(node), id: self.id.clone() }
    }

    /// The game as Ann sees it.
    pub fn game(&self) -> Value {
        self.ann.game(&self.id)
    }

    /// Plays the squares in turn, and returns the game after the last.
    pub fn play(&self, squares: &[i64]) -> Value {
        squares.iter().fold(self.game(), |game, square| {
            let mover = if game["turn"]["player"] == 1 { &self.ann } else { &self.bob };
            mover.play(&self.id, *square).ok()
        })
    }

    /// Waits for the game to end by itself. It reads Ann's list, so that nothing touches the game.
    pub fn wait_for_the_end(&self) -> Value {
        eventually("the game ended", || self.ann.listed("only=played").contains(&self.id));
        self.game()
    }

    /// Both ask for a rematch of this finished game.
    pub fn rematch(&self) -> Self {
        self.ann.ask(&self.id, "rematch").ok();
        let id = self.bob.ask(&self.id, "rematch").ok()["rematch"]["game"].as_str().unwrap().to_owned();
        Self { ann: self.ann.clone(), bob: self.bob.clone(), id }
    }
}

/// Whether a stranger is paired with the host of this quick match. If not, the stranger leaves again.
pub fn is_offered(server: &TestServer, game: &Value) -> bool {
    let stranger = server.guest();
    let found = stranger.post("/quick-match", json!({"rules": game["rules"]})).ok();
    stranger.leave_quick_match();
    id(&found) == id(game)
}
