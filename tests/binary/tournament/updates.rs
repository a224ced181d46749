//! A tournament's socket and long poll, and who counts as present.

use std::time::Duration;

use crate::support::*;

fn until(socket: &mut Socket, test: impl Fn(&Value) -> bool) -> Value {
    socket.until(|message| message["type"] == "tournament" && test(&message["tournament"]))["tournament"]
        .take()
}

#[test]
fn a_socket_and_a_long_poll_tell_an_entrant_of_their_game() {
    let server = TestServer::with_stopped_clock();
    let tournament = TestTournament::create(&server, json!({}), &["Ann", "Bob"]);
    let (ann, bob) = (&tournament.entrants[0], &tournament.entrants[1]);
    let mut socket = tournament.socket(&server.anonymous(), "");
    assert_eq!(until(&mut socket, |_| true), tournament.seen_by(&server.anonymous()));
    socket.send(json!({"type": "auth", "token": ann.token}));
    let waiting = until(&mut socket, |_| true);
    assert_eq!(waiting, tournament.seen_by(ann));
    let poll = Poll::send(bob, &tournament.route(&format!("?after={}", waiting["version"])));

    tournament.ask(&tournament.host, "start").ok();
    assert_eq!(until(&mut socket, |_| true)["you"]["game"], tournament.game_of(ann));
    assert_eq!(poll.answer()["you"]["game"], tournament.game_of(ann));
    socket.send(json!({"type": "ping"}));
    assert_eq!(socket.next("pong"), json!({"type": "pong"}));
    socket.send(json!({"type": "resign"}));
    assert_eq!(socket.next("error")["code"], "bad_request");

    assert_eq!(ann.sign_out("this").status, 204);
    assert_eq!(socket.next("error")["code"], "signed_out");
    assert_eq!(until(&mut socket, |_| true)["you"]["entrant"], Value::Null);
}

#[test]
fn one_socket_shows_live_boards_that_keep_their_places() {
    let server = TestServer::with_stopped_clock();
    let tournament = TestTournament::create(&server, round_robin(2), &["A", "B", "C", "D", "E", "F"]);
    let mut watcher = tournament.socket(&server.anonymous(), "?boards=2");
    tournament.ask(&tournament.host, "start").ok();
    let first = watcher.next("boards")["boards"].take();
    assert_eq!(first.as_array().unwrap().len(), 2);
    let game = first[1]["game"].as_str().unwrap();

    tournament.play(game, &[1, 4, 2, 5, 3]);
    let won = watcher.until(|message| message["boards"][1]["result"].is_object())["boards"][1].take();
    assert_has(&won, json!({"game": game, "entrants": first[1]["entrants"], "moves": [1, 4, 2, 5, 3]}));
    let later = watcher.until(|message| message["boards"][1]["moves"] == json!([]))["boards"].take();
    assert_eq!(later[0], first[0]);
    assert_eq!(
        Socket::open(&server.address, game, None).next("presence")["watching"],
        1,
        "a live board is no watcher"
    );
    tournament.host.get(&tournament.route("/ws?boards=25")).refused(400, "bad_request");
}

#[test]
fn the_absent_are_not_paired_until_they_are_back() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let tournament = TestTournament::create(&server, json!({}), &["Silent", "Socket", "Poll", "Here"]);
    let [silent, by_socket, by_poll, here] = &tournament.entrants[..] else { unreachable!() };
    setup.pass(30);
    tournament.wait_for_states(json!(vec!["away"; 4]));
    let _stays = tournament.socket(here, "").kept_alive();
    let connections =
        (tournament.socket(by_socket, ""), Poll::send(by_poll, &tournament.route("?after=1000")));
    tournament.wait_for_states(json!(["away", "free", "free", "free"]));
    drop(connections);
    tournament.wait_for_states(json!(["away", "away", "away", "free"]));

    assert_eq!(tournament.ask(&tournament.host, "start").ok()["status"], "playing");
    assert_eq!(tournament.games(), [Value::Null; 0]);
    tournament.seen_by(silent);
    tournament.wait_for_states(json!(["playing", "away", "away", "playing"]));
}

#[test]
fn an_open_socket_keeps_an_entrant_there_without_a_new_version_and_outlasts_another_tabs() {
    let setup = Setup::with(Timeouts {
        tick: SHORT_WAIT,
        socket_ping: SHORT_WAIT,
        socket_silence: NEVER,
        ..Timeouts::default()
    });
    let server = TestServer::in_process(&setup);
    let tournament = TestTournament::create(&server, json!({}), &["Ann"]);
    let mut socket = tournament.socket(&tournament.entrants[0], "");
    let before = tournament.now();
    drop(tournament.socket(&tournament.entrants[0], ""));
    for _ in 0..4 {
        setup.pass(15);
        socket.wait_for_heartbeat();
        assert_eq!(tournament.now(), before);
    }
}

#[test]
fn an_outage_takes_nothing_from_an_arena_and_makes_nobody_absent() {
    let setup = Setup::with_fast_ticks();
    let mut server = TestServer::in_process(&setup);
    let mut tournament = TestTournament::start(&server, json!({"minutes": 1}), &["Ann", "Bob", "Cy"]);
    let before = tournament.now();
    server.restart_in_process(&setup, || setup.pass(HOUR));
    tournament.host = tournament.host.through(&server);
    let after = tournament.ask(&tournament.host, "start").ok();
    assert_eq!(between(&before["ends_at"], &after["ends_at"]), Duration::from_secs(HOUR + GRACE));
    assert_has(
        &after,
        json!({"status": "playing", "version": before["version"], "entrants": before["entrants"]}),
    );
}
