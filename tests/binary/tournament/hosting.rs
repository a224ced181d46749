//! Setting a tournament up, entering it, and what its host may do.

use std::collections::BTreeSet;

use crate::support::*;

#[test]
fn a_tournament_needs_no_settings_and_its_host_plays_only_by_joining() {
    let server = TestServer::with_stopped_clock();
    let host = server.guest();
    let created = host.send("POST", "/tournaments", b"").created();
    let url = format!("http://{}/t/{}", server.address, id(&created));
    let you = json!({"host": true, "entrant": null, "game": null, "removed": false});
    assert_has(
        &created,
        json!({
            "url": url, "version": 1, "status": "waiting", "name": null, "format": "arena", "minutes": 10, "games": null,
            "clock": turn_clock(30), "names": "typed", "ends_at": null, "you": you, "entrants": []
        }),
    );
    let tournament = TestTournament { host, id: id(&created).to_lowercase(), entrants: Vec::new() };
    assert_eq!(tournament.seen_by(&tournament.host.second_device()), created);
    assert_eq!(tournament.seen_by(&server.anonymous())["you"]["host"], false);
    assert_has(&tournament.ask(&tournament.host, "join").ok()["you"], json!({"host": true, "entrant": 1}));
    assert_eq!(tournament.host.get(&tournament.route("/qr.svg")).header("content-type"), "image/svg+xml");
    assert_has(
        &tournament.host.get("/tournaments").ok()["tournaments"][0],
        json!({"id": created["id"], "entrant_count": 1}),
    );
    assert_eq!(server.guest().get("/tournaments").ok()["tournaments"], json!([]));
}

#[test]
fn bad_settings_are_refused_by_name() {
    let server = TestServer::with_stopped_clock();
    let host = server.guest();
    for (options, status, code, cause) in [
        (json!({"minutes": 0}), 422, "invalid_tournament", "`minutes` is from 1 to 1440, not 0"),
        (json!({"games": 101}), 422, "invalid_tournament", "`games` is from 1 to 100, not 101"),
        (json!({"minutes": 1.5}), 400, "bad_request", "minutes"),
        (json!({"format": "swiss"}), 400, "bad_request", "`arena` or `round_robin`"),
        (json!({"rounds": 3}), 400, "bad_request", "rounds"),
        (json!({"name": "a\nb"}), 422, "invalid_name", "U+000A"),
        (json!({"rules": {"width": 2}}), 422, "invalid_rules", "width"),
        (json!({"clock": turn_clock(0)}), 422, "invalid_clock", "seconds"),
    ] {
        assert!(host.post("/tournaments", options).refused(status, code).contains(cause), "{cause}");
    }
    assert_eq!(server.rows_in("tournaments"), 0);
    host.get("/tournaments/AAAAAAAA").refused(404, "not_found");
}

#[test]
fn only_the_host_may_run_it() {
    let server = TestServer::with_stopped_clock();
    let tournament = TestTournament::create(&server, json!({}), &["Ann"]);
    let (ann, before) = (&tournament.entrants[0], tournament.now());
    for command in ["start", "finish", "computers", "again"] {
        tournament.ask(ann, command).refused(403, "not_the_host");
        tournament.ask(&server.anonymous(), command).refused(401, "unauthorized");
    }
    tournament.remove(ann, 1).refused(403, "not_the_host");
    ann.send("DELETE", &tournament.route(""), b"").refused(403, "not_the_host");
    assert_eq!(tournament.now(), before);
}

#[test]
fn every_command_but_entering_a_computer_may_come_twice() {
    let server = TestServer::with_stopped_clock();
    let tournament = TestTournament::create(&server, json!({}), &["Ann", "Bob", "Cy"]);
    let (host, cy) = (&tournament.host, &tournament.entrants[2]);
    for (guest, command) in
        [(cy, "leave"), (cy, "join"), (host, "start"), (cy, "leave"), (host, "finish"), (host, "again")]
    {
        let answers = at_once(2, |_| tournament.ask(guest, command).ok());
        assert_eq!(answers[0], tournament.ask(guest, command).ok(), "{command}");
    }
    assert_eq!(tournament.remove(host, 3).ok(), tournament.remove(host, 3).ok());
    assert_eq!((server.rows_in("tournaments"), tournament.games().len()), (2, 1));
    tournament.ask(host, "start").refused(409, "tournament_over");
    tournament.ask(&server.guest(), "join").refused(409, "tournament_over");
}

