//! Five in a row from an even opening.

use crate::support::*;

fn fair(more: Value) -> Value {
    let mut options = json!({"rules": {"width": 15, "height": 15, "line": 5}, "fair_start": true});
    options.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    options
}

fn opening(game: &Value) -> Vec<Value> {
    assert_has(game, json!({"fair_start": true, "given_moves": 4}));
    game["moves"].as_array().unwrap()[..4].to_vec()
}

#[test]
fn a_rematch_swaps_the_sides_and_the_next_has_a_new_opening() {
    let mut server = TestServer::start();
    let (ann, bob) = (server.guest(), server.guest());
    let invite = ann.create(fair(json!({"first": 1})));
    let mut games = vec![bob.ask(id(&invite), "join").ok()];
    assert_eq!(games[0]["moves"], invite["moves"]);
    ann.offer(id(&invite), "takeback").refused(409, "too_early");
    server.restart();
    let (ann, bob) = (ann.through(&server), bob.through(&server));
    for last in 0..3 {
        let last = id(&games[last]);
        ann.ask(last, "resign").ok();
        ann.ask(last, "rematch").ok();
        let next = ann.game(bob.ask(last, "rematch").ok()["rematch"]["game"].as_str().unwrap());
        games.push(next);
    }
    assert_eq!(Vec::from_iter(games.iter().map(|game| game["turn"]["player"].clone())), [1, 2, 1, 2]);
    let openings = Vec::from_iter(games.iter().map(opening));
    assert!(openings[0] == openings[1] && openings[1] != openings[2] && openings[2] == openings[3]);
}

#[test]
fn the_computer_moves_on_from_the_opening() {
    let server = TestServer::start();
    let game = server.guest().create(fair(json!({"computer": "sharp", "first": 2})));
    assert_eq!((opening(&game).len(), moves_in(&game)), (4, 5));
    assert_has(
        &server.guest().create(fair(json!({"fair_start": false}))),
        json!({"fair_start": false, "moves": []}),
    );
}

#[test]
fn it_is_refused_for_any_other_game_and_with_a_save() {
    let server = TestServer::start();
    let ann = server.guest();
    let misere = json!({"width": 15, "height": 15, "line": 5, "misere": true});
    for route in ["/games", "/tournaments"] {
        for rules in [Value::Null, json!({"kind": "ultimate"}), misere.clone()] {
            let detail = ann.post(route, fair(json!({"rules": rules}))).refused(422, "invalid_rules");
            assert!(detail.contains("`fair_start` is only for five in a row"), "{detail}");
        }
    }
    let save = json!({"board": ["X..", "...", "..."], "turn": "O"});
    assert!(
        ann.post("/games", json!({"save": save, "fair_start": true}))
            .refused(400, "bad_request")
            .contains("both")
    );
}

#[test]
fn in_a_round_robin_a_pair_plays_each_opening_from_both_sides() {
    let server = TestServer::start();
    let tournament = TestTournament::start(&server, fair(round_robin(4)), &["Ann", "Bob"]);
    assert_eq!(tournament.now()["fair_start"], true);
    let play = |_| {
        let game = tournament.host.game(&tournament.game_of(&tournament.entrants[0]));
        tournament.entrants[0].ask(id(&game), "resign").ok();
        (opening(&game), game["players"][0]["entrant"].clone())
    };
    let [first, second, third, fourth] = [0; 4].map(play);
    assert!(first.0 == second.0 && second.0 != third.0 && third.0 == fourth.0);
    assert!(first.1 != second.1 && third.1 != fourth.1);
}

#[test]
fn an_arena_has_fair_starts_too() {
    let server = TestServer::start();
    let tournament = TestTournament::start(&server, fair(json!({})), &["Ann", "Bob"]);
    let game = tournament.host.game(&tournament.game_of(&tournament.entrants[0]));
    assert_eq!(json!(opening(&game)), game["moves"]);
}
