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
    for command in ["start", "finish", "computers", "again", "wait"] {
        tournament.ask(ann, command).refused(403, "not_the_host");
        tournament.ask(&server.anonymous(), command).refused(401, "unauthorized");
    }
    tournament.remove(ann, 1).refused(403, "not_the_host");
    tournament.end_wait(ann).refused(403, "not_the_host");
    tournament.set_entries(ann, false).refused(403, "not_the_host");
    ann.send("PUT", &tournament.route("/entrants/1"), b"{}").refused(403, "not_the_host");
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
    assert_eq!(games.iter().filter(|game| game["result"]["reason"] == "forfeit").count(), 5);
    tournament.run_again().ask(rude, "join").refused(403, "removed");
}

#[test]
fn closed_entries_keep_newcomers_out_and_names_as_they_are_in_later_runs_too() {
    let server = TestServer::with_stopped_clock();
    let first = TestTournament::create(&server, json!({}), &["Ann"]);
    let (ann, late) = (&first.entrants[0], server.guest());
    assert_eq!(first.set_entries(&first.host, false).ok()["entries_closed"], true);
    first.ask(&late, "join").refused(409, "entries_closed");
    ann.post(&first.route("/join"), json!({"name": "Rude"})).ok();
    first.host.post(&first.route("/join"), json!({"name": "Host"})).ok();
    first.enter_computer("best").ok();
    assert_eq!(first.column("name"), json!(["Ann", "Host", "Computer (best)"]));

    let second = first.run_again();
    second.ask(&late, "join").refused(409, "entries_closed");
    second.ask(&second.host, "start").ok();
    second.ask(ann, "leave").ok();
    second.ask(ann, "join").ok();
    second.set_entries(&second.host, true).ok();
    second.ask(&late, "join").ok();
}

#[test]
fn a_link_to_a_deleted_run_leads_on_to_the_next_or_goes() {
    let server = TestServer::with_stopped_clock();
    let first = TestTournament::create(&server, json!({}), &["Ann"]);
    let second = first.run_again();
    let third = second.run_again();
    let mut socket = first.socket(&first.entrants[0], "");
    second.delete();
    socket.until(|message| message["tournament"]["next"] == third.id);
    assert_eq!(first.run_again().id, third.id);
    server.sql(&format!("DELETE FROM tournaments WHERE id = '{}'", third.id));
    assert_eq!(first.now()["next"], Value::Null);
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

    second.delete();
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

    tournament.delete();
    assert_eq!((socket.next("error")["code"].take(), socket.close_code()), (json!("not_found"), 1000));
    assert_eq!(poll.answer()["code"], "not_found");
    game_socket.until_game(|game| game["status"] == "finished");
    for route in ["", "/games", "/standings.csv", "/games.csv", "/report.xlsx", "/qr.svg"] {
        ann.get(&tournament.route(route)).refused(404, "not_found");
    }
    tournament.ask(ann, "join").refused(404, "not_found");
    assert_eq!(ann.listed(""), [id(&own_game)]);
    assert_eq!(tournament.host.get("/tournaments").ok()["tournaments"], json!([]));
    assert!(!server.has_stored("Secret"));
    assert_eq!([server.rows_in("entrants"), server.rows_in("results")], [0, 0]);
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
    assert_eq!(server.rows_in("entrants"), 2);
}