#[test]
fn names_are_told_apart_and_are_generated_where_the_host_or_the_server_says_so() {
    let mut setup = Setup::with(Timeouts::default());
    let mut server = TestServer::in_process(&setup);
    let long = "x".repeat(40);
    let mut typed = TestTournament::start(&server, json!({"name": "7B"}), &["Sam", "Sam", &long, &long]);
    assert_eq!(typed.column("name"), json!(["Sam", "Sam #2", long, format!("{} #4", &long[3..])]));

    let clashing = TestTournament::create(&server, json!({}), &["Al #3", "Al", "Al"]).column("name");
    assert!(clashing[2] != clashing[0] && clashing[2] != clashing[1], "{clashing}");

    let generated = TestTournament::start(&server, json!({"names": "generated"}), &["Rude", "Rude"]);
    let names = generated.column("name");
    assert_ne!(names[0], names[1]);
    assert_eq!(generated.games()[0]["players"][0]["name"], names[0]);
    assert_eq!(server.rows_in("tournaments WHERE document LIKE '%Rude%'"), 0);

    setup.generated_names = true;
    server.restart_in_process(&setup, || {});
    typed.host = typed.host.through(&server);
    assert_has(&typed.now(), json!({"name": null, "names": "generated"}));
    let (games, names) = (json!(typed.games()), typed.column("name"));
    assert!(!format!("{games}{names}").contains("Sam"));
    assert_eq!(games[1]["players"][0]["name"], names[0]);
    typed.enter(&server, "Rude");
    assert_eq!(server.rows_in("tournaments WHERE document LIKE '%Rude%'"), 0);
}

#[test]
fn the_limits_are_stated_and_kept() {
    let server = TestServer::with_stopped_clock();
    let mut tournament = TestTournament::create(&server, round_robin(100), &[]);
    assert!(tournament.ask(&tournament.host, "start").refused(409, "too_early").contains("two entrants"));
    (0..8).for_each(|_| drop(tournament.enter_computer("random").ok()));
    assert!(tournament.enter_computer("best").refused(409, "tournament_full").contains("8 computers"));
    let answers = at_once(10, |_| tournament.ask(&server.guest(), "join"));
    let refusals = Vec::from_iter(answers.iter().filter(|answer| answer.status != 200));
    assert_eq!(refusals.len(), 4);
    assert!(refusals[0].refused(409, "tournament_full").contains("at most 14 entrants"));
    tournament.remove(&tournament.host, 1).ok();
    assert_eq!(tournament.enter(&server, "Ann")["you"]["entrant"], 15);
    tournament.ask(&tournament.host, "start").ok();
    tournament.ask(&server.guest(), "join").refused(409, "already_started");
}

#[test]
fn someone_who_is_removed_loses_the_games_that_they_had_left_and_cannot_come_back() {
    let server = TestServer::with_stopped_clock();
    let tournament = TestTournament::start(&server, round_robin(2), &["Ann", "Rude", "Cy", "Di"]);
    let rude = &tournament.entrants[1];
    let game = tournament.game_of(rude);
    assert!(!tournament.remove(&tournament.host, 2).ok().to_string().contains("Rude"));
    let ended = rude.game(&game);
    assert_eq!(ended["result"], ending(Some(3 - ended["you"].as_u64().unwrap() as u8), "resigned"));
    assert_has(&tournament.seen_by(rude)["you"], json!({"entrant": null, "game": null, "removed": true}));
    tournament.ask(rude, "join").refused(403, "removed");
    tournament.remove(&tournament.host, 9).refused(404, "not_found");

    at_once(3, |index| tournament.play_as_bot(&tournament.entrants[[0, 2, 3][index]]));
    let games = tournament.assert_standings_equal_results();
    let seats = |game: &Value| [0, 1].map(|seat| game["players"][seat]["entrant"].as_u64());
    assert_eq!((games.len(), BTreeSet::from_iter(games.iter().map(seats)).len()), (12, 12));
    assert_eq!(rude.listed(""), [game]);
    assert_eq!(json!(games).to_string().matches("Removed player").count(), 5);
    let again =
        TestTournament { id: id(&tournament.ask(&tournament.host, "again").ok()).to_owned(), ..tournament };
    again.ask(&again.entrants[1], "join").refused(403, "removed");
}

#[test]
fn running_it_again_keeps_the_settings_and_the_people_but_not_the_points() {
    let server = TestServer::with_stopped_clock();
    let options = json!({"name": "7B", "minutes": 3, "names": "generated", "rules": {"misere": true}});
    let first = TestTournament::start(&server, options, &["", ""]);
    first.enter_computer("sharp").ok();
    first.entrants[0].ask(&first.game_of(&first.entrants[0]), "resign").ok();
    first.ask(&first.host, "again").refused(409, "not_finished");
    first.ask(&first.host, "finish").ok();
    let (created, before, names) = (first.ask(&first.host, "again").ok(), first.now(), first.column("name"));
    assert_has(
        &created,
        json!({"id": before["next"], "status": "waiting", "name": "7B", "minutes": 3, "rules": before["rules"]}),
    );

    let second = TestTournament { id: id(&created).to_owned(), ..first };
    assert_eq!((second.column("name"), second.column("points")), (names, json!([0, 0, 0])));
    assert_eq!(second.seen_by(&second.entrants[1])["you"]["entrant"], 2);
    second.wait_for_states(json!(["away", "free", "free"]));

    assert_eq!(second.host.send("DELETE", &second.route(""), b"").status, 204);
    let route = format!("/tournaments/{}/again", id(&before));
    let third = at_once(2, |_| second.host.post(&route, json!({})).ok()["id"].take());
    assert!(third[0] == third[1] && third[0] != created["id"]);
}

