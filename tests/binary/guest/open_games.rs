//! A guest's unfinished games, by request, by long poll and on the guest's own socket.

use crate::support::*;

fn poll(guest: &Client, list: &Value) -> Poll {
    Poll::send(guest, &format!("/guests/me/games?after={}", list["tag"].as_str().unwrap()))
}

/// Takes a game through its life, and checks that `next_list` tells Ann of each step.
///
/// That is given her list from before the step, and the step to take.
fn check_every_change(ann: &Client, bob: &Client, mut next_list: impl FnMut(&Value, &dyn Fn()) -> Value) {
    let mut step = |change: &dyn Fn()| {
        let before = ann.open_games();
        let told = next_list(&before, change);
        assert_ne!(told["tag"], before["tag"]);
        assert_has(&told, ann.open_games());
        ids(&told)
    };
    let id = &step(&|| drop(ann.create(json!({"first": 2}))))[0];
    step(&|| drop(ann.set_clock(id, json!({"kind": "none"})).ok()));
    step(&|| drop(bob.ask(id, "join").ok()));
    step(&|| drop(bob.play(id, 5).ok()));
    step(&|| drop(bob.offer(id, "draw").ok()));
    assert!(step(&|| drop(bob.ask(id, "resign").ok())).is_empty());
    ann.ask(id, "rematch").ok();
    assert_eq!(step(&|| drop(bob.ask(id, "rematch").ok())).len(), 1);

    assert_eq!(step(&|| drop(ann.quick_match())).len(), 2);
    step(&|| drop(bob.quick_match()));
    let invite = bob.create(json!({}));
    assert_eq!(step(&|| drop(ann.ask(crate::support::id(&invite), "join").ok())).len(), 3);
    assert_eq!(step(&|| drop(ann.create(json!({"computer": "random"})))).len(), 4);
}

fn check_the_stream(ann: &Client, bob: &Client, mut stream: Socket) {
    assert_has(&stream.next("games"), ann.open_games());
    check_every_change(ann, bob, |before, change| {
        change();
        stream.until(|message| message["type"] == "games" && message["tag"] != before["tag"])
    });
}

#[test]
fn games_that_wait_for_the_guest_come_first_then_others_under_way_then_invites() {
    let server = TestServer::with_stopped_clock();
    let (ann, bob) = (server.guest(), server.guest());
    let create = |options: Value| id(&ann.create(options)).to_owned();
    let start = |seat: u8, first: u8| {
        let id = create(json!({"seat": seat, "first": first}));
        bob.ask(&id, "join").ok();
        id
    };
    let (hers_older, his_older, invite) = (start(2, 2), start(1, 2), create(json!({"first": 1})));
    let (hers, his, queued) = (start(1, 1), start(2, 1), id(&ann.quick_match()).to_owned());
    ann.ask(&start(1, 1), "resign").ok();
    ann.ask(&create(json!({})), "cancel").ok();

    let list = ann.open_games();
    assert_eq!(ids(&list), [&hers, &hers_older, &his, &his_older, &queued, &invite].map(String::as_str));
    assert_eq!(list["games"][0], ann.game(&hers));
    ann.play(&hers, 5).ok();
    assert_eq!(ids(&bob.open_games()), [his, hers, his_older, hers_older]);
    server.anonymous().get("/guests/me/games").refused(401, "unauthorized");
}

#[test]
fn the_hundred_that_are_listed_include_an_old_game_that_waits_for_the_guest() {
    let server = TestServer::with_stopped_clock();
    let Match { ann, id: oldest, .. } = Match::on(&server);
    at_once(10, |_| (0..10).for_each(|_| drop(ann.create(json!({})))));
    let listed = ids(&ann.open_games());
    assert_eq!((&listed[0], &listed[1..]), (&oldest, &ann.listed("limit=99")[..]));
}

#[test]
fn only_the_newest_thousand_unfinished_games_of_a_seat_are_considered() {
    let server = TestServer::with_stopped_clock();
    let Match { ann, id: oldest, .. } = Match::on(&server);
    server.pad_games(999, "'waiting'");
    assert_eq!(ids(&ann.open_games()), [oldest]);
    let newest = ann.create(json!({}));
    assert_eq!(ids(&ann.open_games()), [id(&newest)]);
}

