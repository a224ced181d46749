//! Generated names, and the flags that keep strangers' words off a school's screens.

use std::collections::HashSet;

use crate::support::*;

/// That field of both seats, having checked that they hold two different names like "Brisk Otter".
#[track_caller]
fn generated(game: &Value, field: &str) -> [String; 2] {
    let names = [0, 1].map(|seat| game["players"][seat][field].as_str().unwrap().to_owned());
    let is_word = |word: &str| word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphabetic);
    assert!(names.iter().all(|name| name.split(' ').map(is_word).eq([true, true])), "{game}");
    assert_ne!(names[0], names[1]);
    names
}

fn quick_match(server: &TestServer) -> Match {
    let (ann, bob) = (server.guest(), server.guest());
    ann.post("/quick-match", json!({"name": "Ann"})).ok();
    let id = id(&bob.post("/quick-match", json!({"name": "Bob"})).ok()).to_owned();
    Match { ann, bob, id }
}

#[test]
fn strangers_keep_their_generated_names_through_a_series_and_a_crash() {
    let mut server = TestServer::start();
    let mut table = quick_match(&server);
    let names = generated(&table.game(), "generated_name");
    server.restart();
    for _ in 0..2 {
        table.ann.ask(&table.id, "resign").ok();
        table = table.rematch();
        let game = server.anonymous().game(&table.id);
        assert_eq!(generated(&game, "generated_name"), names);
        assert_eq!([&game["players"][0]["name"], &game["players"][1]["name"]], ["Ann", "Bob"]);
    }
}

#[test]
fn a_host_has_their_name_while_waiting_and_names_vary() {
    let server = TestServer::start();
    let (ann, bob) = (server.guest(), server.guest());
    let pair = |_| {
        let waiting = ann.quick_match();
        let names = generated(&bob.quick_match(), "generated_name");
        assert_eq!(waiting["players"][0]["generated_name"], names[0]);
        names
    };
    assert!(HashSet::<String>::from_iter((0..10).flat_map(pair)).len() > 10);
}

#[test]
fn friends_have_no_generated_names() {
    let server = TestServer::start();
    let table = Match::on(&server);
    let seats = json!([{"name": "Ann", "mark": "X"}, {"name": "Bob", "mark": "O"}]);
    assert_eq!(table.ann.ask(&table.id, "resign").ok()["players"], seats);
    assert_eq!(table.rematch().game()["players"], seats);
}

#[test]
fn with_generated_names_no_typed_name_is_shown_even_in_older_games() {
    let mut server = TestServer::start();
    let older = Match::on(&server);
    server.restart_with(&["--generated-names"]);

    for table @ Match { ann, bob, id } in [&older, &Match::on(&server), &quick_match(&server)] {
        let names = generated(&table.game(), "name");
        for copy in [
            ann.get(&format!("/games/{id}/save")).ok(),
            ann.get("/games").ok()["games"][0].take(),
            bob.open_games()["games"][0].take(),
            bob.stream().next("games")["games"][0].take(),
            Socket::open(&server.address, id, None).until_game(|_| true),
            bob.ask(id, "resign").ok(),
            table.rematch().game(),
        ] {
            assert_eq!(generated(&copy, "name"), names);
        }
    }
    let typed = r#"games WHERE document LIKE '%"Ann"%"Bob"%'"#;
    assert_eq!(server.rows_in(typed), 1, "the older game keeps its names, and its rematch gets none");
}

#[test]
fn a_host_may_change_their_name_until_someone_joins() {
    let server = TestServer::start();
    let (host, friend) = (server.guest(), server.guest());
    let invite = host.create(json!({"name": "A"}));
    let id = id(&invite);
    assert_eq!(host.set_name(id, json!(null)).ok()["players"][0]["name"], "Player 1");
    let named = host.set_name(id, json!(" Ann ")).ok();
    assert_eq!(host.set_name(id, json!("Ann")).ok(), named);
    host.set_name(id, json!("n".repeat(200))).refused(422, "invalid_name");
    friend.set_name(id, json!("Bob")).refused(403, "not_a_player");
    assert_eq!(friend.ask(id, "join").ok()["players"][0]["name"], "Ann");
    host.set_name(id, json!("Annabel")).refused(409, "already_started");
}

#[test]
fn with_generated_names_no_typed_name_is_stored() {
    let server = TestServer::with_flags(&["--generated-names"]);
    Match::on(&server);
    quick_match(&server);
    let guest = server.guest();
    guest.set_name(id(&guest.create(json!({}))), json!("Ann")).ok();
    let practice = guest.create(json!({"name": "Ann", "computer": "random"}));
    assert_has(&practice["players"][1], json!({"name": "Computer", "computer": "random"}));
    assert_eq!(server.rows_in("games"), 4);
    assert_eq!(server.rows_in(r#"games WHERE document LIKE '%"Ann"%' OR document LIKE '%"Bob"%'"#), 0);

    guest.post("/transfers", json!({"name": "Ann"})).created();
    assert_eq!(guest.profile()["name"], Value::Null);
}

#[test]
fn without_quick_match_no_strangers_are_paired_but_friends_play() {
    let mut server = TestServer::start();
    let (ann, bob) = (server.guest(), server.guest());
    let anns = ann.quick_match();
    ann.leave_quick_match();
    let bobs = bob.quick_match();
    server.restart_with(&["--no-quick-match"]);

    server.guest().post("/quick-match", json!({})).refused(403, "turned_off");
    ann.ask(id(&anns), "requeue");
    assert_eq!([ann.game(id(&anns)), bob.game(id(&bobs))], [anns, bobs]);
    assert_eq!(Match::between(ann, bob).play(&[5])["moves"], json!([5]));
}
