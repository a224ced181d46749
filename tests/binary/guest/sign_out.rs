//! Ending tokens, and what becomes of the sockets that are open with them.

use crate::support::*;

/// Checks that the socket is told that its token has ended, and is a watcher's from then on.
#[track_caller]
fn check_becomes_watcher(socket: &mut Socket) {
    assert_eq!(socket.next("error")["code"], "signed_out");
    assert_eq!(socket.next("game")["game"]["you"], Value::Null);
    socket.send(json!({"type": "resign"}));
    assert_eq!(socket.next("error")["code"], "unauthorized");
}

/// Without heartbeats, only a notification wakes a socket.
fn without_heartbeats() -> Setup {
    Setup::with(Timeouts { socket_ping: NEVER, ..Timeouts::default() })
}

#[test]
fn signing_this_device_out_ends_its_token_everywhere_and_no_other() {
    let mut server = TestServer::start();
    let Match { ann, id, .. } = Match::on(&server);
    let (phone, guest_id) = (ann.second_device(), ann.profile()["id"].take());
    let code = ann.transfer_code();
    assert_eq!(ann.sign_out("this").status, 204);
    server.restart();
    let (ann, phone) = (ann.through(&server), phone.through(&server));

    for answer in
        [ann.get("/saves"), ann.get(&format!("/games/{id}")), ann.play(&id, 5), ann.sign_out("others")]
    {
        answer.refused(401, "signed_out");
    }
    let mut socket = server.anonymous().socket(&id);
    socket.send(json!({"type": "auth", "token": ann.token}));
    assert_eq!(socket.next("error")["code"], "signed_out");
    server.anonymous().post("/guests", json!({"transfer": code})).refused(404, "not_found");

    assert_eq!(phone.profile(), json!({"id": guest_id, "name": null, "other_devices": 0}));
    assert_eq!(phone.play(&id, 5).ok()["you"], 1);
}

#[test]
fn signing_the_others_out_ends_the_first_token_and_any_code_but_no_other_guests() {
    let server = TestServer::start();
    let (ann, bob) = (server.guest(), server.guest());
    let (phone, tablet, bobs_phone) = (ann.second_device(), ann.second_device(), bob.second_device());
    // The second time, there is only a code to end.
    for _ in 0..2 {
        let code = phone.transfer_code();
        assert_eq!(phone.sign_out("others").status, 204);
        server.anonymous().post("/guests", json!({"transfer": code})).refused(404, "not_found");
    }
    for ended in [ann, tablet] {
        ended.get("/guests/me").refused(401, "signed_out");
    }
    assert_eq!(phone.profile()["other_devices"], 0);
    assert_eq!(bobs_phone.profile()["other_devices"], 1);
    assert_eq!(phone.second_device().profile()["id"], phone.profile()["id"]);
}

#[test]
fn a_sign_out_has_to_say_which_devices() {
    let server = TestServer::start();
    let guest = server.guest();
    assert!(guest.send("POST", "/guests/me/sign-out", b"").refused(400, "bad_request").contains("devices"));
    assert!(guest.sign_out("all").refused(400, "bad_request").contains("others"));
    server.anonymous().sign_out("this").refused(401, "unauthorized");
    guest.profile();
}

#[test]
fn of_two_devices_that_sign_each_other_out_exactly_one_stays() {
    let server = TestServer::start();
    for _ in 0..10 {
        let first = server.guest();
        let devices = [first.second_device(), first];
        let signed_out = at_once(2, |index| devices[index].sign_out("others").status);
        let asked = devices.map(|device| device.get("/guests/me").status);
        assert!(matches!((&signed_out[..], asked), ([204, 401], [200, 401]) | ([401, 204], [401, 200])));
    }
}

#[test]
fn a_device_that_is_being_signed_out_cannot_slip_back_in_by_a_code() {
    let server = TestServer::start();
    for _ in 0..10 {
        let ann = server.guest();
        let (school, code) = (ann.second_device(), ann.transfer_code());
        let answers = at_once(3, |index| match index {
            0 => ann.sign_out("others"),
            1 => server.anonymous().post("/guests", json!({"transfer": code})),
            _ => school.post("/transfers", json!({})),
        });
        assert_eq!((answers[0].status, server.rows_in("transfers")), (204, 0));
        assert_eq!(ann.profile()["other_devices"], 0);
    }
}

#[test]
fn open_sockets_are_told_and_go_on_as_watchers() {
    let server = TestServer::in_process(&without_heartbeats());
    let Match { ann, id, .. } = Match::on(&server);
    let phone = ann.second_device();
    let mut kept = phone.socket(&id);
    let mut ended = [ann.socket(&id), Socket::open(&server.address, &id, ann.token.as_deref())];
    assert_eq!(phone.sign_out("others").status, 204);
    ended.iter_mut().for_each(check_becomes_watcher);

    kept.until(|message| message["online"] == json!([1]) && message["watching"] == 2);
    kept.send(json!({"type": "move", "square": 5}));
    assert_eq!(ended[0].next("game")["game"]["moves"], json!([5]));
}

#[test]
fn a_socket_that_has_not_been_told_still_cannot_act() {
    let server = TestServer::start();
    let Match { ann, bob, id } = Match::on(&server);
    let (mut socket, before) = (ann.socket(&id), bob.game(&id));
    server.sql("INSERT INTO signed_out SELECT min(id) FROM guests");
    socket.send(json!({"type": "move", "square": 5}));
    check_becomes_watcher(&mut socket);
    assert_eq!(bob.game(&id)["version"], before["version"]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn sockets_on_another_node_cannot_act_and_are_told() {
    let database = postgres_database();
    let nodes = [(); 2].map(|()| TestServer::on(&database, &[]));
    let Match { ann, bob, id } = Match::on(&nodes[0]);
    let phone = ann.second_device().through(&nodes[1]);
    let (mut idle, mut eager) = (ann.socket(&id), ann.socket(&id));
    assert_eq!(phone.sign_out("others").status, 204);
    eager.send(json!({"type": "move", "square": 5}));
    assert_eq!(eager.next("error")["code"], "signed_out");
    check_becomes_watcher(&mut idle);
    assert_eq!(bob.game(&id)["moves"], json!([]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_node_that_missed_a_sign_out_tells_the_socket_when_its_link_is_back() {
    let postgres = Postgres::start();
    let node = TestServer::on(&postgres.url, &[]);
    let Match { ann, id, .. } = Match::on(&node);
    let mut socket = ann.socket(&id);
    node.sql("INSERT INTO signed_out SELECT min(id) FROM guests");
    postgres.control("crash");
    postgres.control("start");
    check_becomes_watcher(&mut socket);
}
