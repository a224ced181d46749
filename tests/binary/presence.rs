//! A crowd hears of comings and goings in batches. `sockets.rs` has presence in a small game.

use std::time::Duration;

use crate::support::*;

/// More than the server wakes for each socket.
const CROWD: usize = 40;

fn server_that_gathers_for(presence_gathering: Duration) -> Server {
    Server::in_process(&Setup::with(Timeouts { presence_gathering, heartbeat: NEVER, ..Timeouts::default() }))
}

fn watchers(server: &Server, id: &str, count: usize) -> Vec<Socket> {
    (0..count).map(|_| server.anonymous().socket(id)).collect()
}

#[test]
fn a_crowd_gets_no_message_for_each_watcher_but_gets_every_move() {
    let server = server_that_gathers_for(NEVER);
    let table = Match::on(&server);
    let mut crowd = watchers(&server, &table.id, CROWD);
    let last = crowd.last_mut().unwrap();
    assert_eq!(last.next("presence")["watching"], CROWD, "a newcomer gets the count at once");

    let _staying = watchers(&server, &table.id, 30);
    drop(watchers(&server, &table.id, 30));
    table.play(&[5]);
    assert_eq!(last.until(|_| true)["game"]["moves"], json!([5]), "nothing came before the move");
}

#[test]
fn a_crowd_always_gets_the_final_count() {
    let server = server_that_gathers_for(Duration::from_millis(50));
    let Match { ann, id, .. } = Match::on(&server);
    let mut crowd = watchers(&server, &id, CROWD);
    drop(watchers(&server, &id, 10));
    let player = ann.socket(&id);
    for socket in &mut crowd {
        socket.until(|message| message["online"] == json!([1]) && message["watching"] == CROWD);
    }
    drop(player);
    for socket in &mut crowd {
        socket.until(|message| message["online"] == json!([]) && message["watching"] == CROWD);
    }
}

#[test]
fn a_small_game_does_not_wait_for_any_gathering() {
    let server = server_that_gathers_for(NEVER);
    let Match { ann, bob, id } = Match::on(&server);
    let _crowd_elsewhere = watchers(&server, &Match::on(&server).id, CROWD);
    let (mut socket, opponent) = (ann.socket(&id), bob.socket(&id));
    socket.until(|message| message["online"] == json!([1, 2]));
    drop(opponent);
    assert_eq!(socket.next("presence")["online"], json!([1]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_crowd_is_not_told_of_each_watcher_on_another_node_either() {
    let postgres = Postgres::start();
    let setup = Setup::with(Timeouts { presence_gathering: NEVER, heartbeat: NEVER, ..Timeouts::default() });
    let [here, elsewhere] = [(); 2].map(|()| Server::in_process_on(&postgres.url, &setup));
    let table = Match::on(&here);
    let mut crowd = watchers(&here, &table.id, CROWD);
    let [.., asking, last] = &mut crowd[..] else { panic!("a crowd has two watchers") };
    last.next("presence");

    let _staying = watchers(&elsewhere, &table.id, 10);
    eventually("this node has counted them", || {
        asking.send(json!({"type": "ping"}));
        let message = asking.until(|_| true);
        message["watching"] == CROWD + 10
    });
    table.play(&[5]);
    assert_eq!(last.until(|_| true)["game"]["moves"], json!([5]), "nothing came before the move");
}
