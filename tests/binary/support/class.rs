use super::{Answer, Client, TestServer, TestTournament, Value, id, json, round_robin};

/// A class, with its teacher, and a card and a device for each pupil in order of arrival.
pub struct TestClass {
    pub teacher: Client,
    pub id: String,
    pub cards: Vec<Value>,
    pub pupils: Vec<Client>,
}

impl TestClass {
    pub fn create(server: &TestServer, names: &[&str]) -> Self {
        let teacher = server.guest();
        let id = id(&teacher.post("/classes", json!({"name": "Year 4"})).created()).to_owned();
        let added = teacher.post(&format!("/classes/{id}/pupils"), json!({"names": names})).created();
        let cards = Vec::from_iter(added["pupils"].as_array().unwrap().iter().map(|it| it["card"].clone()));
        let pupils = cards.iter().map(|card| server.anonymous().signed_in_by(card)).collect();
        Self { teacher, id, cards, pupils }
    }

    pub fn route(&self, rest: &str) -> String {
        format!("/classes/{}{rest}", self.id)
    }

    pub fn seen_by(&self, guest: &Client) -> Value {
        guest.get(&self.route("")).ok()
    }

    /// One field of each pupil, as the teacher sees them.
    pub fn column(&self, field: &str) -> Value {
        self.seen_by(&self.teacher)["pupils"].as_array().unwrap().iter().map(|it| it[field].clone()).collect()
    }

    pub fn change(&self, settings: Value) -> Answer {
        self.teacher.put(&self.route(""), settings)
    }

    pub fn delete(&self, rest: &str) -> Answer {
        self.teacher.send("DELETE", &self.route(rest), b"")
    }

    /// Stores an item of the first pupil's work.
    pub fn store_work(&self, name: &str, value: &str, changed_at_ms: i64) -> Answer {
        let item = json!({"name": name, "value": value, "changed_at_ms": changed_at_ms});
        self.pupils[0].put(&self.route("/pupils/1/work"), item)
    }

    /// A round robin of the first two pupils, which has started.
    pub fn start_tournament(&self) -> TestTournament {
        let mut options = round_robin(1);
        options["class"] = json!(self.id);
        let id = id(&self.teacher.post("/tournaments", options).created()).to_owned();
        let tournament =
            TestTournament { host: self.teacher.clone(), id, entrants: self.pupils[..2].to_vec() };
        for pupil in &tournament.entrants {
            pupil.post(&tournament.route("/join"), json!({"name": "Typed"})).ok();
        }
        tournament.ask(&self.teacher, "start").ok();
        tournament
    }

    /// The same, once the first pupil has won it since the second did not block.
    pub fn play_tournament(&self) -> TestTournament {
        let tournament = self.start_tournament();
        tournament.play(&tournament.game_of(&self.pupils[0]), &[1, 5, 2, 9, 3]);
        assert_eq!(tournament.now()["status"], "finished");
        tournament
    }
}
