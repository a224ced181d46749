//! A request for a rematch can be withdrawn or declined, and lapses when its asker leaves.

use std::time::Duration;

use crate::support::*;

/// A server for which an asker has left as soon as they hang up.
fn without_grace() -> Setup {
    let mut setup = Setup::with_fast_ticks();
    setup.timeouts.rematch_grace = Duration::ZERO;
    setup
}

fn finished(ann: Client, bob: Client) -> Match {
    let table = Match::between(ann, bob);
    table.ann.ask(&table.id, "resign").ok();
    table
}

fn finished_on(server: &TestServer) -> Match {
    finished(server.guest(), server.guest())
}

/// Waits, as Bob, for the next version after Ann's request.
#[track_caller]
fn assert_lapses(table: &Match, asked: &Value) {
    assert_eq!(asked["rematch"]["asked"], json!([1]));
    let lapsed = table.bob.poll(asked).answer();
    assert_has(&lapsed, json!({"rematch": {"asked": [], "game": null}, "declined": null}));
}

#[track_caller]
fn assert_stands(table: &Match) {
    wait_for_ticks();
    assert_eq!(table.bob.game(&table.id)["rematch"]["asked"], json!([1]));
}

/// Whether the server has stored that someone hung up.
fn has_left(server: &TestServer) -> bool {
    server.rows_in("presence WHERE is_inferred = 0") > 0
}

#[test]
fn a_request_can_be_withdrawn_and_made_three_times() {
    let server = TestServer::start();
    let Match { ann, bob, id } = finished_on(&server);
    for _ in 0..3 {
        at_once(2, |_| ann.ask(&id, "rematch").ok());
        assert_has(
            &ann.end_offer(&id).ok(),
            json!({"rematch": {"asked": [], "game": null}, "declined": null}),
        );
    }
    ann.ask(&id, "rematch").refused(409, "too_many_offers");

    bob.ask(&id, "rematch").ok();
    let begun = ann.ask(&id, "rematch").ok();
    assert!(begun["rematch"]["game"].is_string());
    assert_eq!(ann.end_offer(&id).ok(), begun);
}

#[test]
fn a_declined_request_cannot_be_made_again_but_the_other_player_may_think_again() {
    let server = TestServer::start();
    let Match { ann, bob, id } = finished_on(&server);
    ann.ask(&id, "rematch").ok();
    assert_has(&bob.end_offer(&id).ok(), json!({"rematch": {"asked": [], "game": null}, "declined": 1}));
    ann.ask(&id, "rematch").refused(409, "too_many_offers");
    bob.ask(&id, "rematch").ok();
    assert_has(&bob.end_offer(&id).ok(), json!({"declined": null, "rematch_barred": [1]}));
    assert_eq!(bob.ask(&id, "rematch").ok()["rematch"], json!({"asked": [2], "game": null}));
    assert!(ann.ask(&id, "rematch").ok()["rematch"]["game"].is_string());
}

#[test]
fn the_late_withdrawal_of_an_offer_does_not_decline_a_rematch() {
    let server = TestServer::with_stopped_clock();
    let Match { ann, bob, id } = finished_on(&server);
    let end = |kind: &str| ann.send("DELETE", &format!("/games/{id}/offer?kind={kind}"), b"");
    let asked = bob.ask(&id, "rematch").ok();
    assert_eq!(end("draw").ok()["version"], asked["version"]);
    let mut socket = ann.socket(&id);
    socket.send(json!({"type": "end_offer", "kind": "takeback"}));
    assert_eq!(socket.next("game")["game"]["version"], asked["version"]);

    end("truce").refused(400, "bad_request");
    assert_eq!(end("rematch").ok()["declined"], 2);
}

#[test]
fn a_request_lapses_with_the_askers_last_socket_and_twice_that_does_not_count_against_them() {
    let server = TestServer::in_process(&without_grace());
    let table @ Match { ann, bob, id } = &finished_on(&server);
    for _ in 0..5 {
        let socket = ann.socket(id);
        let asked = ann.ask(id, "rematch").ok();
        drop(socket);
        assert_lapses(table, &asked);
    }
    ann.ask(id, "rematch").refused(409, "too_many_offers");
    assert_eq!(bob.ask(id, "rematch").ok()["rematch"], json!({"asked": [2], "game": null}));
}

#[test]
fn a_request_lapses_soon_after_the_askers_long_poll_is_hung_up() {
    let mut setup = Setup::with_fast_ticks();
    setup.timeouts.poll_linger = NEVER;
    let server = TestServer::in_process(&setup);
    let table @ Match { ann, bob, id } = &finished_on(&server);
    let poll = Poll::send(ann, &format!("/games/{id}?after=99"));
    bob.socket(id).until_online(&[1, 2]);
    let asked = ann.ask(id, "rematch").ok();
    drop(poll);
    eventually("the server has noticed", || has_left(&server));
    setup.pass(1);
    assert_stands(table);
    setup.pass(1);
    assert_lapses(table, &asked);
}

