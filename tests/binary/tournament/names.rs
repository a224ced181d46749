//! What entrants are called, and how the host changes that.

use crate::support::*;

#[test]
fn names_are_told_apart_and_are_generated_where_the_host_or_the_server_says_so() {
    let mut setup = Setup::with(Timeouts::default());
    let mut server = TestServer::in_process(&setup);
    let long = "x".repeat(40);
    let mut typed = TestTournament::start(&server, json!({"name": "7B"}), &["Sam", "Sam", &long, &long]);
    assert_eq!(typed.column("name"), json!(["Sam", "Sam #2", long, format!("{} #4", &long[3..])]));

    let alike = TestTournament::create(&server, json!({}), &["Sam", "sam", "S\u{430}m"]);
    assert_eq!(alike.column("name"), json!(["Sam", "sam #2", "S\u{430}m #3"]));
    let rejoin = |index: usize, name: &str| {
        alike.entrants[index].post(&alike.route("/join"), json!({"name": name})).ok();
    };
    rejoin(0, "Sam");
    assert_eq!(alike.column("name")[0], "Sam");
    alike.rename(3, json!("Tom")).ok();
    rejoin(0, "T\u{43e}m");
    rejoin(1, "Sam");
    assert_eq!(alike.column("name"), json!(["T\u{43e}m #1", "Sam", "Tom"]));
    rejoin(0, "S\u{430}m");
    assert_eq!(alike.column("name")[0], "S\u{430}m #1");
    let shouted = alike.rename(3, Value::Null).ok()["entrants"][2]["name"].as_str().unwrap().to_uppercase();
    rejoin(0, &shouted);
    assert_eq!(alike.column("name")[0], format!("{shouted} #1"));
    let clashing = TestTournament::create(&server, json!({}), &["Al #3", "Al", "Al"]).column("name");
    assert!(clashing[2] != clashing[0] && clashing[2] != clashing[1], "{clashing}");

    let generated = TestTournament::start(&server, json!({"names": "generated"}), &["Rude", "Rude"]);
    let names = generated.column("name");
    assert_ne!(names[0], names[1]);
    assert_eq!(generated.games()[0]["players"][0]["name"], names[0]);
    assert!(!server.has_stored("Rude"));

    setup.generated_names = true;
    server.restart_in_process(&setup, || {});
    typed.host = typed.host.through(&server);
    assert_has(&typed.now(), json!({"name": null, "names": "generated"}));
    let (games, names) = (json!(typed.games()), typed.column("name"));
    assert!(!format!("{games}{names}").contains("Sam"));
    assert_eq!(games[1]["players"][0]["name"], names[0]);
    typed.enter(&server, "Rude");
    typed.rename(1, json!("Rude")).refused(403, "turned_off");
    assert!(!server.has_stored("Rude"));
}

#[test]
fn generated_names_are_in_the_hosts_language_for_everyone() {
    let mut setup = Setup::with(Timeouts::default());
    for generated_names in [false, true] {
        setup.generated_names = generated_names;
        let server = TestServer::in_process(&setup);
        let host = server.guest();
        let created = host.try_request("POST", "/api/v1/tournaments", &[("Accept-Language", "zh-CN")], b"");
        let mut tournament =
            TestTournament { id: id(&created.unwrap().created()).to_owned(), host, entrants: Vec::new() };
        assert_eq!(tournament.enter(&server, "")["language"], "zh-Hans");
        tournament.enter(&server, "");
        tournament.ask(&tournament.host, "start").ok();
        let name = tournament.column("name")[0].take();
        assert!(!name.as_str().unwrap().contains(|letter: char| letter.is_ascii_alphabetic()), "{name}");
        assert_eq!(tournament.games()[0]["players"][0]["name"], name);
        assert!(tournament.host.get(&tournament.route("/games.csv")).text().contains(name.as_str().unwrap()));
        assert_eq!(tournament.run_again().column("name")[0], name);
    }
}

