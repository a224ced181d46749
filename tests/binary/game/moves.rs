//! Creating and reading games, and making moves.

use std::collections::HashSet;

use crate::support::*;

#[test]
fn a_game_has_the_documented_shape() {
    let server = TestServer::start();
    let (ann, bob) = (server.guest(), server.guest());
    let waiting = ann.create(json!({"first": 1, "mark": "O"}));
    assert_eq!((&waiting["status"], &waiting["version"]), (&json!("waiting"), &json!(1)));
    assert!(["turn", "claim_at", "result"].iter().all(|field| waiting[field].is_null()));
    assert_eq!((&waiting["players"][1], &waiting["legal"]), (&Value::Null, &json!([])));

    let id = id(&waiting).to_owned();
    bob.send("POST", &format!("/games/{id}/join"), b"").ok();
    let table = Match { ann, bob, id: id.clone() };
    table.play(&[5, 3, 1]);
    let game = table.bob.game(&id);
    let time = |field: &str| game[field].as_str().unwrap().parse::<jiff::Timestamp>().unwrap();
    assert_eq!(time("claim_at").duration_since(time("updated_at")).as_secs(), 120);
    let expected = json!({
        "id": id, "url": format!("http://{}/g/{id}", server.address), "version": 5, "status": "playing",
        "rules": {"kind": "grid", "width": 3, "height": 3, "line": 3, "misere": false},
        "players": [{"name": "Player 1", "mark": "O"}, {"name": "Player 2", "mark": "X"}],
        "first": 1, "you": 2, "board": ["O.X", ".O.", "..."], "moves": [5, 3, 1],
        "turn": {"player": 2, "mark": "X"}, "legal": [2, 4, 6, 7, 8, 9], "result": null,
        "rematch": {"asked": [], "game": null}, "score": {"wins": [0, 0], "draws": 0}, "quick_match": false,
        "updated_at": game["updated_at"], "claim_at": game["claim_at"],
        "clock": null, "deadline": null, "time_left_ms": null,
        "offer": null, "declined": null, "takebacks": 0, "given_moves": 0, "tournament": null,
        "fair_start": false, "rematch_barred": [], "reactions": [],
    });
    assert_eq!(game, expected);
    assert_eq!(server.anonymous().game(&id)["you"], Value::Null);
}

#[test]
fn the_board_ends_a_game_with_a_win_or_a_draw() {
    let server = TestServer::start();
    let won = Match::on(&server).play(&[1, 2, 3, 4, 7, 6, 9, 8, 5]);
    assert_eq!(won["result"], json!({"winner": 1, "reason": "line", "line": [1, 3, 5, 7, 9]}));
    assert_eq!(
        (&won["status"], &won["turn"], &won["score"]["wins"]),
        (&json!("finished"), &Value::Null, &json!([1, 0]))
    );
    let drawn = Match::on(&server).play(&[1, 2, 3, 5, 4, 6, 8, 7, 9]);
    assert_eq!(drawn["result"], json!({"winner": null, "reason": "draw", "line": []}));
}

#[test]
fn a_move_is_checked_in_order_and_a_refusal_changes_nothing() {
    let server = TestServer::start();
    let table @ Match { ann, bob, id } = &Match::on(&server);
    let before = table.play(&[5]);
    let at = |square: i64, ply: u32| json!({"square": square, "ply": ply});
    server.guest().act(id, "moves", at(5, 0)).refused(403, "not_a_player");
    assert_eq!(ann.act(id, "moves", at(5, 0)).ok(), before);
    bob.act(id, "moves", at(5, 0)).refused(409, "stale_move");
    ann.act(id, "moves", at(99, 7)).refused(409, "stale_move");
    ann.act(id, "moves", at(99, 1)).refused(409, "not_your_turn");
    for square in [-1, 0, 10, 65_541] {
        bob.play(id, square).refused(422, "no_such_square");
    }
    bob.play(id, 5).refused(409, "square_taken");
    assert_eq!(ann.game(id), before);

    let finished = table.play(&[1, 3, 2, 7]);
    bob.act(id, "moves", at(9, 0)).refused(409, "game_over");
    assert_eq!(ann.act(id, "moves", at(7, 4)).ok(), finished);
    ann.play(self::id(&ann.create(json!({}))), 1).refused(409, "not_started");
}

#[test]
fn the_start_is_drawn_unless_it_is_given() {
    let server = TestServer::start();
    let guest = server.guest();
    let start = |options: &Value| {
        let game = guest.create(options.clone());
        format!("{} {}", game["first"], game["players"][0]["mark"])
    };
    assert_eq!((0..100).map(|_| start(&json!({}))).collect::<HashSet<_>>().len(), 4);
    assert!((0..20).all(|_| start(&json!({"first": 2, "mark": "O"})) == "2 \"O\""));
}

