//! What an accepted takeback does to the board and the clocks.

use crate::support::*;

/// Returns the game once the takeback is accepted.
fn take_back(table: &Match, asker: usize) -> Value {
    let players = [&table.ann, &table.bob];
    players[asker - 1].offer(&table.id, "takeback").ok();
    players[2 - asker].accept(&table.id, "takeback").ok()
}

#[test]
fn a_takeback_returns_to_before_the_askers_last_move() {
    let server = TestServer::with_stopped_clock();
    let table @ Match { ann, bob, id } = &Match::on(&server);
    table.play(&[5, 1, 9, 3]);
    assert_has(&take_back(table, 2), json!({"moves": [5, 1, 9], "takebacks": 1, "offer": null}));
    ann.accept(id, "takeback").refused(409, "no_offer");
    assert_has(&take_back(table, 2), json!({"moves": [5], "takebacks": 2, "board": ["...", ".X.", "..."]}));
    bob.offer(id, "takeback").refused(409, "too_early");
    assert_has(&take_back(table, 1), json!({"moves": [], "turn": {"player": 1, "mark": "X"}}));
    ann.offer(id, "takeback").refused(409, "too_early");
}

#[test]
fn accepted_takebacks_do_not_use_up_offers() {
    let server = TestServer::with_stopped_clock();
    let table = Match::on(&server);
    for count in 1..=5 {
        table.play(&[5]);
        assert_eq!(take_back(&table, 1)["takebacks"], count);
    }
}

#[test]
fn moves_that_came_with_a_save_cannot_be_taken_back() {
    let server = TestServer::with_stopped_clock();
    let (ann, bob) = (server.guest(), server.guest());
    let save = json!({"board": ["O..", ".X.", "..."], "turn": {"player": 1, "mark": "X"}});
    let id = id(&ann.create(json!({"save": save}))).to_owned();
    bob.ask(&id, "join").ok();
    let table = Match { ann, bob, id };
    table.ann.offer(&table.id, "takeback").refused(409, "too_early");
    table.play(&[9]);
    table.bob.offer(&table.id, "takeback").refused(409, "too_early");
    assert_has(&take_back(&table, 1), json!({"moves": [5, 1], "given_moves": 2}));

    table.ann.ask(&table.id, "resign").ok();
    assert_eq!(table.rematch().game()["given_moves"], 0);
}

#[test]
fn a_copy_of_a_move_from_before_a_takeback_is_stale() {
    let server = TestServer::with_stopped_clock();
    let table @ Match { ann, id, .. } = &Match::on(&server);
    let open = |takebacks: u32| ann.act(id, "moves", json!({"square": 5, "ply": 0, "takebacks": takebacks}));
    open(1).refused(409, "stale_move");
    open(0).ok();
    take_back(table, 1);
    open(0).refused(409, "stale_move");

    let again = open(1).ok();
    assert_eq!(open(1).ok(), again);
    open(0).refused(409, "stale_move");
}

#[test]
fn a_copy_of_a_request_for_a_takeback_takes_back_nothing_more() {
    let server = TestServer::with_stopped_clock();
    let table @ Match { ann, bob, id } = &Match::on(&server);
    let request = json!({"kind": "takeback", "takebacks": 0});
    table.play(&[5, 1, 9]);
    ann.act(id, "offer", request.clone()).ok();
    bob.accept(id, "takeback").ok();
    ann.act(id, "offer", request.clone()).refused(409, "stale_move");
    let mut socket = ann.socket(id);
    socket.send(json!({"type": "offer", "kind": "takeback", "takebacks": 0}));
    assert_eq!(socket.next("error")["code"], "stale_move");

    let mut game = ann.create(json!({"computer": "random", "first": 1}));
    let id = &crate::support::id(&game).to_owned();
    for _ in 0..2 {
        game = ann.play(id, game["legal"][0].as_i64().unwrap()).ok();
    }
    let taken_back = ann.act(id, "offer", request.clone()).ok();
    ann.act(id, "offer", request).refused(409, "stale_move");
    assert_eq!(ann.game(id), taken_back);
}

#[test]
fn an_asker_who_is_still_to_move_gets_a_whole_turn_but_nothing_back_for_their_bank() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    for (clock, field, seconds) in [
        (Value::Null, "claim_at", 120),
        (turn_clock(10), "deadline", 10),
        (total_clock(60, 0), "deadline", 53),
    ] {
        let table = Match::timed(&server, clock);
        table.play(&[5, 1]);
        setup.pass(7);
        let after = take_back(&table, 1);
        assert_eq!(
            (&after["moves"], between(&after["updated_at"], &after[field]).as_secs()),
            (&json!([]), seconds)
        );
    }
}

#[test]
fn a_player_who_gives_the_turn_back_pays_for_their_time_and_gains_no_increment() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let tables = [Value::Null, turn_clock(30), total_clock(60, 2)].map(|clock| Match::timed(&server, clock));
    setup.pass(5);
    for table in &tables {
        table.play(&[5]);
    }
    setup.pass(10);
    let [claimable, by_turn, banked] = tables.each_ref().map(|table| take_back(table, 1));
    assert_eq!(between(&claimable["updated_at"], &claimable["claim_at"]).as_secs(), 120);
    assert_eq!(seconds_to_move(&by_turn), 30.0);
    assert_eq!((&banked["time_left_ms"], seconds_to_move(&banked)), (&json!([55_000, 50_000]), 55.0));
}

#[test]
fn a_takeback_takes_the_increments_off_again_but_spares_the_last_second() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let table = Match::timed(&server, total_clock(60, 10));
    table.play(&[5, 1]);
    assert_eq!(take_back(&table, 1)["time_left_ms"], json!([60_000, 60_000]));

    table.play(&[5, 1]);
    setup.pass(67);
    assert_eq!(seconds_to_move(&take_back(&table, 1)), 1.0);
}
