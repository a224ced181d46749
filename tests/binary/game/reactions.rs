//! The fixed greetings between two players.

use crate::support::*;

#[test]
fn each_player_sends_each_reaction_once_in_a_game_and_it_moves_no_clock() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let table @ Match { ann, bob, id } = &Match::timed(&server, turn_clock(30));
    let (before, mut socket) = (table.game(), bob.socket(id));
    setup.pass(5);
    let wave = || ann.act(id, "reactions", json!({"kind": "wave"})).ok();
    let waved = wave();
    assert_has(&waved, json!({"reactions": [{"kind": "wave", "by": 1}], "deadline": before["deadline"]}));
    assert_eq!(wave(), waved);
    socket.until_game(|game| game["reactions"] == waved["reactions"]);

    let ended = ann.ask(id, "resign").ok();
    setup.pass(5);
    socket.send(json!({"type": "react", "kind": "good_game"}));
    let last = socket.until_game(|game| game["reactions"][1] == json!({"kind": "good_game", "by": 2}));
    assert_eq!(last["updated_at"], ended["updated_at"]);
    assert_eq!(table.rematch().game()["reactions"], json!([]));
}

#[test]
fn only_a_player_with_an_opponent_reacts_and_only_in_fixed_words() {
    let server = TestServer::start();
    let Match { ann, id: game, .. } = Match::on(&server);
    server.guest().act(&game, "reactions", json!({"kind": "wave"})).refused(403, "not_a_player");
    ann.act(&game, "reactions", json!({"kind": "you lose"})).refused(400, "bad_request");
    ann.act(id(&ann.create(json!({}))), "reactions", json!({"kind": "wave"})).refused(409, "not_started");
}
