//! `POST /analysis`, and the computer on every kind of board.

use crate::support::*;

#[test]
fn a_save_or_a_list_of_moves_is_analysed_without_a_token() {
    let server = TestServer::start();
    let ask = |body: Value| server.anonymous().post("/analysis", body);
    let analysis = ask(json!({"moves": [5, 3, 1]})).ok();
    assert_eq!((&analysis["exact"], &analysis["best"]), (&json!(true), &json!([9])));
    assert_eq!(analysis["squares"][5], json!({"square": 9, "value": "draw", "plies": 6}));
    assert_eq!(
        ask(json!({"board": ["O.X", ".O.", "..."], "turn": {"player": 2, "mark": "X"}})).ok(),
        analysis
    );
    assert_eq!(ask(json!({"board": "O.X/.O./..."})).ok(), analysis);
    assert!(ask(json!({"board": "O.X/.../..."})).refused(422, "invalid_save").contains("add a `turn`"));
    assert_eq!(
        ask(json!({"moves": [1, 4, 2, 5, 3]})).ok(),
        json!({"exact": true, "best": [], "squares": []})
    );

    let estimated = ask(json!({"rules": {"kind": "ultimate"}, "moves": [41]})).ok();
    assert_eq!((&estimated["exact"], &estimated["squares"][0]["value"]), (&json!(false), &Value::Null));
    assert!(estimated["squares"][0]["estimate"].is_f64());

    assert!(ask(json!({"moves": [5, 5]})).refused(422, "invalid_save").contains("move 2"));
    assert!(ask(json!({"move": [5]})).refused(400, "bad_request").contains("`move`"));
    ask(json!({"rules": {"line": 9}})).refused(422, "invalid_rules");
}

#[test]
fn every_level_answers_on_every_kind_of_board() {
    let server = TestServer::start();
    let guest = server.guest();
    for rules in
        [json!({"misere": true}), json!({"width": 19, "height": 4, "line": 5}), json!({"kind": "ultimate"})]
    {
        for level in ["random", "casual", "sharp", "best"] {
            let game = guest.create(json!({"rules": rules, "computer": level, "first": 1}));
            let game = guest.play(id(&game), 2).ok();
            assert_eq!(moves_in(&game), 2);
        }
    }
}

#[test]
fn ultimate_keeps_a_player_to_the_board_that_they_were_sent_to() {
    let server = TestServer::start();
    let (ann, bob) = (server.guest(), server.guest());
    let game = ann.create(json!({"rules": {"kind": "ultimate"}, "first": 1}));
    bob.ask(id(&game), "join").ok();
    assert_eq!(ann.play(id(&game), 31).ok()["legal"], json!([1, 2, 3, 10, 11, 12, 19, 20, 21]));
    bob.play(id(&game), 41).refused(409, "wrong_board");
}
