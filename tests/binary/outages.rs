//! Time during which the server or its database was down counts against nobody.

use std::time::Duration;

use crate::support::*;

/// The seconds by which a deadline has moved on, with nothing else in the game changed.
#[track_caller]
fn shift(before: &Value, after: &Value) -> f64 {
    for field in ["version", "status", "updated_at", "time_left_ms"] {
        assert_eq!(after[field], before[field], "{after}");
    }
    between(&before["deadline"], &after["deadline"]).as_secs_f64()
}

/// While an outage lasts, it is shown as having ended on the last whole second.
#[track_caller]
fn has_moved_by_about(seconds: u64, before: &Value, after: &Value) -> bool {
    shift(before, after).ceil() == seconds as f64
}

/// A server for which time that passes at once is an outage.
fn watchful() -> Setup {
    Setup { jumps_are_outages: true, ..Setup::with_fast_ticks() }
}

#[test]
fn clocks_stand_still_while_the_server_is_down_and_for_a_grace_and_then_run_on() {
    let setup = Setup::with_fast_ticks();
    let mut server = TestServer::in_process(&setup);
    let tables = [turn_clock(30), total_clock(60, 0), Value::Null].map(|clock| Match::timed(&server, clock));
    setup.pass(20);
    let before = tables.each_ref().map(|table| table.ann.offer(&table.id, "draw").ok());
    server.wait_for_stored_heartbeat();
    for outages in [1, 2] {
        server.restart_in_process(&setup, || setup.pass(HOUR));
        for (table, before) in tables[..2].iter().zip(&before) {
            assert_eq!(shift(before, &table.through(&server).game()), (outages * HOUR + GRACE) as f64);
        }
    }

    let [by_turn, banked, claimable] = tables.map(|table| table.through(&server));
    setup.pass(GRACE + 9);
    wait_for_ticks();
    assert_eq!(by_turn.game()["status"], "playing");
    setup.pass(1);
    assert_eq!(by_turn.wait_for_the_end()["result"], ending(None, "aborted"));
    assert_eq!(banked.play(&[5])["time_left_ms"], json!([30_000, 60_000]));
    setup.pass(109);
    claimable.bob.ask(&claimable.id, "claim").refused(409, "too_early");
    setup.pass(1);
    claimable.bob.ask(&claimable.id, "claim").ok();
}

#[test]
fn the_binary_gives_back_the_time_for_which_it_was_killed() {
    let mut server = TestServer::start();
    let table = Match::timed(&server, total_clock(600, 0));
    let before = table.game();
    server.kill();
    std::thread::sleep(Duration::from_secs(2));
    server.start_again();
    assert!(shift(&before, &table.game()) >= (2 + GRACE) as f64);
}

#[test]
fn a_server_that_was_frozen_tells_its_sockets_and_streams_the_new_times() {
    let setup = watchful();
    let server = TestServer::in_process(&setup);
    let table = Match::timed(&server, turn_clock(30));
    let (before, mut socket, mut stream) = (table.game(), table.ann.socket(&table.id), table.ann.stream());
    stream.next("games");
    setup.pass(HOUR);
    assert!(has_moved_by_about(HOUR + GRACE, &before, &socket.until_game(|_| true)));
    assert!(has_moved_by_about(HOUR + GRACE, &before, &stream.next("games")["games"][0]));
    table.play(&[5]);
}

