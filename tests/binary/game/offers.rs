//! Making, answering and ending offers. `takebacks.rs` has what an accepted takeback does.

use crate::support::*;

#[test]
fn a_draw_is_offered_once_and_accepted_only_by_the_other_player() {
    let server = TestServer::with_stopped_clock();
    let Match { ann, bob, id } = Match::on(&server);
    assert_has(&ann.game(&id), json!({"offer": null, "declined": null, "takebacks": 0, "given_moves": 0}));
    bob.accept(&id, "draw").refused(409, "no_offer");

    let offered = ann.offer(&id, "draw").ok();
    assert_has(&offered, json!({"offer": {"kind": "draw", "by": 1}, "version": 3}));
    assert_eq!(ann.offer(&id, "draw").ok(), offered);
    ann.accept(&id, "draw").refused(409, "no_offer");
    bob.accept(&id, "takeback").refused(409, "no_offer");

    let agreed = bob.accept(&id, "draw").ok();
    assert_has(&agreed, json!({"result": ending(None, "agreed"), "offer": null, "version": 4}));
    assert_eq!(agreed["score"], json!({"wins": [0, 0], "draws": 1}));
    bob.accept(&id, "draw").refused(409, "no_offer");
    ann.offer(&id, "draw").refused(409, "game_over");
}

#[test]
fn offers_are_for_the_players_of_a_game_under_way() {
    let server = TestServer::with_stopped_clock();
    let (Match { ann, id: playing, .. }, stranger) = (Match::on(&server), server.guest());
    ann.offer(id(&ann.create(json!({}))), "draw").refused(409, "not_started");
    let offered = ann.offer(&playing, "draw").ok();
    for answer in
        [stranger.offer(&playing, "draw"), stranger.accept(&playing, "draw"), stranger.end_offer(&playing)]
    {
        answer.refused(403, "not_a_player");
    }
    server.anonymous().end_offer(&playing).refused(401, "unauthorized");
    for answer in
        [ann.offer(&playing, "truce"), ann.ask(&playing, "offer"), ann.ask(&playing, "offer/accept")]
    {
        answer.refused(400, "bad_request");
    }
    assert_eq!(ann.game(&playing), offered);
}

#[test]
fn crossing_draws_agree_and_any_other_second_offer_has_to_wait() {
    let server = TestServer::with_stopped_clock();
    let table @ Match { ann, bob, id } = &Match::on(&server);
    table.play(&[5, 1]);
    ann.offer(id, "takeback").ok();
    for (player, kind) in [(ann, "draw"), (bob, "draw"), (bob, "takeback")] {
        player.offer(id, kind).refused(409, "offer_open");
    }
    ann.end_offer(id).ok();

    at_once(2, |index| [ann, bob][index].offer(id, "draw").ok());
    assert_has(&table.game(), json!({"result": ending(None, "agreed"), "version": 8}));
}

#[test]
fn a_move_or_the_end_of_the_game_ends_an_offer() {
    let server = TestServer::with_stopped_clock();
    let table @ Match { ann, bob, id } = &Match::on(&server);
    for square in [5, 1] {
        ann.offer(id, "draw").ok();
        assert_has(&table.play(&[square]), json!({"offer": null, "declined": null}));
        bob.accept(id, "draw").refused(409, "no_offer");
    }
    bob.offer(id, "takeback").ok();
    assert_has(&ann.ask(id, "resign").ok(), json!({"offer": null}));
    ann.accept(id, "takeback").refused(409, "no_offer");
}

#[test]
fn of_an_acceptance_and_a_withdrawal_that_cross_only_one_counts() {
    let server = TestServer::with_stopped_clock();
    for _ in 0..5 {
        let Match { ann, bob, id } = Match::on(&server);
        ann.offer(&id, "draw").ok();
        let answers =
            at_once(2, |index| if index == 0 { bob.accept(&id, "draw") } else { ann.end_offer(&id) });
        let game = answers[1].ok();
        assert_has(&game, json!({"version": 4, "offer": null}));
        assert_eq!(answers[0].status, if game["status"] == "finished" { 200 } else { 409 });
    }
}

#[test]
fn a_refusal_shows_until_the_next_move_offer_or_result_and_a_withdrawal_never() {
    let server = TestServer::with_stopped_clock();
    let sequels: [fn(&Match) -> Answer; 3] = [
        |table| table.ann.play(&table.id, 5),
        |table| table.bob.offer(&table.id, "draw"),
        |table| table.bob.ask(&table.id, "resign"),
    ];
    for sequel in sequels {
        let table @ Match { ann, bob, id } = &Match::on(&server);
        ann.offer(id, "draw").ok();
        assert_has(&ann.end_offer(id).ok(), json!({"offer": null, "declined": null}));
        ann.offer(id, "draw").ok();
        let declined = bob.end_offer(id).ok();
        assert_has(&declined, json!({"offer": null, "declined": 1}));
        assert_eq!(bob.end_offer(id).ok(), declined);
        assert_has(&sequel(table).ok(), json!({"declined": null}));
    }
}

