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
    assert_eq!(
        tournament.column("mistake_kinds"),
        json!([{"missed_win": 1, "allowed_fork": 1}, {"allowed_fork": 2}])
    );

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
    let overtime = tournament.now();
    assert_eq!(between(&overtime["ends_at"], &overtime["overtime_until"]), Duration::from_secs(60));
    tournament.ask(&server.guest(), "join").refused(409, "tournament_over");
    setup.pass(60);
    assert_eq!(socket.until_game(|game| game["status"] == "finished")["result"], ending(None, "aborted"));
    bob.play(&last, 3).refused(409, "game_over");
    assert_has(
        &tournament.now(),
        json!({"status": "finished", "games_played": 1, "ends_at": overtime["ends_at"], "overtime_until": null}),
    );
    tournament.assert_standings_equal_results();
}

#[test]
fn a_game_that_ends_in_overtime_counts_unless_the_host_finishes_first() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    for is_finished_early in [false, true] {
        let options = json!({"minutes": 1, "clock": turn_clock(600)});
        let tournament = TestTournament::start(&server, options, &["Ann", "Bob", "Cy", "Di"]);
        let games = tournament.games();
        setup.pass(119);
        tournament.play(id(&games[0]), &DRAW);
        assert_has(&tournament.now(), json!({"status": "playing", "games_played": 1}));
        if is_finished_early {
            tournament.ask(&tournament.host, "finish").ok();
        } else {
            tournament.play(id(&games[1]), &DRAW);
        }
        assert_has(
            &tournament.now(),
            json!({"status": "finished", "games_played": 2 - u8::from(is_finished_early)}),
        );
        assert_eq!(tournament.assert_standings_equal_results().len(), 2);
    }
}

#[test]
fn in_an_arena_computers_play_only_someone_who_needs_an_opponent() {
    let server = TestServer::with_stopped_clock();
    let mut tournament = TestTournament::start(&server, json!({}), &[]);
    (0..3).for_each(|_| drop(tournament.enter_computer("random").ok()));
    assert_eq!(tournament.games().len(), 0);
    assert!(tournament.enter(&server, "Ann")["you"]["game"].is_string());
    assert_eq!(tournament.games().len(), 1);
}
