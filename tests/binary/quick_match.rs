//! Pairing strangers, and skipping a host who is not there.

use std::{collections::HashMap, time::Duration};

use crate::support::*;

#[test]
fn the_second_to_ask_joins_the_first_who_starts() {
    let server = TestServer::start();
    let (ann, bob) = (server.guest(), server.guest());
    server.guest().create(json!({}));
    server.guest().post("/quick-match", json!({"rules": {"misere": true}})).ok();
    let hosted = ann.quick_match();
    assert_eq!(hosted["status"], "waiting");
    assert_eq!(ann.quick_match(), hosted);
    let joined = bob.post("/quick-match", json!({"name": "Bob", "rules": {"width": 3}})).ok();
    assert_eq!((id(&joined), &joined["you"], &joined["turn"]["player"]), (id(&hosted), &json!(2), &json!(1)));
    assert_eq!(joined["players"][1]["name"], "Bob");
}

#[test]
fn a_crowd_is_paired_off_exactly() {
    let server = TestServer::start();
    let mut seats = HashMap::<_, Vec<_>>::new();
    for game in at_once(40, |_| server.guest().post_until_served("/quick-match", json!({})).ok()) {
        seats.entry(id(&game).to_owned()).or_default().push(game["you"].as_u64().unwrap());
    }
    assert_eq!(seats.len(), 20);
    assert!(seats.values().all(|players| players.iter().sum::<u64>() == 3));
}

#[test]
fn a_host_who_cancelled_is_skipped() {
    let server = TestServer::start();
    let ann = server.guest();
    ann.ask(id(&ann.quick_match()), "cancel").ok();
    assert_eq!(server.guest().quick_match()["status"], "waiting");
}

#[test]
fn the_row_of_a_game_that_has_stopped_waiting_is_cleaned_up() {
    let server =
        TestServer::in_process(&Setup::with(Timeouts { cleanup: SHORT_WAIT, ..Timeouts::default() }));
    let (ann, bob) = (server.guest(), server.guest());
    for (guest, command) in [(&ann, "cancel"), (&bob, "join")] {
        let game = ann.quick_match();
        assert_eq!(server.rows_in("queue"), 1);
        guest.ask(id(&game), command).ok();
        eventually("the queue is empty", || server.rows_in("queue") == 0);
    }
}

#[test]
fn a_host_whose_socket_closed_is_skipped_and_can_requeue() {
    let server = TestServer::start();
    let (ann, bob) = (server.guest(), server.guest());
    let first = ann.quick_match();
    let mut watcher = server.anonymous().socket(id(&first));
    let socket = ann.socket(id(&first));
    watcher.until(|message| message["online"] == json!([1]));
    drop(socket);
    watcher.until(|message| message["online"] == json!([]));

    let second = bob.quick_match();
    assert_eq!(second["status"], "waiting");
    let joined = ann.ask(id(&first), "requeue").ok();
    assert_eq!((id(&joined), &joined["status"]), (id(&second), &json!("playing")));
    assert_eq!(ann.game(id(&first))["result"]["reason"], "cancelled");
}

#[test]
fn a_silent_host_is_skipped_but_one_who_polls_or_listens_is_not() {
    let moment = Duration::from_millis(20);
    let setup = Setup::with(Timeouts {
        long_poll: moment,
        socket_ping: moment,
        socket_silence: NEVER,
        ..Timeouts::default()
    });
    let server = TestServer::in_process(&setup);
    let ask =
        |guest: &Client, width: u32| guest.post("/quick-match", json!({"rules": {"width": width}})).ok();
    let (silent, polling, listening) = (server.guest(), server.guest(), server.guest());
    let games = [ask(&silent, 3), ask(&polling, 4), ask(&listening, 5)];
    let mut socket = listening.socket(id(&games[2]));
    // The long poll answers with nothing new.
    assert_eq!(polling.get(&format!("/games/{}?after=1", id(&games[1]))).ok(), games[1]);
    setup.clock.advance(Duration::from_secs(25));
    polling.get("/saves").ok();
    socket.wait_for_heartbeat();
    setup.clock.advance(Duration::from_secs(7));
    let statuses = [3, 4, 5].map(|width| ask(&server.guest(), width)["status"].clone());
    assert_eq!(statuses, ["waiting", "playing", "playing"]);
    socket.until(|message| message["game"]["status"] == "playing");
}