#[test]
fn a_removed_name_is_gone_from_every_run_and_does_not_come_back() {
    let server = TestServer::with_stopped_clock();
    let first = TestTournament::start(&server, json!({}), &["Ann", "Rudeword"]);
    let (ann, rude) = (&first.entrants[0], &first.entrants[1]);
    let earlier = first.game_of(ann);
    first.play(&earlier, &[1, 4, 2, 5, 3]);
    let mut second = first.run_again();
    let before = ann.game(&earlier);
    for guest in [ann, rude] {
        second.ask(guest, "join").ok();
    }
    second.ask(&second.host, "start").ok();
    let mut socket = ann.socket(&second.game_of(ann));
    second.enter(&server, "Latecomer");

    second.rename(3, Value::Null).ok();
    for number in [2, 3] {
        second.remove(&second.host, number).ok();
    }
    let ended = socket.until_game(|game| game["status"] == "finished");
    assert_eq!(ended["players"][1]["name"], "Player 2");
    assert!(!server.has_stored("Rudeword") && !server.has_stored("Latecomer"));
    let (after, standings) = (ann.game(&earlier), first.now()["entrants"].take());
    assert_eq!([&after["updated_at"], &after["result"]], [&before["updated_at"], &before["result"]]);
    assert_eq!(
        (&after["players"][1]["name"], first.column("points")),
        (&standings[1]["name"], json!([2, 0]))
    );

    second.delete();
    let mut third = first.run_again();
    for guest in &second.entrants[1..] {
        third.ask(guest, "join").refused(403, "removed");
    }
    for name in ["Rudeword", "r-u-d-e WORD", "Latecomer"] {
        assert!(!third.enter(&server, name).to_string().contains(name));
    }
}

#[test]
fn the_hosts_name_for_someone_is_in_all_their_games_and_stays() {
    let server = TestServer::with_stopped_clock();
    let first = TestTournament::start(&server, round_robin(2), &["Ann", "Rudeword"]);
    let (ann, bob) = (&first.entrants[0], &first.entrants[1]);
    first.play(&first.game_of(ann), &[1, 4, 2, 5, 3]);
    assert_eq!(first.rename(2, json!("Bob")).ok(), first.rename(2, json!("Bob")).ok());
    assert!(!server.has_stored("Rudeword"));
    assert_eq!(json!(first.games()).to_string().matches("Bob").count(), 2);
    assert_eq!(ann.game(&first.game_of(ann))["status"], "playing");

    let second = first.run_again();
    bob.post(&second.route("/join"), json!({"name": "Rudeword"})).ok();
    assert_eq!(second.column("name")[1], "Bob");
    second.rename(2, json!("Ann")).ok();
    assert_eq!([&first.column("name")[1], &second.column("name")[1]], ["Ann #2"; 2]);
    second.rename(2, Value::Null).ok();
    assert!(!second.column("name")[1].as_str().unwrap().contains("Ann"));
    second.rename(2, json!("a\nb")).refused(422, "invalid_name");
    second.rename(3, json!("Cy")).refused(404, "not_found");
}

#[test]
fn a_change_of_name_that_was_cut_short_is_finished_without_being_asked_again() {
    let server = TestServer::in_process(&Setup::with_fast_ticks());
    let tournament = TestTournament::start(&server, round_robin(1), &["Ann", "Rudeword"]);
    tournament.play(&tournament.game_of(&tournament.entrants[0]), &[1, 4, 2, 5, 3]);
    tournament.now();
    server.sql("ALTER TABLE results RENAME TO unreachable");
    tournament.remove(&tournament.host, 2).refused(503, "unavailable");
    server.sql("ALTER TABLE unreachable RENAME TO results");
    eventually("the name is gone", || server.rows_in("games WHERE document LIKE '%Rudeword%'") == 0);
}

#[test]
fn nobody_passes_as_the_computer() {
    let server = TestServer::with_stopped_clock();
    let tournament = TestTournament::create(&server, json!({}), &["Computer (best)", "Оrdinateur"]);
    assert!(!tournament.column("name").to_string().contains("Computer"));
    assert!(!tournament.column("name").to_string().contains("rdinateur"));
    assert!(tournament.rename(1, json!("computer")).refused(422, "invalid_name").contains("computer's"));
    tournament.enter_computer("best").ok();
    tournament.rename(3, json!("Ann")).refused(422, "invalid_name");
}
