//! A forgotten name leaves other people's saves too.

use crate::support::*;

const NAME: &str = "Ann Example";

struct Saved {
    server: TestServer,
    game: Match,
    watcher: Client,
}

/// Ann has made the first move against Bob.
fn start() -> Saved {
    let server = TestServer::start();
    let (ann, bob, watcher) = (server.guest(), server.guest(), server.guest());
    let id = id(&ann.create(json!({"name": NAME, "first": 1, "mark": "X"}))).to_owned();
    bob.act(&id, "join", json!({"name": "Bob"})).ok();
    ann.play(&id, 5).ok();
    Saved { server, game: Match { ann, bob, id }, watcher }
}

impl Saved {
    fn file_of(&self, saver: &Client) -> Value {
        let mut file = saver.get(&format!("/games/{}/save", self.game.id)).ok();
        file["name"] = json!(format!("{NAME} v Bob"));
        file
    }
}

fn only_save_of(guest: &Client) -> Value {
    guest.get("/saves").ok()["saves"][0].take()
}

#[test]
fn it_leaves_an_opponents_and_a_watchers_save_even_once_the_game_is_deleted() {
    let saved = start();
    let savers = [&saved.game.bob, &saved.watcher];
    let before = savers.map(|saver| saver.post("/saves", saved.file_of(saver)).created());
    let mut admin = command();
    admin.args(["admin", "delete", &saved.game.id, "--database"]).arg(saved.server.database());
    assert!(admin.output().unwrap().status.success());
    assert_eq!(saved.game.ann.forget().status, 204);
    assert!(!saved.server.has_stored(NAME));
    for (saver, mut expected) in savers.into_iter().zip(before) {
        (expected["name"], expected["players"][0]["name"]) = (json!("Player 1 v Bob"), json!("Player 1"));
        assert_eq!(only_save_of(saver), expected);
    }
}

#[test]
fn a_save_that_arrives_late_or_is_renamed_from_a_stale_copy_does_not_bring_it_back() {
    let saved = start();
    let (bob, late) = (&saved.game.bob, saved.file_of(&saved.watcher));
    let anns_own = saved.file_of(&saved.game.ann);
    let mut stale = saved.file_of(bob);
    stale["game"].take();
    let route = format!("/saves/{}", id(&bob.post("/saves", stale.clone()).created()));
    assert_eq!(saved.game.ann.forget().status, 204);
    assert_eq!(saved.watcher.post("/saves", late).created()["name"], "Player 1 v Bob");
    assert_eq!(bob.post("/saves", anns_own).created()["name"], "Player 1 v Bob");
    saved.server.sql("UPDATE games SET id = 'gone'");
    assert_eq!(bob.send("PUT", &route, stale.to_string().as_bytes()).ok()["name"], "Player 1 v Bob");
    assert!(!saved.server.has_stored(NAME));
}

#[test]
fn it_leaves_the_saves_of_an_earlier_release_and_a_namesake_keeps_theirs() {
    let mut saved = start();
    let namesake = saved.server.guest();
    let mut own = saved.file_of(&namesake);
    (own["game"], own["you"]) = (Value::Null, json!(1));
    namesake.post("/saves", own).created();
    for saver in [&saved.game.bob, &saved.watcher] {
        let mut file = saved.file_of(saver);
        file["game"].take();
        saver.post("/saves", file).created();
    }
    saved.game.bob.play(&saved.game.id, 1).ok();
    saved.server.sql("UPDATE saves SET is_linked = NULL, named_1 = NULL, named_2 = NULL");
    saved.server.restart();

    let through = |guest: &Client| guest.through(&saved.server);
    assert_eq!(through(&saved.game.ann).forget().status, 204);
    let names = [&saved.game.bob, &saved.watcher, &namesake]
        .map(|saver| only_save_of(&through(saver))["players"][0]["name"].take());
    assert_eq!(names, ["Player 1", "Player 1", NAME]);
}

#[test]
fn an_upgrade_tells_two_opponents_of_one_name_apart_and_cleans_up_after_one_who_is_forgotten_already() {
    let mut saved = start();
    let (bob, namesake) = (saved.game.bob.clone(), saved.server.guest());
    let second = id(&namesake.create(json!({"name": NAME, "first": 1, "mark": "X"}))).to_owned();
    bob.act(&second, "join", json!({"name": "Bob"})).ok();
    namesake.play(&second, 1).ok();
    for saver in [&bob, &saved.watcher] {
        saver.post("/saves", saved.file_of(saver)).created();
    }
    bob.post("/saves", bob.get(&format!("/games/{second}/save")).ok()).created();
    saved.server.sql("UPDATE saves SET is_linked = NULL, named_1 = NULL, named_2 = NULL");
    assert_eq!(saved.game.ann.forget().status, 204);
    saved.server.restart();

    let names_of = |saver: &Client| {
        let saves = saver.through(&saved.server).get("/saves").ok();
        Vec::from_iter(
            saves["saves"].as_array().unwrap().iter().map(|save| save["players"][0]["name"].clone()),
        )
    };
    assert_eq!([names_of(&bob), names_of(&saved.watcher)].concat(), [NAME, "Player 1", "Player 1"]);
    assert_eq!(namesake.through(&saved.server).forget().status, 204);
    assert!(!saved.server.has_stored(NAME));
}

#[test]
fn a_save_that_is_replaced_by_another_game_keeps_its_names() {
    let saved = start();
    let bob = &saved.game.bob;
    let route = format!("/saves/{}", id(&bob.post("/saves", saved.file_of(bob)).created()));
    let other = json!({"board": "....X....", "players": [{"name": "Grandma"}, {"name": "Me"}]});
    let replaced = bob.send("PUT", &route, other.to_string().as_bytes()).ok();
    assert_eq!(saved.game.ann.forget().status, 204);
    assert_eq!(only_save_of(bob), replaced);
}

#[test]
fn a_game_whose_player_is_forgotten_takes_no_name_out_of_a_save_of_another() {
    let mut saved = start();
    let (bob, carl) = (saved.game.bob.clone(), saved.server.guest());
    assert_eq!(saved.game.ann.forget().status, 204);
    let typed = json!({"board": "X........", "turn": {"player": 2}, "players": [{"name": "Grandpa"}, {"name": "Bob"}]});
    assert_eq!(bob.post("/saves", typed).created()["players"][0]["name"], "Grandpa");
    let same_moves = id(&carl.create(json!({"name": "Carl", "first": 1, "mark": "X"}))).to_owned();
    bob.act(&same_moves, "join", json!({"name": "Bob"})).ok();
    carl.play(&same_moves, 5).ok();
    for saver in [&bob, &saved.watcher] {
        saver.post("/saves", saver.get(&format!("/games/{same_moves}/save")).ok()).created();
    }
    saved.server.sql("UPDATE saves SET is_linked = NULL, named_1 = NULL, named_2 = NULL");
    saved.server.restart();
    for saver in [&bob, &saved.watcher] {
        assert_eq!(only_save_of(&saver.through(&saved.server))["players"][0]["name"], "Carl");
    }
    assert!(saved.server.has_stored("Grandpa"));
}
