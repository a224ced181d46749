//! A tournament's games, and how they come to count.

use std::{collections::BTreeSet, time::Duration};

use crate::support::*;

const DRAW: [i64; 9] = [1, 5, 2, 3, 7, 4, 6, 8, 9];

#[test]
fn a_round_robin_of_bots_and_computers_plays_every_game_once() {
    let server = TestServer::in_process(&Setup::with_fast_ticks());
    let tournament = TestTournament::create(&server, round_robin(4), &["Ann", "Bob", "Cy", "Di"]);
    for level in ["best", "random"] {
        tournament.enter_computer(level).ok();
    }
    assert_has(&tournament.ask(&tournament.host, "start").ok(), json!({"games_left": 60, "ends_at": null}));
    assert_eq!(tournament.column("state"), json!(vec!["playing"; 6]));
    at_once(4, |index| tournament.play_as_bot(&tournament.entrants[index]));

    let games = tournament.assert_standings_equal_results();
    let seats = |game: &Value| [0, 1].map(|seat| game["players"][seat]["entrant"].as_u64());
    let pairings = BTreeSet::from_iter(games.iter().map(seats));
    assert_eq!(pairings.len(), 30);
    assert!(pairings.iter().all(|&pairing| games.iter().filter(|game| seats(game) == pairing).count() == 2));
    assert_has(&tournament.now(), json!({"games_played": 60, "games_left": 0}));
    assert_eq!([&tournament.column("losses")[4], &tournament.column("mistakes")[4]], [0, 0]);
    assert_eq!(
        tournament.entrants[0].get(&tournament.route("/games?only=mine")).ok()["games"]
            .as_array()
            .unwrap()
            .len(),
        20
    );
    assert_eq!(tournament.host.get(&tournament.route("/games.csv")).text().lines().count(), 61);
}

#[test]
fn a_game_is_an_ordinary_one_but_for_takebacks_and_rematches_and_only_its_end_changes_the_tournament() {
    let server = TestServer::with_stopped_clock();
    let tournament = TestTournament::start(&server, round_robin(1), &["Ann", "Bob"]);
    let game = tournament.game_of(&tournament.entrants[0]);
    let ([first, second], version) = (tournament.players_of(&game), tournament.now()["version"].take());
    assert_has(
        &first.game(&game),
        json!({"tournament": tournament.id, "you": 1, "turn": {"player": 1, "mark": "X"}}),
    );
    assert_eq!(ids(&second.open_games()), [game.as_str()]);
    tournament.play(&game, &[5, 1]);
    first.offer(&game, "takeback").refused(409, "in_tournament");
    first.offer(&game, "draw").ok();
    assert_eq!(tournament.now()["version"], version);

    second.accept(&game, "draw").ok();
    assert_has(&tournament.seen_by(first), json!({"status": "finished", "games_played": 1}));
    assert_eq!((tournament.column("points"), tournament.column("rank")), (json!([1, 1]), json!([1, 1])));
    first.ask(&game, "rematch").refused(409, "in_tournament");
}

#[test]
fn on_a_solved_board_mistakes_are_counted_and_break_ties() {
    let server = TestServer::with_stopped_clock();
    let tournament = TestTournament::start(&server, round_robin(2), &["Ann", "Bob"]);
    let ann = &tournament.entrants[0];
    // Each game is won by its starter. In the first, Ann lets a win slip and Bob hands it back.
    tournament.play(&tournament.game_of(ann), &[5, 2, 8, 4, 7, 6, 9]);
    tournament.play(&tournament.game_of(ann), &[1, 4, 2, 5, 3]);
    assert_eq!((tournament.column("points"), tournament.column("mistakes")), (json!([2, 2]), json!([2, 2])));

    let tournament = TestTournament::start(&server, round_robin(2), &["Ann", "Bob"]);
    let ann = &tournament.entrants[0];
    let first = tournament.game_of(ann);
    tournament.play(&first, &[1, 4]);
    tournament.entrants[1].ask(&first, "resign").ok();
    ann.ask(&tournament.game_of(ann), "resign").ok();
    assert_eq!((tournament.column("points"), tournament.column("mistakes")), (json!([2, 2]), json!([0, 1])));
    assert_eq!(tournament.column("rank"), json!([1, 2]));

    for (side, mistakes) in [(4, json!([0, 0])), (5, json!([null, null]))] {
        let options = json!({"rules": {"width": side, "height": side, "line": 4}});
        let tournament = TestTournament::start(&server, options, &["Ann", "Bob"]);
        let game = tournament.game_of(&tournament.entrants[0]);
        tournament.play(&game, &[6]);
        tournament.entrants[0].ask(&game, "resign").ok();
        assert_eq!((tournament.column("points"), tournament.column("mistakes")), (json!([0, 2]), mistakes));
    }
}