#[test]
fn the_computer_answers_within_the_move() {
    let server = TestServer::start();
    let guest = server.guest();
    let mut game = guest.create(json!({"computer": "casual", "seat": 2, "first": 1, "mark": "O"}));
    assert_eq!(game["players"][0], json!({"name": "Computer", "mark": "O", "computer": "casual"}));
    assert_eq!((&game["version"], moves_in(&game)), (&json!(1), 1));
    while game["status"] == "playing" {
        assert_eq!(game["turn"]["player"], 2);
        game = guest.play(id(&game), game["legal"][0].as_i64().unwrap()).ok();
    }
    assert!(game["result"].is_object());
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    let server = TestServer::start();
    let guest = server.guest();
    for (body, status, code, cause) in [
        (r#"{"colour": "red"}"#, 400, "bad_request", "colour"),
        (r#"{"first": 3}"#, 400, "bad_request", "first"),
        (r#"{"computer": "genius"}"#, 400, "bad_request", "casual"),
        ("[]", 400, "bad_request", "JSON object"),
        ("{", 400, "bad_request", "line 1"),
        (r#"{"rules": {"widht": 4}}"#, 422, "invalid_rules", "widht"),
        (r#"{"rules": {"width": 20}}"#, 422, "invalid_rules", "19"),
        (r#"{"name": "a\nb"}"#, 422, "invalid_name", "line breaks"),
        (r#"{"save": {}, "first": 1}"#, 400, "bad_request", "`first`"),
        (r#"{"save": {}}"#, 422, "invalid_save", "`board`"),
    ] {
        let detail = guest.send("POST", "/games", body.as_bytes()).refused(status, code);
        assert!(detail.contains(cause), "{body}: {detail}");
    }
    assert_eq!(guest.get("/games").ok(), json!({"games": [], "next": null}));
    for route in ["/nowhere", "/games/AAAAAAAA", "/games/%FF", "/games/short"] {
        guest.get(route).refused(404, "not_found");
    }
    guest.get("/games?limit=many").refused(400, "bad_request");
    let wrong_method = guest.get("/quick-match");
    wrong_method.refused(405, "method_not_allowed");
    assert_eq!(wrong_method.header("allow"), "POST,DELETE");
}

#[test]
fn a_token_is_needed_to_act_and_a_bad_one_is_refused_anywhere() {
    let server = TestServer::start();
    let table = Match::on(&server);
    server.anonymous().post("/games", json!({})).refused(401, "unauthorized");
    server.anonymous().play(&table.id, 1).refused(401, "unauthorized");
    let impostor = Client::new(&server.address, Some("guess"));
    impostor.get(&format!("/games/{}", table.id)).refused(401, "unauthorized");
    impostor.post("/guests", json!({})).refused(401, "unauthorized");
}

#[test]
fn an_id_is_read_as_people_type_it() {
    let server = TestServer::start();
    let Match { ann, id, .. } = Match::on(&server);
    let (front, back) = id.split_at(4);
    for typed in [id.to_lowercase(), format!("{front}-{back}"), format!("%20{front}%20{back}")] {
        assert_eq!(ann.game(&typed)["id"], id);
    }
}

#[test]
fn my_games_are_listed_newest_first_a_page_at_a_time() {
    let server = TestServer::start();
    let (ann, bob) = (server.guest(), server.guest());
    let mut expected: Vec<Value> = (0..5)
        .map(|round| {
            let (host, joiner) = if round % 2 == 0 { (&ann, &bob) } else { (&bob, &ann) };
            bob.create(json!({}));
            json!(Match::between(host.clone(), joiner.clone()).id)
        })
        .collect();
    expected.reverse();
    let (mut listed, mut cursor) = (Vec::new(), Some(String::new()));
    while let Some(from) = cursor {
        let page = ann.get(&format!("/games?limit=2&cursor={from}")).ok();
        listed.extend(page["games"].as_array().unwrap().iter().map(|game| game["id"].clone()));
        cursor = page["next"].as_str().map(str::to_owned);
    }
    assert_eq!(listed, expected);
}

#[test]
fn games_and_saves_outlive_the_process() {
    let mut server = TestServer::start();
    let table = Match::on(&server);
    table.play(&[5, 1]);
    let save = table.ann.post("/saves", table.ann.get(&format!("/games/{}/save", table.id)).ok()).created();
    server.restart();
    assert_eq!(table.ann.get("/saves").ok()["saves"], json!([save]));
    assert_eq!(table.play(&[3, 2, 7])["result"]["winner"], 1);
}
