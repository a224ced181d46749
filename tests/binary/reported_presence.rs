//! A client that says whether its person is looking is present only while it says so, wherever that matters.

use crate::support::*;

/// A quick match as a page enters it, with its socket.
fn enter_queue(host: &Client) -> (Value, Socket) {
    let game = host.send_reporting(true, "POST", "/quick-match").ok();
    let mut socket = Socket::open(&host.address, id(&game), None);
    socket.report(true);
    socket.send(json!({"type": "auth", "token": host.token}));
    socket.until_online(&[1]);
    (game, socket)
}

/// A server whose pings come at once, and whose sockets never need to answer them.
fn with_fast_pings() -> Setup {
    let mut setup = Setup::with_fast_ticks();
    (setup.timeouts.socket_ping, setup.timeouts.socket_silence) = (SHORT_WAIT, NEVER);
    setup
}

#[test]
fn a_hidden_host_is_skipped_and_offline_and_has_their_place_on_return() {
    let server = TestServer::with_stopped_clock();
    let (ann, bob) = (server.guest(), server.guest());
    let (game, mut socket) = enter_queue(&ann);
    let mut watcher = server.anonymous().socket(id(&game));
    socket.report(false);
    assert_eq!(watcher.until_online(&[])["watching"], 1);
    ann.send_reporting(false, "GET", &format!("/games/{}", id(&game))).ok();
    ann.open_games();
    assert_eq!(bob.quick_match()["status"], "waiting");

    socket.report(true);
    assert!(is_offered(&server, &game));
}

#[test]
fn a_frozen_tab_that_still_answers_pings_is_nowhere_present_after_10_s() {
    let setup = with_fast_pings();
    let server = TestServer::in_process(&setup);
    let table @ Match { ann, bob, id } = &Match::on(&server);
    let tournament = TestTournament::create(&server, json!({}), &[]);
    ann.ask(id, "resign").ok();
    ann.send_reporting(true, "POST", &tournament.route("/join")).ok();
    let (game, in_queue) = enter_queue(ann);
    let mut sockets = [in_queue, ann.socket(id), tournament.socket(ann, "")];
    sockets.iter_mut().for_each(|socket| socket.report(true));
    let asked = ann.send_reporting(true, "POST", &format!("/games/{id}/rematch")).ok();

    setup.pass(9);
    sockets.iter_mut().for_each(Socket::wait_for_heartbeat);
    assert_eq!(tournament.column("state"), json!(["free"]));
    assert_eq!(bob.get("/quick-match/queue").ok()["waiting"], json!([game["rules"]]));
    setup.pass(1);
    sockets.iter_mut().for_each(Socket::wait_for_heartbeat);
    ann.open_games();
    assert!(!is_offered(&server, &game));
    tournament.wait_for_states(json!(["away"]));
    setup.pass(2);
    assert_eq!(table.bob.poll(&asked).answer()["rematch"]["asked"], json!([]));

    sockets[2].report(true);
    tournament.wait_for_states(json!(["free"]));
}

#[test]
fn a_hidden_tab_does_not_take_away_someone_who_is_looking_at_another() {
    let server = TestServer::with_stopped_clock();
    let ann = server.guest();
    let [(game, _looked_at), (_, mut hidden)] = [(); 2].map(|()| enter_queue(&ann));
    hidden.report(false);
    assert!(is_offered(&server, &game));
}

#[test]
fn a_socket_on_a_dead_link_does_not_bring_back_a_host_who_has_left() {
    let server = TestServer::in_process(&with_fast_pings());
    let ann = server.guest();
    let (game, mut dead) = enter_queue(&ann);
    ann.leave_quick_match();
    dead.wait_for_heartbeat();
    assert!(!is_offered(&server, &game));
}

#[test]
fn a_hidden_entrant_is_not_paired() {
    let server = TestServer::with_stopped_clock();
    let tournament = TestTournament::create(&server, json!({}), &["Ann", "Bob"]);
    let mut socket = tournament.socket(&tournament.entrants[0], "");
    socket.report(false);
    assert_eq!(tournament.ask(&tournament.host, "start").ok()["entrants"][0]["state"], "away");
    socket.report(true);
    tournament.wait_for_states(json!(["playing", "playing"]));
}

#[test]
fn whoever_left_during_an_outage_is_not_paired_after_it() {
    let setup = Setup::with_fast_ticks();
    let mut server = TestServer::in_process(&setup);
    let ann = server.guest();
    let (game, _socket) = enter_queue(&ann);
    server.restart_in_process(&setup, || setup.pass(1));
    let ann = ann.through(&server);
    ann.stream().next("games");
    assert!(!is_offered(&server, &game));
    let _back = enter_queue(&ann);
    assert!(is_offered(&server, &game));
}

#[test]
fn whoever_stayed_connected_through_an_outage_is_still_present() {
    let setup = Setup { jumps_are_outages: true, ..Setup::with_fast_ticks() };
    let server = TestServer::in_process(&setup);
    let (polling, silent) = (server.guest(), server.guest());
    let game = polling.quick_match();
    silent.post("/quick-match", json!({"rules": {"width": 4}})).ok();
    let (mut watcher, _poll) = (server.anonymous().socket(id(&game)), polling.poll(&game));
    watcher.until_online(&[1]);
    setup.pass(HOUR);
    eventually("only the one who polls is offered", || {
        server.anonymous().get("/quick-match/queue").ok()["waiting"] == json!([game["rules"]])
    });
}

#[test]
fn a_long_poll_with_a_report_is_answered_in_time_to_renew_it_and_a_bad_report_is_refused() {
    let timeouts = Timeouts { reported_presence: SHORT_WAIT, long_poll: NEVER, ..Timeouts::default() };
    let server = TestServer::in_process(&Setup::with(timeouts));
    let ann = server.guest();
    let game = ann.quick_match();
    let route = format!("/games/{}?after=1", id(&game));
    assert_eq!(ann.send_reporting(true, "GET", &route).ok(), game);
    let refusal =
        ann.fetch(&format!("/api/v1{route}"), &[("tictactoe-present", "yes")]).refused(400, "bad_request");
    assert!(refusal.contains("`true` or `false`"), "{refusal}");
}
