//! A game's WebSocket.

use std::io::Write;

use tungstenite::Message;

use crate::support::*;

#[test]
fn moves_travel_to_the_opponent_and_to_watchers() {
    let server = TestServer::start();
    let Match { ann, bob, id } = Match::on(&server);
    let mut sockets = [
        ann.socket(&id),
        Socket::open(&server.address, &id, bob.token.as_deref()),
        server.anonymous().socket(&id),
    ];
    let squares = [1, 4, 2, 5, 3];
    for (ply, square) in squares.iter().enumerate() {
        sockets[ply % 2].send(json!({"type": "move", "square": square, "ply": ply}));
        for (socket, you) in sockets.iter_mut().zip([json!(1), json!(2), Value::Null]) {
            assert_eq!(
                socket.until(|message| message["game"]["moves"] == json!(squares[..=ply]))["game"]["you"],
                you
            );
        }
    }
    sockets[1].send(json!({"type": "ping"}));
    assert_eq!(sockets[1].next("pong"), json!({"type": "pong"}));
}

#[test]
fn a_move_by_rest_reaches_sockets_and_long_polls() {
    let server = TestServer::start();
    let Match { ann, bob, id } = Match::on(&server);
    let mut socket = bob.socket(&id);
    let answers =
        at_once(
            2,
            |index| if index == 0 { bob.get(&format!("/games/{id}?after=2")) } else { ann.play(&id, 5) },
        );
    assert_eq!(answers[0].ok()["moves"], json!([5]));
    assert_eq!(socket.next("game")["game"]["moves"], json!([5]));
}

#[test]
fn a_refusal_leaves_the_socket_open() {
    let server = TestServer::start();
    let Match { ann, id, .. } = Match::on(&server);
    let mut socket = server.anonymous().socket(&id);
    let mut check = |message: Message, code: &str| {
        socket.0.send(message).unwrap();
        assert_eq!(socket.next("error")["code"], code);
    };
    check(r#"{"type": "move", "square": 1}"#.into(), "unauthorized");
    check(r#"{"type": "auth", "token": "guess"}"#.into(), "unauthorized");
    for nonsense in ["hello", r#"{"type": "dance"}"#, r#"{"type": "resign", "now": true}"#, r#"["resign"]"#] {
        check(nonsense.into(), "bad_request");
    }
    check(Message::binary(vec![1]), "bad_request");
    socket.send(json!({"type": "auth", "token": ann.token}));
    assert_eq!(socket.next("game")["game"]["version"], 2);
    socket.send(json!({"type": "move", "square": 10}));
    assert_eq!(socket.next("error")["code"], "no_such_square");
    socket.send(json!({"type": "resign"}));
    assert_eq!(socket.next("game")["game"]["result"]["reason"], "resigned");
}

#[test]
fn a_client_that_breaks_the_protocol_is_told_how() {
    let server = TestServer::start();
    let Match { ann, id, .. } = Match::on(&server);
    // Each frame is masked with zeros: text of the one byte 0xFF, and the reserved opcode 3.
    for (frame, code) in [(&b"\x81\x81\0\0\0\0\xFF"[..], 1007), (b"\x83\x80\0\0\0\0", 1002)] {
        let mut socket = ann.socket(&id);
        socket.0.get_mut().write_all(frame).unwrap();
        assert_eq!(socket.close_code(), code);
    }
    let headers = [
        ("connection", "upgrade"),
        ("upgrade", "websocket"),
        ("sec-websocket-key", "AAAAAAAAAAAAAAAAAAAAAA=="),
        ("sec-websocket-version", "8"),
    ];
    let answer = ann.fetch(&format!("/api/v1/games/{id}/ws"), &headers);
    assert!(answer.refused(400, "bad_request").contains("must be 13"));
    assert_eq!(answer.header("sec-websocket-version"), "13");
}

#[test]
fn presence_follows_the_sockets() {
    let server = TestServer::start();
    let Match { ann, bob, id } = Match::on(&server);
    let mut socket = ann.socket(&id);
    let mut expect = |online: Value, watching: u32| {
        socket
            .until(|message| *message == json!({"type": "presence", "online": online, "watching": watching}));
    };
    let others = (bob.socket(&id), server.guest().socket(&id));
    expect(json!([1, 2]), 1);
    drop(others);
    expect(json!([1]), 0);
    assert_eq!(ann.game(&id)["version"], 2);
}

#[test]
fn a_watcher_who_joins_becomes_a_player_on_the_same_socket() {
    let server = TestServer::start();
    let (game, bob) = (server.guest().create(json!({})), server.guest());
    let mut socket = bob.socket(id(&game));
    bob.ask(id(&game), "join").ok();
    assert_eq!(socket.next("game")["game"]["you"], 2);
    socket.until(|message| message["online"] == json!([2]) && message["watching"] == 0);
}