#[test]
fn a_declined_kind_waits_for_the_askers_own_next_move() {
    let server = TestServer::with_stopped_clock();
    let table @ Match { ann, bob, id } = &Match::on(&server);
    table.play(&[5]);
    ann.offer(id, "draw").ok();
    bob.end_offer(id).ok();
    ann.offer(id, "draw").refused(409, "too_early");
    ann.offer(id, "takeback").ok();
    table.play(&[1]);
    ann.offer(id, "draw").refused(409, "too_early");
    table.play(&[9]);
    ann.offer(id, "draw").ok();
}

#[test]
fn each_player_has_three_offers_of_each_kind_and_may_still_agree() {
    let server = TestServer::with_stopped_clock();
    let table @ Match { ann, bob, id } = &Match::on(&server);
    table.play(&[5, 1]);
    for kind in ["draw", "takeback"] {
        for _ in 0..3 {
            at_once(2, |_| ann.offer(id, kind).ok());
            ann.end_offer(id).ok();
        }
        ann.offer(id, kind).refused(409, "too_many_offers");
    }
    bob.offer(id, "draw").ok();
    assert_eq!(ann.offer(id, "draw").ok()["result"], ending(None, "agreed"));

    let next = table.rematch();
    ann.offer(&next.id, "draw").ok();
}

#[test]
fn no_offer_moves_a_deadline_a_claim_or_a_bank() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let times = |game: &Value| ["deadline", "claim_at", "time_left_ms"].map(|field| game[field].clone());
    for clock in [Value::Null, turn_clock(30), total_clock(60, 2)] {
        let table @ Match { ann, bob, id } = &Match::timed(&server, clock);
        let before = times(&table.play(&[5, 1]));
        for (asker, kind, ender) in [(ann, "draw", ann), (ann, "takeback", bob), (bob, "draw", ann)] {
            setup.pass(1);
            assert_eq!(times(&asker.offer(id, kind).ok()), before);
            setup.pass(1);
            assert_eq!(times(&ender.end_offer(id).ok()), before);
        }
    }
}

#[test]
fn the_computer_answers_in_the_same_commit() {
    let server = TestServer::with_stopped_clock();
    let guest = server.guest();
    let game = guest.create(json!({"computer": "random", "first": 1}));
    let id = id(&game);
    guest.play(id, 5).ok();
    assert_has(
        &guest.offer(id, "draw").ok(),
        json!({"version": 3, "offer": null, "declined": 1, "result": null}),
    );
    assert_has(
        &guest.offer(id, "takeback").ok(),
        json!({"version": 4, "offer": null, "moves": [], "takebacks": 1}),
    );
}

#[test]
fn a_socket_has_the_same_commands() {
    let server = TestServer::with_stopped_clock();
    let table @ Match { ann, bob, id } = &Match::on(&server);
    table.play(&[5]);
    let (mut anns, mut bobs) = (ann.socket(id), bob.socket(id));
    anns.send(json!({"type": "offer", "kind": "takeback"}));
    bobs.until_game(|game| game["offer"] == json!({"kind": "takeback", "by": 1}));
    bobs.send(json!({"type": "accept_offer", "kind": "takeback"}));
    anns.until_game(|game| game["takebacks"] == 1);

    for (message, code) in [
        (json!({"type": "move", "square": 5, "ply": 0, "takebacks": 0}), "stale_move"),
        (json!({"type": "accept_offer", "kind": "draw"}), "no_offer"),
        (json!({"type": "offer"}), "bad_request"),
        (json!({"type": "accept_offer", "kind": "draw", "takebacks": 1}), "bad_request"),
        (json!({"type": "move", "square": 5, "takeback": 1}), "bad_request"),
    ] {
        anns.send(message);
        assert_eq!(anns.next("error")["code"], code);
    }
    anns.send(json!({"type": "move", "square": 9, "ply": 0, "takebacks": 1}));
    anns.send(json!({"type": "offer", "kind": "draw"}));
    bobs.until_game(|game| game["offer"]["kind"] == "draw");
    bobs.send(json!({"type": "end_offer"}));
    assert_eq!(anns.until_game(|game| game["declined"] == 1)["moves"], json!([9]));
}

#[test]
fn an_offer_and_a_refusal_outlast_a_crash() {
    let mut server = TestServer::start();
    let Match { ann, bob, id } = Match::on(&server);
    ann.offer(&id, "draw").ok();
    bob.end_offer(&id).ok();
    server.restart();
    ann.offer(&id, "draw").refused(409, "too_early");
    bob.offer(&id, "draw").ok();
    server.restart();
    assert_eq!(ann.accept(&id, "draw").ok()["result"], ending(None, "agreed"));
}
