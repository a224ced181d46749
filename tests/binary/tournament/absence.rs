//! Entrants who stop playing: alone, or all at once with the room's network.

use std::time::Duration;

use crate::support::*;

#[test]
fn a_missed_game_is_a_loss_and_pauses_the_entrant_until_they_join_again() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let tournament = TestTournament::start(&server, json!({"clock": turn_clock(5)}), &["Ann", "Bob"]);
    let ann = &tournament.entrants[0];
    let game = tournament.game_of(ann);
    setup.pass(5);
    tournament.wait_for_states(json!(["paused", "free"]));
    assert_eq!(
        (ann.game(&game)["result"].take(), tournament.column("points")),
        (ending(Some(2), "timeout"), json!([0, 2]))
    );
    setup.pass(5);
    assert_eq!(tournament.seen_by(ann)["you"]["game"], Value::Null);

    // Running out later in a game is no absence.
    let game = tournament.ask(ann, "join").ok()["you"]["game"].as_str().unwrap().to_owned();
    tournament.play(&game, &[5, 1]);
    setup.pass(5);
    tournament.wait_for_states(json!(["free", "free"]));
}

#[test]
fn winning_by_a_missed_game_does_not_count_as_presence() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let tournament = TestTournament::start(&server, json!({}), &["Ann", "Bob"]);
    setup.pass(30);
    tournament.wait_for_states(json!(["paused", "away"]));
}

#[test]
fn a_round_robin_waits_in_view_before_a_forfeit_and_the_host_can_prolong_or_end_that() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    for is_ended_by_host in [false, true] {
        let tournament = TestTournament::create(&server, round_robin(1), &["Gone", "Bob", "Cy"]);
        let (host, bob) = (&tournament.host, &tournament.entrants[1]);
        drop(tournament.socket(&tournament.entrants[0], ""));
        tournament.wait_for_states(json!(["away", "free", "free"]));
        assert_eq!(tournament.ask(host, "start").ok()["wait"], Value::Null);
        let game = tournament.game_of(bob);
        tournament.play(&game, &[1, 4, 2, 5, 3]);
        let (wait, ended) = (tournament.now()["wait"].take(), bob.game(&game)["updated_at"].take());
        assert_eq!(
            (&wait["entrants"], between(&ended, &wait["until"])),
            (&json!([1]), Duration::from_secs(60))
        );

        let mut socket = tournament.socket(host, "");
        let prolonged = tournament.ask(host, "wait").ok()["wait"].take();
        assert_eq!(between(&ended, &prolonged["until"]), Duration::from_secs(300));
        socket.until(|message| message["tournament"]["wait"] == prolonged);
        // Someone must be there at its end.
        for _ in 0..if is_ended_by_host { 1 } else { 13 } {
            setup.pass(23);
            assert_has(&tournament.seen_by(bob), json!({"status": "playing", "games_left": 2}));
        }
        if is_ended_by_host {
            assert_eq!(tournament.end_wait(host).ok(), tournament.end_wait(host).ok());
        } else {
            setup.pass(1);
        }
        assert_has(&tournament.now(), json!({"status": "finished", "wait": null}));
        assert_eq!(tournament.column("given_up"), json!([2, 0, 0]));
        let games = tournament.assert_standings_equal_results();
        assert_eq!(
            Vec::from_iter(games.iter().map(|game| &game["result"]["reason"])),
            ["forfeit", "forfeit", "line"]
        );
    }
}

#[test]
fn a_round_robin_goes_on_after_the_room_has_lost_its_network() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let mut tournament = TestTournament::create(&server, json!({"format": "round_robin", "games": 1}), &[]);
    tournament.entrants = Vec::from_iter((0..3).map(|_| server.guest()));
    for pupil in &tournament.entrants {
        pupil.send_reporting(true, "POST", &tournament.route("/join")).ok();
    }
    tournament.enter_computer("best").ok();
    tournament.ask(&tournament.host, "start").ok();
    let first_round = tournament.games();
    eventually("the computer has moved", || {
        tournament.games().iter().all(|game| game["deadline"].is_string())
    });
    setup.pass(60);
    tournament.wait_for_states(json!(["away", "away", "away", "free"]));
    assert!(tournament.games().iter().all(|game| game["result"] == ending(None, "aborted")));
    assert_has(&tournament.now(), json!({"status": "playing", "games_played": 0, "games_left": 6}));

    setup.pass(3);
    at_once(3, |index| tournament.play_as_bot(&tournament.entrants[index]));
    let games = tournament.assert_standings_equal_results();
    assert_eq!((games.len(), tournament.column("given_up")), (8, json!([0, 0, 0, 0])));
    for called_off in first_round {
        assert_eq!(games.iter().filter(|game| game["players"] == called_off["players"]).count(), 2);
    }
}

#[test]
fn a_clock_decides_a_game_unless_both_players_were_cut_off() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let (lost, called_off) = (ending(Some(2), "timeout"), ending(None, "aborted"));
    // Each page reports every 4 s, except in its gap. The starter's clock runs out after 30 s.
    for (gaps, expected) in [
        ([0..0, 0..0], &lost),
        ([1..99, 0..0], &lost),
        ([0..0, 1..99], &lost),
        ([1..99, 13..99], &lost),
        ([1..99, 9..25], &lost),
        ([5..99, 1..5], &lost),
        ([1..16, 1..16], &lost),
        ([9..99, 1..28], &called_off),
        ([1..99, 1..20], &called_off),
        ([1..26, 1..20], &called_off),
        ([25..99, 25..99], &called_off),
    ] {
        let tournament = TestTournament::start(&server, json!({}), &[]);
        let pupils = [server.guest(), server.guest()];
        for second in (0..30).step_by(4) {
            for (pupil, _) in pupils.iter().zip(&gaps).filter(|(_, gap)| !gap.contains(&second)) {
                pupil.send_reporting(true, "POST", &tournament.route("/join")).ok();
            }
            setup.pass(4.min(30 - second));
        }
        eventually("the game ends", || tournament.games()[0]["status"] == "finished");
        assert_eq!(&tournament.games()[0]["result"], expected, "{gaps:?}");
    }
}