#[test]
fn deleting_it_takes_its_games_and_names_and_tells_those_who_follow() {
    let setup = Setup::with(Timeouts { cleanup: SHORT_WAIT, ..Timeouts::default() });
    let server = TestServer::in_process(&setup);
    let tournament = TestTournament::start(&server, json!({"name": "Secret"}), &["Secret Ann", "Secret Bob"]);
    let ann = &tournament.entrants[0];
    let (own_game, game) = (ann.create(json!({})), tournament.game_of(ann));
    let (mut socket, mut game_socket) = (tournament.socket(ann, ""), ann.socket(&game));
    let poll = Poll::send(ann, &tournament.route("?after=1000"));

    assert_eq!(tournament.host.send("DELETE", &tournament.route(""), b"").status, 204);
    assert_eq!((socket.next("error")["code"].take(), socket.close_code()), (json!("not_found"), 1000));
    assert_eq!(poll.answer()["code"], "not_found");
    game_socket.until_game(|game| game["status"] == "finished");
    for route in ["", "/games", "/standings.csv", "/games.csv", "/qr.svg"] {
        ann.get(&tournament.route(route)).refused(404, "not_found");
    }
    tournament.ask(ann, "join").refused(404, "not_found");
    assert_eq!(ann.listed(""), [id(&own_game)]);
    assert_eq!(tournament.host.get("/tournaments").ok()["tournaments"], json!([]));
    assert_eq!(server.rows_in("tournaments WHERE document LIKE '%Secret%'"), 0);
    setup.pass(DAY);
    eventually("the row is dropped", || server.rows_in("tournaments") == 0);
}

#[test]
fn only_a_tournament_with_no_games_expires() {
    let setup = Setup::with(Timeouts { cleanup: SHORT_WAIT, ..Timeouts::default() });
    let server = TestServer::in_process(&setup);
    let (unstarted, played) = (
        TestTournament::create(&server, json!({}), &["Ann"]),
        TestTournament::start(&server, json!({}), &["Ann", "Bob"]),
    );
    let abandoned = TestTournament::create(&server, json!({}), &[]);
    abandoned.ask(&abandoned.host, "finish").ok();
    setup.pass(30 * DAY);
    eventually("it is deleted", || unstarted.host.get(&unstarted.route("")).status == 404);
    assert_eq!((played.now()["status"].take(), server.rows_in("tournaments")), (json!("finished"), 1));
}

#[test]
fn the_files_open_in_a_spreadsheet_with_every_name_as_text() {
    let server = TestServer::with_stopped_clock();
    let tournament = TestTournament::start(&server, round_robin(1), &["=1+1", "Zoë \"Z\", 李"]);
    let game = tournament.game_of(&tournament.entrants[0]);
    tournament.play(&game, &[1, 4, 2, 5, 3]);
    let download = |file: &str| {
        let answer = server.anonymous().get(&tournament.route(&format!("/{file}.csv")));
        assert_eq!(answer.header("content-type"), "text/csv; charset=utf-8");
        assert_eq!(
            answer.header("content-disposition"),
            format!(r#"attachment; filename="{file}-{}.csv""#, tournament.id)
        );
        answer.text()
    };
    assert_eq!(
        download("standings"),
        "\u{FEFF}Rank,Name,Points,Games,Wins,Draws,Losses,Mistakes,Number\r\n\
         1,'=1+1,2,1,1,0,0,0,1\r\n\
         2,\"Zoë \"\"Z\"\", 李\",0,1,0,0,1,1,2\r\n"
    );
    let game = tournament.host.game(&game);
    let [ended, url] = ["updated_at", "url"].map(|field| game[field].as_str().unwrap());
    assert_eq!(
        download("games"),
        format!(
            "\u{FEFF}X,O,Points for X,Points for O,Reason,Moves,Last change,Link\r\n\
             '=1+1,\"Zoë \"\"Z\"\", 李\",2,0,line,1 > 4 > 2 > 5 > 3,{ended},{url}\r\n"
        )
    );
}