#[test]
fn an_arena_takes_latecomers_lets_people_rest_and_pause_and_ends_on_time() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let mut tournament =
        TestTournament::start(&server, json!({"minutes": 1, "clock": turn_clock(600)}), &["Ann"]);
    let game = tournament.enter(&server, "Bob")["you"]["game"].as_str().unwrap().to_owned();
    let (ann, bob) = (&tournament.entrants[0], &tournament.entrants[1]);
    assert_eq!(
        between(&ann.game(&game)["updated_at"], &tournament.now()["ends_at"]),
        Duration::from_secs(60)
    );

    setup.pass(10);
    tournament.play(&game, &DRAW);
    assert_eq!(tournament.column("state"), json!(["free", "free"]));
    tournament.ask(bob, "leave").ok();
    setup.pass(3);
    assert_eq!(tournament.column("state"), json!(["free", "paused"]));
    let last = tournament.ask(bob, "join").ok()["you"]["game"].as_str().unwrap().to_owned();
    assert_eq!((ann.game(&game)["you"].take(), ann.game(&last)["you"].take()), (json!(1), json!(2)));

    tournament.play(&last, &[1, 4, 2, 5]);
    let mut socket = bob.socket(&last);
    setup.pass(47);
    assert_eq!(socket.until_game(|game| game["status"] == "finished")["result"], ending(None, "aborted"));
    bob.play(&last, 3).refused(409, "game_over");
    assert_has(&tournament.now(), json!({"status": "finished", "games_played": 1}));
    tournament.assert_standings_equal_results();
}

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
fn one_absent_entrant_costs_a_round_robin_one_clock() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let options = json!({"format": "round_robin", "clock": turn_clock(10)});
    let tournament = TestTournament::start(&server, options, &["Absent", "Bob"]);
    setup.pass(10);
    tournament.wait_for_states(json!(["paused", "free"]));
    setup.pass(3);
    assert_has(&tournament.now(), json!({"status": "finished", "games_played": 2}));
    assert_eq!(tournament.assert_standings_equal_results()[0]["result"], ending(Some(1), "timeout"));
}

#[test]
fn a_round_robin_plays_around_someone_who_has_gone_and_gives_them_a_moment_to_return() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let tournament = TestTournament::create(&server, round_robin(1), &["Gone", "Bob", "Cy"]);
    let bob = &tournament.entrants[1];
    drop(tournament.socket(&tournament.entrants[0], ""));
    tournament.wait_for_states(json!(["away", "free", "free"]));
    tournament.ask(&tournament.host, "start").ok();
    tournament.play(&tournament.game_of(bob), &DRAW);
    assert_eq!(tournament.column("state"), json!(["away", "free", "free"]));
    setup.pass(14);
    assert_has(&tournament.now(), json!({"status": "playing", "games_left": 2}));
    setup.pass(1);
    assert_eq!(
        (tournament.now()["status"].take(), tournament.column("points")),
        (json!("finished"), json!([0, 3, 3]))
    );
    assert_eq!(tournament.assert_standings_equal_results().len(), 3);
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
fn a_round_robin_gives_someone_who_missed_a_game_but_is_there_a_moment_to_play_on() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let options = json!({"format": "round_robin", "games": 10, "clock": turn_clock(5)});
    let tournament = TestTournament::start(&server, options, &["Ann", "Bob"]);
    let ann = &tournament.entrants[0];
    setup.pass(5);
    tournament.wait_for_states(json!(["paused", "free"]));
    // As in a reload, her page is there and then hangs up.
    let socket = tournament.socket(ann, "");
    eventually("she has been seen", || {
        server.rows_in("tournaments WHERE document LIKE '%missed_game%'") == 0
    });
    drop(socket);
    setup.pass(14);
    assert_eq!(tournament.now()["games_played"], 1);
    assert!(tournament.ask(ann, "join").ok()["you"]["game"].is_string());
}
