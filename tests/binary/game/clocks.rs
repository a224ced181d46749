//! Choosing a clock, and how it counts. `deadlines.rs` has what happens when it runs out.

use crate::support::*;

#[test]
fn any_clock_takes_the_place_of_the_claim() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let unclocked = Match::on(&server);
    let clocked = [json!({"kind": "none"}), turn_clock(DAY), total_clock(DAY, 0)]
        .map(|clock| Match::timed(&server, clock));
    setup.pass(setup.claim_after.into());

    for table in &clocked {
        assert_has(&table.game(), json!({"claim_at": null}));
        table.bob.ask(&table.id, "claim").refused(409, "too_early");
    }
    assert_has(
        &clocked[0].game(),
        json!({"clock": {"kind": "none"}, "deadline": null, "time_left_ms": null}),
    );
    assert_has(&unclocked.game(), json!({"clock": null, "deadline": null, "time_left_ms": null}));
    unclocked.bob.ask(&unclocked.id, "claim").ok();
}

#[test]
fn a_clock_is_kept_within_its_limits_or_refused_with_the_cause() {
    let server = TestServer::start();
    let host = server.guest();
    for clock in [turn_clock(1), turn_clock(14 * DAY), total_clock(1, 0), total_clock(14 * DAY, 14 * DAY)] {
        assert_eq!(host.create(json!({"clock": clock}))["clock"], clock);
    }
    let invite = host.create(json!({"clock": {"kind": "total", "seconds": 60}}));
    assert_eq!(invite["clock"], total_clock(60, 0));

    for (clock, cause) in [
        (turn_clock(0), "seconds"),
        (turn_clock(14 * DAY + 1), "seconds"),
        (turn_clock(u64::MAX), "seconds"),
        (total_clock(0, 5), "seconds"),
        (total_clock(60, 14 * DAY + 1), "increment"),
        (json!({"kind": "turn"}), "seconds"),
        (json!({"kind": "turn", "seconds": -1}), "seconds"),
        (json!({"kind": "turn", "seconds": 1.5}), "seconds"),
        (json!({"kind": "turn", "seconds": "30"}), "seconds"),
        (json!({"kind": "turn", "seconds": 30, "increment": 2}), "increment"),
        (json!({"kind": "total", "seconds": 60, "increment": -1}), "increment"),
        (json!({"kind": "total", "seconds": 60, "delay": 2}), "delay"),
        (json!({"kind": "none", "seconds": 30}), "seconds"),
        (json!({"kind": "hourglass", "seconds": 30}), "kind"),
        (json!({"seconds": 30}), "kind"),
        (json!(["turn", 30]), "clock"),
        (json!("3+2"), "clock"),
    ] {
        for answer in
            [host.post("/games", json!({"clock": clock})), host.set_clock(id(&invite), clock.clone())]
        {
            let detail = answer.refused(422, "invalid_clock");
            assert!(detail.contains(cause), "{clock}: {detail}");
        }
    }
    assert_eq!(host.game(id(&invite)), invite);
}

#[test]
fn only_the_host_of_a_waiting_invite_may_change_its_clock() {
    let server = TestServer::start();
    let (host, friend) = (server.guest(), server.guest());
    let invite = host.create(json!({}));
    let changed = host.set_clock(id(&invite), total_clock(180, 2)).ok();
    assert_has(&changed, json!({"version": 2, "deadline": null, "time_left_ms": [180_000, 180_000]}));
    assert_eq!(host.set_clock(id(&invite), total_clock(180, 2)).ok(), changed);
    friend.set_clock(id(&invite), turn_clock(5)).refused(403, "not_a_player");
    assert_has(&host.set_clock(id(&invite), turn_clock(600)).ok(), json!({"time_left_ms": null}));

    assert_eq!(friend.ask(id(&invite), "join").ok()["clock"], turn_clock(600));
    host.set_clock(id(&invite), turn_clock(5)).refused(409, "already_started");
    let cancelled = host.ask(id(&host.create(json!({}))), "cancel").ok();
    host.set_clock(id(&cancelled), turn_clock(5)).refused(409, "game_over");
    host.set_clock(id(&host.quick_match()), turn_clock(5)).refused(422, "invalid_clock");
}

#[test]
fn a_turn_clock_starts_with_the_join_and_again_with_each_move() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let (ann, bob) = (server.guest(), server.guest());
    let invite = ann.create(json!({"first": 1, "clock": turn_clock(30)}));
    assert_has(&invite, json!({"deadline": null}));
    setup.pass(DAY);
    assert_eq!(seconds_to_move(&bob.ask(id(&invite), "join").ok()), 30.0);
    setup.pass(29);
    assert_eq!(seconds_to_move(&ann.play(id(&invite), 5).ok()), 30.0);
    assert_has(&bob.ask(id(&invite), "resign").ok(), json!({"deadline": null, "time_left_ms": null}));
}

#[test]
fn a_bank_pays_for_each_move_gains_the_increment_and_is_full_again_in_a_rematch() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let table = Match::timed(&server, total_clock(60, 2));
    let think_and_play = |seconds, square| {
        setup.pass(seconds);
        let game = table.play(&[square]);
        (game["time_left_ms"].clone(), seconds_to_move(&game))
    };
    assert_eq!(think_and_play(10, 5), (json!([52_000, 60_000]), 60.0));
    assert_eq!(think_and_play(1, 1), (json!([52_000, 61_000]), 52.0));

    setup.pass(7);
    assert_eq!(table.game()["time_left_ms"], json!([52_000, 61_000]), "as the turn began");
    let resigned = table.bob.ask(&table.id, "resign").ok();
    assert_has(&resigned, json!({"deadline": null, "time_left_ms": [45_000, 61_000]}));

    setup.pass(DAY);
    let next = table.rematch().game();
    assert_has(&next, json!({"clock": total_clock(60, 2), "time_left_ms": [60_000, 60_000]}));
    assert_eq!(seconds_to_move(&next), 60.0);
}

#[test]
fn a_repeated_or_refused_move_earns_no_time() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let Match { ann, bob, id } = Match::timed(&server, total_clock(60, 5));
    let open = || ann.act(&id, "moves", json!({"square": 5, "ply": 0})).ok();
    let opened = open();
    setup.pass(10);
    bob.play(&id, 5).refused(409, "square_taken");
    assert_eq!(open(), opened);
}

#[test]
fn the_computers_thinking_is_not_the_persons_time() {
    let server = TestServer::start();
    let guest = server.guest();
    let game = guest.create(
        json!({"computer": "best", "first": 1, "rules": {"kind": "ultimate"}, "clock": turn_clock(600)}),
    );
    let asked_at = json!(jiff::Timestamp::now().to_string());
    let answered = guest.play(id(&game), 41).ok();
    // In Ultimate `best` thinks for most of a second, and a slow machine only adds to that.
    assert!(between(&asked_at, &answered["deadline"]).as_secs_f64() > 600.4, "{answered}");
}
