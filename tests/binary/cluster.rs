//! Several nodes on one PostgreSQL. `scripts/test` puts its programs on PATH.

use std::time::Duration;

use crate::support::*;

/// Two nodes, started at the same moment on an empty database.
fn two_nodes(database: &str, flags: &[&str]) -> [TestServer; 2] {
    let flags = [&["--public-url", "http://example.com", "--no-rate-limits"], flags].concat();
    at_once(2, |_| TestServer::on(database, &flags)).try_into().ok().unwrap()
}

/// Ann plays through one node, and Bob through the other.
fn across([one, other]: &[TestServer; 2]) -> Match {
    Match::between(one.guest(), other.guest())
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_series_is_played_across_nodes() {
    let database = postgres_database();
    let nodes = two_nodes(&database, &["--claim-after", "1"]);
    let Match { ann, bob, id } = across(&nodes);
    let mut sockets = [ann.socket(&id), bob.socket(&id)];
    let watcher = nodes[1].anonymous().socket(&id);
    sockets[0].until(|message| message["online"] == json!([1, 2]) && message["watching"] == 1);
    drop(watcher);
    sockets[0].until(|message| message["watching"] == 0);

    sockets[0].send(json!({"type": "move", "square": 5}));
    sockets[1].until(|message| message["game"]["moves"] == json!([5]));
    let answers =
        at_once(
            2,
            |index| if index == 0 { ann.get(&format!("/games/{id}?after=3")) } else { bob.play(&id, 1) },
        );
    assert_eq!(answers[0].ok()["moves"], json!([5, 1]));

    eventually("Bob may claim", || bob.ask(&id, "claim").status == 200);
    at_once(2, |index| [&ann, &bob][index].ask(&id, "rematch").ok());
    let next = sockets.map(|mut socket| {
        socket.until(|message| message["game"]["rematch"]["game"].is_string())["game"]["rematch"].clone()
    });
    assert_eq!(next[0], next[1]);
    assert_eq!(ann.game(next[0]["game"].as_str().unwrap())["score"]["wins"], json!([0, 1]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn races_between_nodes_have_one_winner() {
    let database = postgres_database();
    let nodes = two_nodes(&database, &[]);
    let games =
        at_once(24, |index| nodes[index % 2].guest().post_until_served("/quick-match", json!({})).ok());
    assert!(games.iter().all(|game| games.iter().filter(|other| id(other) == id(game)).count() == 2));

    let Match { ann, id, .. } = across(&nodes);
    let tap = |index: usize| {
        ann.through(&nodes[index % 2]).act(&id, "moves", json!({"square": index + 1, "ply": 0})).status
    };
    let mut statuses = at_once(8, tap);
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409, 409, 409, 409, 409]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_quick_match_host_is_there_for_as_long_as_any_node_has_their_socket() {
    let database = postgres_database();
    let nodes = two_nodes(&database, &[]);
    for (width, keeps_one) in (3..11).zip([false, true].into_iter().cycle()) {
        let ask = |guest: &Client| guest.post("/quick-match", json!({"rules": {"width": width}})).ok();
        let host = nodes[0].guest();
        let game = ask(&host);
        let mut watcher = nodes[0].anonymous().socket(id(&game));
        let mut sockets = nodes.each_ref().map(|node| Some(host.through(node).socket(id(&game))));
        let is = |query: &str| psql(&database, &query.replace("ID", id(&game))) == "t";
        let has_sockets =
            |count| is(&format!("SELECT sum(player_1) = {count} FROM audiences WHERE topic = 'ID'"));
        eventually("both nodes know of both sockets", || has_sockets(2));

        sockets[usize::from(keeps_one)..].fill_with(|| None);
        if keeps_one {
            eventually("one socket is left, and holds the place", || {
                has_sockets(1) && is("SELECT is_inferred = 1 FROM presence WHERE topic = 'ID'")
            });
        } else {
            watcher.until(|message| message["online"] == json!([1]));
            watcher.until(|message| message["online"] == json!([]));
        }
        assert_eq!(id(&ask(&nodes[1].guest())) == id(&game), keeps_one);
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_node_that_missed_a_notification_reads_before_it_refuses_and_reloads_when_its_link_is_back() {
    let database = postgres_database();
    let node = TestServer::on(&database, &[]);
    let Match { bob, id, .. } = Match::on(&node);
    let mut socket = bob.socket(&id);
    let move_unannounced = |moves: &str| {
        psql(&database, &format!(
            "UPDATE games SET version = version + 1, document = jsonb_set(
                 jsonb_set(document::jsonb, '{{game,position,moves}}', '{moves}'), '{{game,version}}', to_jsonb(version + 1))"
        ));
    };
    move_unannounced("[5]");
    socket.send(json!({"type": "move", "square": 1}));
    socket.until(|message| message["game"]["moves"] == json!([5, 1]));

    move_unannounced("[5, 1, 9]");
    psql(
        &database,
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'postgres' AND datname = current_database() AND pid <> pg_backend_pid()",
    );
    socket.until(|message| message["game"]["moves"] == json!([5, 1, 9]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn killing_a_node_and_then_postgres_under_load_loses_nothing_and_leaves_nobody_stale() {
    let postgres = Postgres::start();
    let mut nodes = two_nodes(&postgres.url, &[]);
    let tables: Vec<Match> = (0..8).map(|_| across(&nodes)).collect();
    let mut survivors: Vec<Socket> =
        tables.iter().map(|table| table.bob.socket(&table.id).kept_alive()).collect();
    let _on_crashing_node = tables[0].ann.socket(&tables[0].id).kept_alive();
    survivors[0].until(|message| message["online"] == json!([1, 2]));
    // Repeats a move until it is answered, as a client should.
    let play_everywhere = |node: &TestServer, ply: usize, square: i64| {
        for Match { ann, bob, id } in &tables {
            let mover = [ann, bob][ply % 2].through(node);
            eventually("a move is answered", || {
                mover.act(id, "moves", json!({"square": square, "ply": ply})).status == 200
            });
        }
    };

    let load = Load::on(&nodes.each_ref().map(|node| node.address.clone()), 6);
    let answered = load.run_during(|| {
        play_everywhere(&nodes[0], 0, 5);
        nodes[0].kill();
        play_everywhere(&nodes[1], 1, 1);
        // This stands in for the 10 s after which a silent node is forgotten.
        psql(&postgres.url, "UPDATE nodes SET seen_at = seen_at - interval '10 s'");
        survivors[0].until(|message| message["online"] == json!([2]));
        nodes[0].start_again();
        load.wait_for_progress();

        postgres.control("crash");
        assert_eq!(nodes[1].anonymous().fetch("/healthz", &[]).status, 503);
        postgres.control("start");
        play_everywhere(&nodes[0], 2, 9);
    });
    answered.check(&nodes[0]);
    for (table, socket) in tables.iter().zip(&mut survivors) {
        socket.until(|message| message["game"]["moves"] == json!([5, 1, 9]));
        assert_eq!(table.ann.game(&table.id)["board"], table.bob.game(&table.id)["board"]);
    }
    tables[0].ann.socket(&tables[0].id).until(|message| message["online"] == json!([1, 2]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_node_that_falls_silent_is_forgotten_with_its_sockets() {
    let database = postgres_database();
    let (node_heartbeat, node_silence) = (Duration::from_millis(50), Duration::from_millis(500));
    let setup = Setup::with(Timeouts { node_heartbeat, node_silence, ..Timeouts::default() });
    let nodes = [(); 2].map(|()| TestServer::in_process_on(&database, &setup));
    let Match { ann, bob, id } = across(&nodes);
    let (_on_crashing_node, mut survivor) = (ann.socket(&id), bob.socket(&id));
    survivor.until(|message| message["online"] == json!([1, 2]));
    let [crashing, _surviving] = nodes;
    drop(crashing);
    survivor.until(|message| message["online"] == json!([2]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_outage_is_not_the_movers_time() {
    let postgres = Postgres::start();
    let moment = Duration::from_millis(20);
    let timeouts = Timeouts {
        socket_ping: moment,
        socket_silence: NEVER,
        postgres_retry: moment,
        ..Timeouts::default()
    };
    let setup = Setup { claim_after: 5, jumps_are_outages: true, ..Setup::with(timeouts) };
    let node = TestServer::in_process_on(&postgres.url, &setup);
    let Match { bob, id, .. } = Match::on(&node);
    let mut socket = bob.socket(&id);
    postgres.control("crash");
    setup.clock.advance(Duration::from_secs(5));
    socket.next("game");
    let answers = at_once(2, |index| {
        if index == 0 {
            postgres.control("start");
            return None;
        }
        (0..10_000).map(|_| bob.ask(&id, "claim")).find(|answer| answer.status != 503)
    });
    answers[1].as_ref().unwrap().refused(409, "too_early");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_that_goes_back_in_time_is_still_the_truth() {
    let database = postgres_database();
    let node = TestServer::on(&database, &[]);
    let table = Match::on(&node);
    let mut socket = table.ann.socket(&table.id);
    psql(&database, "CREATE TABLE earlier AS SELECT * FROM games");
    table.play(&[5, 1]);
    socket.until(|message| message["game"]["version"] == 4);
    psql(&database, "DELETE FROM games; INSERT INTO games SELECT * FROM earlier");
    assert_eq!(table.ann.play(&table.id, 9).ok()["moves"], json!([9]));
    assert_eq!(socket.close_code(), 1012);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_stall_gives_503_and_leaves_no_statement_waiting() {
    let database = postgres_database();
    let timeouts = Timeouts { postgres_statement: Duration::from_secs(1), ..Timeouts::default() };
    let node = TestServer::in_process_on(&database, &Setup::with(timeouts));
    let guest = node.guest();
    let count = |condition: &str| {
        psql(
            &database,
            &format!("SELECT count(*) FROM pg_locks WHERE relation = 'games'::regclass AND {condition}"),
        )
    };
    let lock = TableLock::take(&database, "games");
    eventually("the table is locked", || count("mode = 'AccessExclusiveLock' AND granted") == "1");
    guest.post("/games", json!({})).refused(503, "unavailable");
    drop(lock);
    assert_eq!(guest.get("/games").ok()["games"], json!([]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_node_stops_once_another_has_upgraded_the_database() {
    let mut node = TestServer::on(&postgres_database(), &[]);
    node.restart_with_log();
    node.sql("INSERT INTO schema_version VALUES (99)");
    eventually("the node has stopped", || node.process().try_wait().unwrap().is_some());
    assert_eq!(node.process().wait().unwrap().code(), Some(1));
    let log = std::io::read_to_string(node.process().stderr.take().unwrap()).unwrap();
    assert!(log.contains("another node has upgraded the database") && log.contains("schema 99"), "{log}");
}