#[test]
#[cfg(unix)]
fn an_asker_whose_socket_the_server_closes_has_not_left() {
    let mut server = TestServer::start();
    let Match { ann, id, .. } = finished_on(&server);
    let mut socket = ann.socket(&id);
    ann.ask(&id, "rematch").ok();
    server.ask_to_stop();
    assert_eq!(socket.close_code(), 1001);
    server.process().wait().unwrap();
    assert!(!has_left(&server));
}

#[test]
fn a_request_stands_while_only_others_leave() {
    let server = TestServer::in_process(&without_grace());
    let Match { ann, bob, id } = finished_on(&server);
    let mut staying = ann.socket(&id);
    let leaving = [ann.socket(&id), bob.socket(&id), server.anonymous().socket(&id)];
    ann.ask(&id, "rematch").ok();
    staying.until(|message| message["online"] == json!([1, 2]) && message["watching"] == 1);
    drop(leaving);
    eventually("the others have left", || {
        ann.fetch("/metrics", &[]).text().contains("tictactoe_sockets 1\n")
    });
    assert!(bob.ask(&id, "rematch").ok()["rematch"]["game"].is_string());
}

#[test]
fn a_silent_askers_request_lapses_but_not_that_of_one_who_reads_or_listens() {
    let mut setup = Setup::with_fast_ticks();
    (setup.timeouts.socket_ping, setup.timeouts.socket_silence) = (SHORT_WAIT, NEVER);
    let server = TestServer::in_process(&setup);
    let tables @ [silent, reading, listening] = &[(); 3].map(|()| finished_on(&server));
    let mut socket = listening.ann.socket(&listening.id);
    let [asked, ..] = tables.each_ref().map(|table| table.ann.ask(&table.id, "rematch").ok());

    setup.pass(25);
    silent.ann.open_games();
    silent.bob.game(&silent.id);
    reading.game();
    socket.wait_for_heartbeat();
    setup.pass(7);
    assert_lapses(silent, &asked);
    for Match { bob, id, .. } in [reading, listening] {
        assert!(bob.ask(id, "rematch").ok()["rematch"]["game"].is_string());
    }
}

#[test]
fn after_a_crash_an_asker_has_the_whole_timeout_and_no_more() {
    let setup = Setup::with_fast_ticks();
    let mut server = TestServer::in_process(&setup);
    let tables = [(); 2].map(|()| finished_on(&server));
    let _socket = tables[1].ann.socket(&tables[1].id);
    let asked = tables.each_ref().map(|table| table.ann.ask(&table.id, "rematch").ok());
    server.restart_in_process(&setup, || setup.pass(32));
    let [without_socket, with_socket] = tables.map(|table| table.through(&server));
    setup.pass(GRACE + 31);
    assert_stands(&without_socket);
    setup.pass(1);
    assert_lapses(&without_socket, &asked[0]);
    assert_lapses(&with_socket, &asked[1]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_request_stands_for_as_long_as_any_node_has_the_askers_socket() {
    let (database, setup) = (postgres_database(), Setup::with_fast_ticks());
    let nodes = [(); 2].map(|()| TestServer::in_process_on(&database, &setup));
    for keeps_one in [true, false, true, false] {
        let table @ Match { ann, bob, id } = &finished(nodes[0].guest(), nodes[1].guest());
        let mut sockets = nodes.each_ref().map(|node| Some(ann.through(node).socket(id)));
        let asked = ann.ask(id, "rematch").ok();
        let has_sockets = |count| {
            psql(&database, &format!("SELECT sum(player_1) = {count} FROM audiences WHERE topic = '{id}'"))
                == "t"
        };
        eventually("both nodes know of both sockets", || has_sockets(2));

        sockets[usize::from(keeps_one)..].fill_with(|| None);
        if keeps_one {
            eventually("one socket is left, and holds the lease", || {
                has_sockets(1)
                    && nodes[0].rows_in(&format!("presence WHERE topic = '{id}' AND is_inferred = 1")) == 1
            });
            setup.pass(2);
            assert_stands(table);
            assert!(bob.ask(id, "rematch").ok()["rematch"]["game"].is_string());
        } else {
            eventually("no socket is left", || {
                nodes[0].rows_in(&format!("audiences WHERE topic = '{id}'")) == 0
            });
            wait_for_ticks();
            setup.pass(2);
            assert_lapses(table, &asked);
        }
    }
}

#[test]
fn a_request_is_in_the_other_players_open_games_for_as_long_as_it_stands() {
    let server = TestServer::start();
    let Match { ann, bob, id } = finished_on(&server);
    let mut stream = bob.stream();
    assert_eq!(stream.next("games")["rematch_requests"], json!([]));
    ann.ask(&id, "rematch").ok();
    assert_has(&stream.next("games"), json!({"games": [], "rematch_requests": [bob.game(&id)]}));
    assert_eq!(ann.open_games()["rematch_requests"], json!([]));
    ann.end_offer(&id).ok();
    assert_eq!(stream.next("games")["rematch_requests"], json!([]));
}