#[test]
#[cfg(target_os = "linux")]
fn while_the_disk_is_full_no_time_runs_out() {
    let mut server = TestServer::on_sqlite(&[]);
    let tables = [(turn_clock(600), "deadline"), (Value::Null, "claim_at")].map(|(clock, field)| {
        let table = Match::timed(&server, clock);
        (table.game()[field].take(), field, table.bob.socket(&table.id), table)
    });
    server.limit_files_to(0);
    let tables = tables.map(|(before, field, mut socket, table)| {
        table.ann.play(&table.id, 5).refused(503, "unavailable");
        let told = socket.until_game(|game| between(&before, &game[field]) >= Duration::from_secs(1));
        assert_eq!(told["version"], 2);
        (before, field, table)
    });

    server.limit_files_to(rlimit::INFINITY);
    for (before, field, table) in tables {
        assert!(between(&before, &table.ann.offer(&table.id, "draw").ok()[field]) >= Duration::from_secs(1));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_outage_is_logged_with_its_length_once_it_is_over() {
    let mut server = TestServer::on_sqlite(&[]);
    server.restart_with_log();
    let table = Match::timed(&server, turn_clock(600));
    let (before, mut socket) = (table.game(), table.bob.socket(&table.id));
    server.limit_files_to(0);
    socket.until_game(|game| between(&before["deadline"], &game["deadline"]) >= Duration::from_secs(1));
    server.limit_files_to(rlimit::INFINITY);
    table.play(&[5]);

    let log = server.kill_for_log();
    let lines = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let mut outages = lines.filter(|line| line["message"] == "the clocks stood still for an outage");
    assert!(outages.any(|outage| outage["milliseconds"].as_u64() >= Some(1_000)), "{log}");
}

#[test]
fn no_time_runs_out_while_games_alone_cannot_be_written() {
    let setup = watchful();
    let server = TestServer::in_process(&setup);
    let table = Match::timed(&server, turn_clock(3));
    let (break_writes, restore_writes) = if server.is_on_postgres() {
        let break_writes =
            "CREATE FUNCTION fail_write() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE $$injected$$; END';
                     CREATE TRIGGER fail_write BEFORE UPDATE ON games FOR EACH ROW EXECUTE FUNCTION fail_write()";
        (break_writes, "DROP TRIGGER fail_write ON games")
    } else {
        (
            "CREATE TRIGGER fail_write BEFORE UPDATE ON games BEGIN SELECT raise(FAIL, 'injected'); END",
            "DROP TRIGGER fail_write",
        )
    };
    let before = table.game();
    server.sql(break_writes);
    // A heartbeat that was under way may still count the first of these seconds.
    for _ in 0..4 {
        setup.pass(1);
        table.ann.play(&table.id, 5).refused(503, "unavailable");
        std::thread::sleep(2 * SHORT_WAIT);
    }
    server.sql(restore_writes);
    let after = table.ann.offer(&table.id, "draw").ok();
    assert!(between(&before["deadline"], &after["deadline"]).as_secs() >= 3 + GRACE);
    assert_eq!(server.rows_in("games"), 1, "no probe is left behind");
}

#[test]
fn an_outage_lasts_until_the_lock_that_caused_it_is_gone() {
    let setup = watchful();
    let server = TestServer::in_process(&setup);
    let table = Match::timed(&server, turn_clock(30));
    let (before, lock) = (table.game(), server.lock_games());
    setup.pass(10);
    wait_for_ticks();
    setup.pass(1);
    drop(lock);
    let after = table.ann.offer(&table.id, "draw").ok();
    assert_eq!(between(&before["deadline"], &after["deadline"]).as_secs(), 11 + GRACE);
}

#[test]
fn a_move_that_arrived_in_time_counts_and_its_wait_for_the_database_is_not_charged() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let table = Match::timed(&server, total_clock(2, 0));
    // On PostgreSQL this holds up only the check of the token, so the deadline watcher runs on.
    let lock = server.lock_guests();
    std::thread::scope(|scope| {
        let moving = scope.spawn(|| table.ann.play(&table.id, 5));
        std::thread::sleep(Duration::from_secs(1));
        setup.pass(3);
        wait_for_ticks();
        drop(lock);
        let moved = moving.join().unwrap().ok();
        assert_eq!((&moved["time_left_ms"], seconds_to_move(&moved)), (&json!([2_000, 2_000]), 2.0));
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_crowd_that_finds_the_heartbeat_overdue_does_not_race_to_write_it() {
    let (database, setup) = (
        postgres_database(),
        Setup {
            jumps_are_outages: true,
            ..Setup::with(Timeouts { clock_heartbeat: NEVER, ..Timeouts::default() })
        },
    );
    let server = TestServer::in_process_on(&database, &setup);
    let guest = server.guest();
    // A probe is rolled back, but a sequence still counts it. Each is slow, so that the crowd catches up with it.
    server.sql(
        "CREATE SEQUENCE probes;
         CREATE FUNCTION count_probe() RETURNS trigger LANGUAGE plpgsql
           AS 'BEGIN PERFORM nextval($$probes$$), pg_sleep(0.3); RETURN NEW; END';
         CREATE TRIGGER count_probe BEFORE INSERT ON games FOR EACH ROW WHEN (NEW.version = 0)
           EXECUTE FUNCTION count_probe()",
    );
    setup.pass(HOUR);
    at_once(40, |_| guest.create(json!({})));
    // Those who arrive during the first share a second.
    let probes: u32 = psql(&database, "SELECT last_value FROM probes").parse().unwrap();
    assert!(probes <= 2, "{probes} probes");
}

#[test]
fn a_move_that_gets_503_leaves_its_player_time_to_send_it_again_and_gives_nobody_else_any() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let tables @ [by_request, by_socket, banked, claimable, unhurried, bystander] = &[
        turn_clock(120),
        turn_clock(120),
        total_clock(120, 0),
        Value::Null,
        turn_clock(600),
        turn_clock(120),
    ]
    .map(|clock| Match::timed(&server, clock));
    let before = tables.each_ref().map(Match::game);
    setup.pass(119);
    server.sql("CREATE UNIQUE INDEX fail_write ON games (version) WHERE version = 3");
    Match::on(&server).play(&[5]);
    for table in [by_request, banked, claimable, unhurried] {
        table.ann.play(&table.id, 5).refused(503, "unavailable");
    }
    let mut socket = by_socket.ann.socket(&by_socket.id);
    socket.send(json!({"type": "move", "square": 5}));
    assert_eq!(socket.next("error")["code"], "unavailable");
    setup.pass(2);
    server.sql("DROP INDEX fail_write");

    assert_eq!(bystander.wait_for_the_end()["result"], ending(None, "aborted"));
    claimable.bob.ask(&claimable.id, "claim").refused(409, "too_early");
    assert_eq!(seconds_to_move(&socket.until_game(|game| game["version"] == 3)), GRACE as f64);
    assert_eq!(unhurried.game(), before[4]);
    assert_eq!(banked.play(&[5])["status"], "playing");
    setup.pass(GRACE - 3);
    for table in [by_request, by_socket, claimable] {
        assert_eq!(table.play(&[5])["status"], "playing");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_node_that_starts_or_dies_while_another_serves_is_no_outage() {
    let (database, setup) = (postgres_database(), Setup::with_fast_ticks());
    let first = TestServer::in_process_on(&database, &setup);
    let tables = [turn_clock(30), Value::Null].map(|clock| Match::timed(&first, clock));
    let times_at = |node: &TestServer| {
        node.wait_for_stored_heartbeat();
        let games = tables.each_ref().map(|table| table.through(node).game());
        [games[0]["deadline"].clone(), games[1]["claim_at"].clone()]
    };
    setup.pass(10);
    let before = times_at(&first);
    let second = TestServer::in_process_on(&database, &setup);
    assert_eq!(times_at(&second), before);
    drop(first);
    setup.pass(10);
    assert_eq!(times_at(&second), before);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn nodes_keep_their_sockets_told_while_postgres_is_down_and_count_the_outage_once() {
    let (postgres, mut setup) = (Postgres::start(), watchful());
    setup.timeouts.postgres_retry = SHORT_WAIT;
    let nodes = [(); 2].map(|()| TestServer::in_process_on(&postgres.url, &setup));
    let table = Match::timed_between(nodes[0].guest(), nodes[1].guest(), turn_clock(30));
    let before = table.game();
    let mut sockets = [table.ann.socket(&table.id), table.bob.socket(&table.id)];
    let mut stream = table.bob.stream();
    stream.next("games");

    postgres.control("crash");
    for hours in [1, 2] {
        setup.pass(HOUR);
        let has_moved = |game: &Value| has_moved_by_about(hours * HOUR + GRACE, &before, game);
        for socket in &mut sockets {
            socket.until_game(has_moved);
        }
        stream.until(|message| message["type"] == "games" && has_moved(&message["games"][0]));
    }
    postgres.control("start");

    let latecomer = TestServer::in_process_on(&postgres.url, &setup);
    for node in [&nodes[0], &nodes[1], &latecomer] {
        eventually("the node is back", || node.anonymous().fetch("/healthz", &[]).status == 200);
        let table = table.through(node);
        eventually("it applies commands again", || table.bob.play(&table.id, 5).status == 409);
        assert_eq!(shift(&before, &table.game()), (2 * HOUR + GRACE) as f64);
    }
}

#[test]
fn a_server_on_sqlite_with_no_deadline_near_does_not_write_every_second() {
    let setup = Setup::with_fast_ticks();
    let folder = tempfile::tempdir().unwrap();
    let server = TestServer::in_process_on(folder.path().join("games.db").to_str().unwrap(), &setup);
    Match::timed(&server, turn_clock(DAY));
    server.sql("CREATE TABLE earlier AS SELECT * FROM uptime");
    let has_written_after = |seconds| {
        server
            .rows_in(&format!("uptime, earlier WHERE uptime.alive_at > earlier.alive_at + {seconds} * 1000"))
            == 1
    };
    setup.pass(HOUR);
    eventually("the server has noted the hour", || has_written_after(0));
    setup.pass(5);
    wait_for_ticks();
    assert!(!has_written_after(HOUR));
}
