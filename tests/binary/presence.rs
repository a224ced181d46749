//! Long polls count as presence, and a game with many watchers gets changes of presence in batches.
//!
//! `game/socket.rs` has the presence of sockets in a small game.

use std::time::Duration;

use crate::support::*;

/// More than the server wakes for each socket.
const MANY: usize = 40;

fn server_batching_presence_for(presence_batching: Duration) -> TestServer {
    TestServer::in_process(&Setup::with(Timeouts {
        presence_batching,
        socket_ping: NEVER,
        ..Timeouts::default()
    }))
}

fn watchers(server: &TestServer, id: &str, count: usize) -> Vec<Socket> {
    (0..count).map(|_| server.anonymous().socket(id)).collect()
}

#[test]
fn a_crowd_gets_no_message_for_each_watcher_but_gets_every_move() {
    let server = server_batching_presence_for(NEVER);
    let table = Match::on(&server);
    let mut audience = watchers(&server, &table.id, MANY);
    let last = audience.last_mut().unwrap();
    assert_eq!(last.next("presence")["watching"], MANY, "a newcomer gets the count at once");

    let _staying = watchers(&server, &table.id, 30);
    drop(watchers(&server, &table.id, 30));
    table.play(&[5]);
    assert_eq!(last.until(|_| true)["game"]["moves"], json!([5]), "nothing came before the move");
}

#[test]
fn a_crowd_always_gets_the_final_count() {
    let server = server_batching_presence_for(Duration::from_millis(50));
    let Match { ann, id, .. } = Match::on(&server);
    let mut audience = watchers(&server, &id, MANY);
    drop(watchers(&server, &id, 10));
    let player = ann.socket(&id);
    for socket in &mut audience {
        socket.until(|message| message["online"] == json!([1]) && message["watching"] == MANY);
    }
    drop(player);
    for socket in &mut audience {
        socket.until(|message| message["online"] == json!([]) && message["watching"] == MANY);
    }
}

#[test]
fn a_small_game_does_not_wait_for_a_batch() {
    let server = server_batching_presence_for(NEVER);
    let Match { ann, bob, id } = Match::on(&server);
    let _audience_elsewhere = watchers(&server, &Match::on(&server).id, MANY);
    let (mut socket, opponent) = (ann.socket(&id), bob.socket(&id));
    socket.until(|message| message["online"] == json!([1, 2]));
    drop(opponent);
    assert_eq!(socket.next("presence")["online"], json!([1]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_crowd_is_not_told_of_each_watcher_on_another_node_either() {
    let database = postgres_database();
    let setup = Setup::with(Timeouts { presence_batching: NEVER, socket_ping: NEVER, ..Timeouts::default() });
    let [here, elsewhere] = [(); 2].map(|()| TestServer::in_process_on(&database, &setup));
    let table = Match::on(&here);
    let mut audience = watchers(&here, &table.id, MANY);
    let [.., asking, last] = &mut audience[..] else { panic!("a crowd has two watchers") };
    last.next("presence");

    let _staying = watchers(&elsewhere, &table.id, 10);
    eventually("this node has counted them", || {
        asking.send(json!({"type": "ping"}));
        let message = asking.until(|_| true);
        message["watching"] == MANY + 10
    });
    table.play(&[5]);
    assert_eq!(last.until(|_| true)["game"]["moves"], json!([5]), "nothing came before the move");
}

fn server_where_polls_linger_for(poll_linger: Duration) -> TestServer {
    TestServer::in_process(&Setup::with(Timeouts { poll_linger, ..Timeouts::default() }))
}

#[test]
fn a_players_long_poll_is_online_until_it_is_hung_up_and_a_watchers_is_not_counted() {
    let server = server_where_polls_linger_for(NEVER);
    let table @ Match { ann, bob, id } = &Match::on(&server);
    let (game, mut socket) = (table.game(), ann.socket(id));
    let _watching = [server.anonymous().poll(&game), server.guest().poll(&game)];
    let poll = bob.poll(&game);
    assert_eq!(socket.until_online(&[1, 2])["watching"], 0);
    drop(poll);
    assert_eq!(socket.until_online(&[1])["watching"], 0);
}

#[test]
fn an_answered_poll_lingers_so_that_its_player_does_not_flicker() {
    for (linger, online_later) in [(NEVER, &[1, 2][..]), (SHORT_WAIT, &[1])] {
        let server = server_where_polls_linger_for(linger);
        let table @ Match { ann, bob, id } = &Match::on(&server);
        let (mut socket, poll) = (ann.socket(id), bob.poll(&table.game()));
        socket.until_online(&[1, 2]);
        table.play(&[5]);
        poll.answer();
        let _watcher = server.anonymous().socket(id);
        socket.until(|message| message["online"] == json!(online_later) && message["watching"] == 1);
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_long_poll_is_online_on_every_node() {
    let database = postgres_database();
    let [here, elsewhere] = [(); 2].map(|()| TestServer::on(&database, &[]));
    let table = Match::between(here.guest(), elsewhere.guest());
    let (mut socket, poll) = (table.ann.socket(&table.id), table.bob.poll(&table.game()));
    socket.until_online(&[1, 2]);
    drop(poll);
    socket.until_online(&[1]);
}
