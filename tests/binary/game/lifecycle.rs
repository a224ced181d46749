//! The rest of an online game's life: seats, names, endings and series.

use std::time::Duration;

use crate::support::*;

#[test]
fn of_many_who_accept_one_invite_exactly_one_sits() {
    let server = TestServer::start();
    let host = server.guest();
    let invite = host.create(json!({}));
    let id = id(&invite);
    server.anonymous().fetch(&format!("/g/{id}"), &[]);
    assert_eq!(host.ask(id, "join").ok(), invite);

    let guests = at_once(8, |_| server.guest());
    let answers = at_once(8, |index| guests[index].ask(id, "join"));
    let (seated, refused): (Vec<_>, Vec<_>) =
        guests.iter().zip(&answers).partition(|(_, answer)| answer.status == 200);
    assert_eq!(seated.len(), 1);
    assert!(refused.iter().all(|(_, answer)| answer.refused(409, "game_full").contains("watch")));
    assert_eq!(seated[0].0.act(id, "join", json!({"name": "Again"})).ok(), seated[0].1.ok());
}

#[test]
fn copies_of_a_move_count_once_and_never_as_a_later_turn() {
    let server = TestServer::start();
    let table @ Match { ann, id, .. } = &Match::on(&server);
    let tap = |square: usize| ann.act(id, "moves", json!({"square": square, "ply": 0}));
    at_once(9, |index| tap(1 + index % 3));
    assert_eq!(ann.game(id)["version"], 3);
    let later = table.play(&[9]);
    let statuses = [1, 2, 3].map(|square| tap(square).status);
    assert_eq!(statuses.iter().sum::<u16>(), 200 + 409 + 409);
    assert_eq!(table.bob.game(id), later);
}

#[test]
fn every_route_has_the_same_rule_for_names() {
    let server = TestServer::start();
    let (host, friend) = (server.guest(), server.guest());
    let enter = |name: &str| {
        let invite = host.create(json!({"name": "Ann"}));
        let save = json!({"players": [{}, {"name": name}], "board": ["...", "...", "..."], "turn": {"player": 1, "mark": "X"}});
        server.guest().quick_match();
        [
            friend.post("/games", json!({"name": name, "seat": 2})),
            friend.act(id(&invite), "join", json!({"name": name})),
            friend.post("/quick-match", json!({"name": name})),
            friend.post("/saves", save),
        ]
    };
    for (typed, kept) in [
        ("🦀", "🦀"),
        (" \u{200B} ", "Player 2"),
        ("<i>x</i>", "<i>x</i>"),
        (" مريم ", "مريم"),
        ("Ann", "Ann"),
    ] {
        for answer in enter(typed) {
            assert_eq!(serde_json::from_slice::<Value>(&answer.bytes).unwrap()["players"][1]["name"], kept);
        }
    }
    for typed in [&"n".repeat(200), "Ann\u{202E}", "\u{1B}[2J"] {
        for answer in enter(typed) {
            answer.refused(422, "invalid_name");
        }
    }
}

#[test]
fn only_a_waiting_game_can_be_cancelled_and_only_by_its_host() {
    let server = TestServer::start();
    let Match { ann, bob, id: started } = Match::on(&server);
    ann.ask(&started, "cancel").refused(409, "already_started");
    let invite = ann.create(json!({}));
    let id = id(&invite);
    bob.ask(id, "cancel").refused(403, "not_a_player");
    ann.ask(id, "resign").refused(409, "not_started");
    let cancelled = ann.ask(id, "cancel").ok();
    assert_eq!(cancelled["result"], json!({"winner": null, "reason": "cancelled", "line": []}));
    assert_eq!(cancelled["score"]["draws"], 0);
    bob.ask(id, "join").refused(409, "game_over");
    ann.ask(id, "rematch").refused(409, "game_over");
}