#[test]
fn a_game_that_stopped_waiting_is_neither_given_back_nor_offered() {
    let server = TestServer::in_process(&Setup::with(Timeouts { cleanup: NEVER, ..Timeouts::default() }));
    let (ann, bob) = (server.guest(), server.guest());
    let joined_by_link = ann.quick_match();
    bob.ask(id(&joined_by_link), "join").ok();
    let cancelled = bob.quick_match();
    assert_eq!(cancelled["status"], "waiting");
    bob.ask(id(&cancelled), "cancel").ok();

    let hosted = ann.quick_match();
    assert_eq!((&hosted["status"], &hosted["version"]), (&json!("waiting"), &json!(1)));
    assert_eq!(ann.ask(id(&hosted), "requeue").ok(), hosted);
    assert_eq!(id(&bob.quick_match()), id(&hosted));
}

#[test]
fn a_host_who_hung_up_a_long_poll_is_skipped_until_their_next_request_on_that_game() {
    let server = TestServer::start();
    let ann = server.guest();
    let game = ann.quick_match();
    let (mut watcher, poll) = (server.anonymous().socket(id(&game)), ann.poll(&game));
    watcher.until_online(&[1]);
    drop(poll);
    watcher.until_online(&[]);
    ann.open_games();
    assert!(!is_offered(&server, &game));
    ann.game(id(&game));
    assert!(is_offered(&server, &game));
}

#[test]
fn a_host_who_stepped_out_is_skipped_whatever_they_do_elsewhere() {
    let server = TestServer::start();
    let ann = server.guest();
    ann.leave_quick_match();
    let games = [3, 4].map(|width| ann.post("/quick-match", json!({"rules": {"width": width}})).ok());
    ann.leave_quick_match();
    ann.leave_quick_match();

    let practice = ann.create(json!({"computer": "random"}));
    let (mut stream, _socket) = (ann.stream(), ann.socket(id(&practice)));
    let listed = stream.next("games");
    assert!(games.iter().all(|game| !is_offered(&server, game)));
    assert_has(&listed, ann.open_games());
    server.anonymous().send("DELETE", "/quick-match", b"").refused(401, "unauthorized");
}

#[test]
fn a_host_who_stepped_out_comes_back_by_a_socket_a_poll_a_requeue_or_asking_again() {
    let server = TestServer::start();
    let ann = server.guest();
    let step_out = || {
        let game = ann.quick_match();
        ann.leave_quick_match();
        game
    };
    let game = step_out();
    let _socket = ann.socket(id(&game));
    assert!(is_offered(&server, &game));

    let game = step_out();
    let _poll = ann.poll(&game);
    eventually("the poll has brought Ann back", || is_offered(&server, &game));

    let game = step_out();
    assert_eq!(ann.ask(id(&game), "requeue").ok(), game);
    assert!(is_offered(&server, &game));

    let game = step_out();
    assert_eq!(ann.quick_match(), game);
    assert!(is_offered(&server, &game));
}

#[test]
fn a_host_who_stepped_out_keeps_their_place_in_line() {
    let server = TestServer::start();
    let (ann, bob) = (server.guest(), server.guest());
    let first = ann.quick_match();
    ann.leave_quick_match();
    assert_eq!(bob.quick_match()["status"], "waiting");
    let _socket = ann.socket(id(&first));
    assert!(is_offered(&server, &first));
}

#[test]
fn a_poll_from_before_the_host_stepped_out_does_not_bring_them_back() {
    let long_poll = Duration::from_millis(300);
    let server = TestServer::in_process(&Setup::with(Timeouts { long_poll, ..Timeouts::default() }));
    let ann = server.guest();
    let game = ann.quick_match();
    ann.leave_quick_match();
    let poll = ann.poll(&game);
    eventually("the poll has arrived", || server.rows_in("presence WHERE is_inferred = 1") == 1);
    ann.leave_quick_match();
    poll.answer();
    assert!(!is_offered(&server, &game));
}

#[test]
fn anyone_can_see_by_which_rules_others_are_waiting() {
    let server = TestServer::start();
    let [ann, bob, gone] = [(); 3].map(|()| server.guest());
    let rules = [(&ann, 5), (&gone, 4), (&bob, 3)].map(|(guest, width)| {
        guest.post("/quick-match", json!({"rules": {"width": width}})).ok()["rules"].take()
    });
    gone.leave_quick_match();
    let waiting = |client: &Client| client.get("/quick-match/queue").ok()["waiting"].take();
    assert_eq!(waiting(&server.anonymous()), json!([rules[0], rules[2]]));
    assert_eq!(waiting(&ann), json!([rules[2]]));
    ann.quick_match();
    assert_eq!(waiting(&server.anonymous()), json!([rules[0]]));
}
