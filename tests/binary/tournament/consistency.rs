//! Standings equal the games' results: through crashes, across nodes, and with a move at the last instant.

use std::{sync::Mutex, thread};

use crate::support::*;

const BOTS: [&str; 6] = ["A", "B", "C", "D", "E", "F"];

fn wait_for_games_played(tournament: &TestTournament, count: u64) {
    eventually("games are played", || tournament.now()["games_played"].as_u64().unwrap() >= count);
}

#[test]
fn a_round_robin_comes_through_crashes_whole() {
    let server = TestServer::start();
    let tournament = TestTournament::start(&server, round_robin(2), &BOTS);
    let server = Mutex::new(server);
    at_once(BOTS.len() + 1, |index| match tournament.entrants.get(index) {
        Some(bot) => tournament.play_as_bot(bot),
        None => {
            for count in [2, 6, 10, 15, 20, 25] {
                let mut server = server.lock().unwrap();
                wait_for_games_played(
                    &TestTournament {
                        host: tournament.host.through(&server),
                        id: tournament.id.clone(),
                        entrants: Vec::new(),
                    },
                    count,
                );
                server.restart();
            }
        }
    });
    let tournament = TestTournament { host: tournament.host.through(&server.lock().unwrap()), ..tournament };
    assert_eq!(tournament.assert_standings_equal_results().len(), 30);
    assert_eq!(tournament.now()["games_played"], 30);
    assert_eq!(server.lock().unwrap().rows_in("results"), 60);
}

#[test]
fn a_pairing_whose_games_cannot_be_stored_is_not_stored_either() {
    let server = TestServer::with_stopped_clock();
    let tournament = TestTournament::create(&server, round_robin(2), &BOTS);
    let before = tournament.now();
    // The first game fits, and the second does not.
    server.sql("CREATE UNIQUE INDEX only_one ON games (tournament)");
    tournament.ask(&tournament.host, "start").refused(503, "unavailable");
    assert_eq!((tournament.now(), server.rows_in("games")), (before, 0));
    server.sql("DROP INDEX only_one");
    tournament.ask(&tournament.host, "start").ok();
    assert_eq!(server.rows_in("games"), 3);
}

#[test]
fn a_winning_move_at_the_last_instant_either_counts_or_is_refused() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    for delay in 0..16 {
        let tournament =
            TestTournament::start(&server, json!({"minutes": 1, "clock": turn_clock(600)}), &["Ann", "Bob"]);
        let game = tournament.game_of(&tournament.entrants[0]);
        tournament.play(&game, &[1, 4, 2, 5]);
        let answers = at_once(2, |index| {
            if index == 0 && delay % 2 == 0 {
                return tournament.ask(&tournament.host, "finish");
            } else if index == 0 {
                setup.pass(120);
                return tournament.host.get(&tournament.route(""));
            }
            thread::sleep(SHORT_WAIT * delay / 40);
            tournament.entrants[0].play(&game, 3)
        });
        let finished = answers[0].ok();
        assert_has(
            &finished,
            json!({"status": "finished", "games_played": u8::from(answers[1].status == 200)}),
        );
        assert_eq!(tournament.now(), finished);
        tournament.assert_standings_equal_results();
    }
}

#[test]
fn a_damaged_game_or_tournament_holds_up_no_other() {
    let server = TestServer::in_process(&Setup::with_fast_ticks());
    let (damaged, tournament) =
        (TestTournament::create(&server, json!({}), &[]), TestTournament::start(&server, json!({}), &BOTS));
    server.sql(&format!(
        "UPDATE tournaments SET document = '', due_at = 0, revision = 9 WHERE id = '{}'",
        damaged.id
    ));
    damaged.host.get(&damaged.route("")).refused(500, "internal");
    let game = tournament.game_of(&tournament.entrants[0]);
    server.sql(&format!("UPDATE games SET document = '' WHERE id = '{game}'"));
    assert_has(
        &tournament.ask(&tournament.host, "finish").ok(),
        json!({"status": "finished", "games_played": 0}),
    );
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_tournament_is_played_across_nodes_and_outlives_the_hosts() {
    let database = postgres_database();
    let [mut first, second] =
        [(); 2].map(|()| TestServer::on(&database, &["--public-url", "http://example.com"]));
    let mut tournament = TestTournament::create(&first, round_robin(2), &[]);
    let mut watcher = tournament.socket(&second.anonymous(), "?boards=3").kept_alive();
    tournament.entrants = at_once(BOTS.len(), |index| {
        let bot = [&first, &second][index % 2].guest();
        bot.post_until_served(&tournament.route("/join"), json!({})).ok();
        bot
    });
    tournament.enter_computer("sharp").ok();
    let mut stream = tournament.entrants[1].stream().kept_alive();
    tournament.ask(&tournament.host, "start").ok();
    tournament.host = tournament.host.through(&second);
    thread::scope(|scope| {
        for bot in &tournament.entrants {
            let (tournament, elsewhere) = (&tournament, bot.through(&second));
            scope.spawn(move || tournament.play_as_bot(&elsewhere));
        }
        // Meanwhile one of them resigns through the first node, so that both nodes count and pair.
        let through_first = tournament.entrants[0].through(&first);
        eventually("games are played", || {
            let seen = tournament.seen_by(&through_first);
            seen["you"]["game"].as_str().map(|game| through_first.ask(game, "resign"));
            seen["games_played"].as_u64().unwrap() >= 12
        });
        first.kill();
    });
    assert_eq!(tournament.assert_standings_equal_results().len(), 42);
    watcher.until(|message| message["boards"][0]["moves"][0].is_u64());
    watcher.until(|message| message["tournament"]["status"] == "finished");
    stream.until(|message| message["games"][0]["tournament"] == tournament.id);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn every_node_hears_of_a_pairing_a_result_and_a_deletion() {
    let database = postgres_database();
    let [first, second] = [(); 2].map(|()| TestServer::on(&database, &[]));
    let tournament = TestTournament::create(&first, round_robin(2), &["A", "B", "C", "D"]);
    let last = tournament.entrants[3].through(&second);
    let (mut socket, mut stream) = (tournament.socket(&last, ""), last.stream());
    stream.next("games");
    tournament.ask(&tournament.host, "start").ok();
    let game = stream.until(|message| message["games"][0].is_object())["games"][0].take();
    socket.until(|message| message["tournament"]["you"]["game"] == game["id"]);
    tournament.entrants[3].ask(id(&game), "resign").ok();
    assert_eq!(tournament.seen_by(&last)["games_played"], 1);
    tournament.delete();
    assert_eq!(socket.next("error")["code"], "not_found");
}