#[test]
fn a_long_poll_hears_of_every_change() {
    let server = TestServer::with_stopped_clock();
    let (ann, bob) = (server.guest(), server.guest());
    check_every_change(&ann, &bob, |before, change| {
        let waiting = poll(&ann, before);
        change();
        waiting.answer()
    });
}

#[test]
fn a_long_poll_answers_anyway_and_gives_the_servers_time() {
    let server =
        TestServer::in_process(&Setup::with(Timeouts { long_poll: SHORT_WAIT, ..Timeouts::default() }));
    let table = Match::on(&server);
    let list = table.ann.open_games();
    let tag = list["tag"].as_str().unwrap();
    assert!(tag.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_.~".contains(letter)), "{tag}");
    Match::on(&server).play(&[5]);
    for after in [tag, "another", ""] {
        let answer = table.ann.get(&format!("/guests/me/games?after={after}"));
        assert_eq!(answer.ok(), list);
        assert_eq!(answer.header("tictactoe-time"), table.game()["updated_at"]);
    }
}

#[test]
fn the_stream_tells_every_device_of_every_change() {
    let server = TestServer::with_stopped_clock();
    let (ann, bob) = (server.guest(), server.guest());
    let stream = Socket::at(&server.address, "/guests/me/ws", ann.second_device().token.as_deref());
    check_the_stream(&ann, &bob, stream);
}

#[test]
fn the_stream_says_nothing_before_auth_and_takes_no_commands() {
    let server = TestServer::with_stopped_clock();
    let table @ Match { ann, bob, id } = &Match::on(&server);
    let mut stream = Socket::at(&server.address, "/guests/me/ws", None);
    let mut answer_to = |message: Value| {
        stream.send(message);
        stream.until(|_| true)
    };
    assert_eq!(answer_to(json!({"type": "auth", "token": "guess"}))["code"], "unauthorized");
    assert_eq!(ids(&answer_to(json!({"type": "auth", "token": ann.token}))), [id.as_str()]);
    assert_eq!(answer_to(json!({"type": "ping"})), json!({"type": "pong"}));
    for command in [json!({"type": "move", "square": 5}), json!({"type": "resign"}), json!("hello")] {
        assert_eq!(answer_to(command)["code"], "bad_request");
    }
    assert_eq!(table.game()["version"], 2);

    let _waiting = poll(ann, &ann.open_games());
    let mut socket = Socket::open(&server.address, id, bob.token.as_deref());
    assert_has(&socket.next("presence"), json!({"online": [2], "watching": 0}));
}

#[test]
fn a_stream_that_never_says_whose_it_is_gets_closed() {
    let server =
        TestServer::in_process(&Setup::with(Timeouts { guest_auth: SHORT_WAIT, ..Timeouts::default() }));
    assert_eq!(Socket::at(&server.address, "/guests/me/ws", None).close_code(), 1008);
}

#[test]
fn a_sign_out_ends_that_devices_stream_and_long_poll_and_no_other() {
    let server = TestServer::with_stopped_clock();
    let ann = server.guest();
    let lost = ann.second_device();
    let (mut kept, mut ended, waiting) = (ann.stream(), lost.stream(), poll(&lost, &lost.open_games()));
    ended.next("games");
    assert_eq!(ann.sign_out("others").status, 204);
    assert_eq!(waiting.answer()["code"], "signed_out");
    let invite = ann.create(json!({}));

    assert_eq!(ended.until(|_| true)["code"], "signed_out");
    assert_eq!(ended.close_code(), 1008);
    kept.until(|message| message["games"] == json!([invite]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_stream_hears_from_other_nodes_which_give_the_same_tags() {
    let database = postgres_database();
    let flags = ["--public-url", "http://example.com", "--claim-after", "0"];
    let [here, elsewhere] = [(); 2].map(|()| TestServer::on(&database, &flags));
    let (ann, bob) = (elsewhere.guest(), elsewhere.guest());
    check_the_stream(&ann, &bob, ann.through(&here).stream());

    let mut stream = ann.through(&here).stream();
    stream.next("games");
    assert_eq!(ann.sign_out("this").status, 204);
    assert_eq!(stream.next("error")["code"], "signed_out");
}
