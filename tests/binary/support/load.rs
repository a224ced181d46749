use std::{
    collections::HashMap,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

use super::*;

/// Bots that play and save through any outage, and note every answer that they get.
pub struct Load {
    /// For each bot, one client for each server.
    bots: Vec<Vec<Client>>,
    answers: AtomicUsize,
    is_over: AtomicBool,
}

/// Each bot's token, and the last answer about each of its games and saves, by route.
pub struct Answered(Vec<(Option<String>, HashMap<String, Value>)>);

/// Sets a flag that stops other threads, even if the test panics.
pub struct StopOnDrop<'a>(pub &'a AtomicBool);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Load {
    pub fn on(addresses: &[String], bots: usize) -> Self {
        let bot = |_| {
            let guest = Client::new(&addresses[0], None).post("/guests", json!({})).created();
            addresses.iter().map(|address| Client::new(address, guest["token"].as_str())).collect()
        };
        Self {
            bots: (0..bots).map(bot).collect(),
            answers: AtomicUsize::new(0),
            is_over: AtomicBool::new(false),
        }
    }

    pub fn wait_for_progress(&self) {
        let target = self.answers.load(Relaxed) + 100;
        eventually("the bots got answers", || self.answers.load(Relaxed) >= target);
    }

    pub fn run_during(&self, disruption: impl FnOnce()) -> Answered {
        std::thread::scope(|scope| {
            let stop = StopOnDrop(&self.is_over);
            let bots: Vec<_> = self
                .bots
                .iter()
                .map(|clients| scope.spawn(|| (clients[0].token.clone(), self.play(clients))))
                .collect();
            disruption();
            self.wait_for_progress();
            drop(stop);
            Answered(bots.into_iter().map(|bot| bot.join().unwrap()).collect())
        })
    }

    fn play(&self, clients: &[Client]) -> HashMap<String, Value> {
        let mut answered = HashMap::new();
        let mut in_turn = clients.iter().cycle();
        let mut post = |route: &str, body: Value| loop {
            if self.is_over.load(Relaxed) {
                return None;
            }
            match in_turn.next()?.try_request(
                "POST",
                &format!("/api/v1{route}"),
                &[],
                body.to_string().as_bytes(),
            ) {
                Ok(answer) if answer.status != 503 => {
                    assert!(answer.status < 300, "{route}: {}", answer.text());
                    self.answers.fetch_add(1, Relaxed);
                    return serde_json::from_slice::<Value>(&answer.bytes).ok();
                }
                _ => std::thread::sleep(Duration::from_millis(10)),
            }
        };
        while let Some(mut game) = post("/games", json!({"computer": "random"})) {
            let route = format!("/games/{}", id(&game));
            answered.insert(route.clone(), game.clone());
            while game["status"] == "playing" {
                let Some(save) = post("/saves", json!({"board": game["board"], "turn": game["turn"]})) else {
                    break;
                };
                answered.insert(format!("/saves/{}", id(&save)), save);
                let step = json!({"square": game["legal"][0], "ply": moves_in(&game)});
                let Some(next) = post(&format!("{route}/moves"), step) else { break };
                answered.insert(route.clone(), next.clone());
                game = next;
            }
        }
        answered
    }
}

impl Answered {
    /// The server may have more than was answered, but never less.
    pub fn check(&self, server: &TestServer) {
        for (token, answered) in &self.0 {
            let client = Client::new(&server.address, token.as_deref());
            for (route, answer) in answered {
                let stored = client.get(route).ok();
                let moves = |of: &Value| of["moves"].as_array().unwrap().clone();
                assert!(
                    moves(&stored).starts_with(&moves(answer)),
                    "{route}: answered {answer}, stored {stored}"
                );
            }
        }
    }
}