#[test]
fn a_series_keeps_its_score_and_swaps_who_starts() {
    let server = TestServer::start();
    let Match { ann, bob, id } = Match::on(&server);
    ann.ask(&id, "rematch").refused(409, "not_finished");
    let resigned = ann.ask(&id, "resign").ok();
    assert_eq!(resigned["result"], json!({"winner": 2, "reason": "resigned", "line": []}));
    assert_eq!(ann.ask(&id, "resign").ok(), resigned);
    bob.ask(&id, "resign").refused(409, "game_over");

    at_once(6, |index| [&ann, &bob][index % 2].ask(&id, "rematch").ok());
    let rematch = ann.game(&id)["rematch"].clone();
    assert_eq!(rematch["asked"], json!([1, 2]));
    assert_eq!(ann.get("/games").ok()["games"].as_array().unwrap().len(), 2);
    let next = Match { ann, bob, id: rematch["game"].as_str().unwrap().to_owned() }
        .play(&[1, 2, 3, 5, 4, 6, 8, 7, 9]);
    assert_eq!((&next["first"], &next["players"]), (&json!(2), &resigned["players"]));
    assert_eq!(next["score"], json!({"wins": [0, 1], "draws": 1}));
}

#[test]
fn the_computer_agrees_to_a_rematch_and_opens_it() {
    let server = TestServer::start();
    let guest = server.guest();
    let game = guest.create(json!({"computer": "random", "first": 1}));
    guest.ask(id(&game), "resign").ok();
    let next = guest.game(guest.ask(id(&game), "rematch").ok()["rematch"]["game"].as_str().unwrap());
    assert_eq!((moves_in(&next), &next["turn"]["player"]), (1, &json!(1)));
}

#[test]
fn the_player_who_waits_may_claim_once_the_time_is_up() {
    let server = TestServer::with_flags(&["--claim-after", "1"]);
    let Match { ann, bob, id } = Match::on(&server);
    let claim_at: jiff::Timestamp = ann.game(&id)["claim_at"].as_str().unwrap().parse().unwrap();
    eventually("the claim is accepted", || {
        ann.ask(&id, "claim").refused(409, "too_early");
        bob.ask(&id, "claim").status == 200
    });
    assert!(jiff::Timestamp::now() >= claim_at);
    assert_eq!(bob.ask(&id, "claim").ok()["result"], json!({"winner": 2, "reason": "claimed", "line": []}));
}

#[test]
fn any_restart_on_sqlite_gives_the_turn_its_time_again_and_zero_means_never() {
    let mut server = TestServer::on_sqlite(&[]);
    let Match { bob, id, .. } = Match::on(&server);
    let before = bob.game(&id);
    server.restart();
    assert!(bob.game(&id)["claim_at"].as_str() > before["claim_at"].as_str());
    bob.ask(&id, "claim").refused(409, "too_early");

    let server = TestServer::with_flags(&["--claim-after", "0"]);
    let Match { bob, id, .. } = Match::on(&server);
    assert_eq!(bob.game(&id)["claim_at"], Value::Null);
    bob.ask(&id, "claim").refused(409, "too_early");
}

#[test]
fn a_game_comes_with_the_servers_time_as_it_answers() {
    let setup = Setup::with(Timeouts::default());
    let server = TestServer::in_process(&setup);
    let Match { ann, bob, id } = Match::on(&server);
    let answer = bob.fetch(&format!("/api/v1/games/{id}"), &[("origin", "https://example.com")]);
    assert_eq!(answer.header("tictactoe-time"), answer.ok()["updated_at"]);
    assert!(answer.header("access-control-expose-headers").contains("tictactoe-time"));

    let answers = at_once(2, |index| {
        if index == 0 {
            return bob.get(&format!("/games/{id}?after=2"));
        }
        eventually("the poll waits", || bob.fetch("/metrics", &[]).text().contains("games_in_memory 1"));
        setup.clock.advance(Duration::from_millis(1_234));
        ann.play(&id, 5)
    });
    assert_eq!(answers[0].header("tictactoe-time"), answers[1].ok()["updated_at"]);
}

#[test]
fn any_origin_may_call() {
    let server = TestServer::start();
    let asking = [("origin", "https://example.com"), ("access-control-request-method", "POST")];
    let preflight = server.anonymous().try_request("OPTIONS", "/api/v1/games", &asking, b"").unwrap();
    assert!(preflight.header("access-control-allow-headers").contains("authorization"));
    assert_eq!(
        server.anonymous().fetch("/api/v1/games", &asking[..1]).header("access-control-allow-origin"),
        "*"
    );
}
