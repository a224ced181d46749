//! Crashes, full disks and damaged rows. `cluster.rs` has the failures that are PostgreSQL's own.

use std::{fs, path::Path};

use crate::support::*;

#[test]
fn repeated_kills_under_load_lose_nothing_that_was_answered() {
    let mut server = TestServer::with_flags(&["--no-rate-limits"]);
    let load = Load::on(&[server.address.clone()], 6);
    load.run_during(|| {
        for _ in 0..8 {
            load.wait_for_progress();
            server.restart();
        }
    })
    .check(&server);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_gives_503_changes_nothing_and_recovers() {
    let mut server = TestServer::on_sqlite(&[]);
    let table @ Match { ann, bob, id } = &Match::on(&server);
    let (before, mut socket) = (table.play(&[5]), bob.socket(id));

    server.limit_files_to(0);
    bob.play(id, 1).refused(503, "unavailable");
    socket.send(json!({"type": "move", "square": 2}));
    assert_eq!(socket.next("error")["code"], "unavailable");
    ann.post("/games", json!({})).refused(503, "unavailable");
    assert_eq!(ann.fetch("/healthz", &[]).status, 503);
    let mut during = ann.game(id);
    // `outages.rs` checks how this moves.
    during["claim_at"] = before["claim_at"].clone();
    assert_eq!(during, before);

    server.limit_files_to(rlimit::INFINITY);
    assert_eq!(bob.play(id, 3).ok()["moves"], json!([5, 3]));
    socket.until_game(|game| game["moves"] == json!([5, 3]));
    assert_eq!(ann.fetch("/healthz", &[]).status, 200);
    server.restart();
    assert_eq!(ann.game(id)["moves"], json!([5, 3]));
}

#[test]
fn a_write_that_fails_takes_no_other_down_with_it() {
    let server = TestServer::on_sqlite(&[]);
    let tables = at_once(8, |_| Match::on(&server));
    let failing = &tables[0];
    server.sql(&format!(
        "CREATE TRIGGER fail_write BEFORE UPDATE ON games WHEN old.id = '{}' BEGIN SELECT raise(FAIL, 'injected'); END",
        failing.id
    ));
    let statuses = at_once(8, |index| tables[index].ann.play(&tables[index].id, 5).status);
    assert_eq!(statuses, [503, 200, 200, 200, 200, 200, 200, 200]);
    server.sql("DROP TRIGGER fail_write");
    assert_eq!(failing.play(&[1])["moves"], json!([1]));
}

#[test]
fn a_damaged_row_spoils_only_itself() {
    let mut server = TestServer::on_sqlite(&[]);
    let table = Match::on(&server);
    let ann = &table.ann;
    let damaged = [ann.create(json!({})), ann.create(json!({})), ann.quick_match()];
    let position = ann.get(&format!("/games/{}/save", table.id)).ok();
    let saves = [0, 1].map(|_| ann.post("/saves", position.clone()).created());
    server.kill();
    for (game, document) in
        damaged.iter().zip(["x'FF00'", r#"replace(document, '"moves":[]', '"moves":[1,1]')"#, "'{'"])
    {
        server.sql(&format!("UPDATE games SET document = {document} WHERE id = '{}'", id(game)));
    }
    server.sql(&format!("UPDATE saves SET document = 7 WHERE id = '{}'", id(&saves[0])));
    server.start_again();

    for game in &damaged {
        ann.get(&format!("/games/{}", id(game))).refused(500, "internal");
    }
    let playing = table.play(&[5]);
    assert_eq!(ann.get("/games").ok()["games"], json!([playing]));
    assert_eq!(ann.get("/saves").ok()["saves"], json!([saves[1]]));
    assert_eq!(table.bob.quick_match()["status"], "waiting");
}

#[test]
fn an_invite_expires_and_nothing_else_does() {
    let mut server = TestServer::on_sqlite(&[]);
    let table = Match::on(&server);
    let invite = table.ann.create(json!({}));
    server.kill();
    let week = 7 * 24 * 60 * 60 * 1000;
    server.sql(&format!(
        "UPDATE games SET expires_at = expires_at - {week},
         document = json_set(document, '$.game.updated_at', document ->> '$.game.updated_at' - {week})"
    ));
    server.start_again();
    table.bob.ask(id(&invite), "join").refused(404, "not_found");
    let playing = table.play(&[5]);
    assert_eq!(table.ann.get("/games").ok()["games"], json!([playing]));
}

fn failure_to_serve(listen: &str, database: &Path) -> String {
    failure(&["--listen", listen, "--database", database.to_str().unwrap()])
}

#[test]
fn a_database_that_is_newer_or_not_ours_is_refused_untouched() {
    let mut server = TestServer::on_sqlite(&[]);
    server.kill();
    for (change, cause) in
        [("PRAGMA user_version = 99", "newer version"), ("PRAGMA application_id = 0", "another program")]
    {
        server.sql(change);
        let before = fs::read(server.database()).unwrap();
        assert!(failure_to_serve("127.0.0.1:0", &server.database()).contains(cause));
        assert!(fs::read(server.database()).unwrap() == before);
    }
}

#[test]
fn a_busy_port_or_an_unusable_database_gets_one_line() {
    let server = TestServer::on_sqlite(&[]);
    let notes = server.database().with_file_name("notes.txt");
    fs::write(&notes, "These are notes, and there are enough of them to fill a header.").unwrap();
    assert!(
        failure_to_serve(&server.address, &server.database())
            .contains(&format!("cannot listen on {}", server.address))
    );
    for not_a_path in ["postgres:/typo", "sqlite:games.db", ":memory:"] {
        assert!(failure_to_serve("127.0.0.1:0", Path::new(not_a_path)).contains("postgres:// URL"));
    }
    assert!(failure_to_serve("127.0.0.1:0", &notes).contains("not a database"));
    assert!(failure_to_serve("127.0.0.1:0", &notes.join("games.db")).contains("notes.txt/games.db"));
}

#[test]
#[cfg(unix)]
fn sigterm_closes_sockets_and_exits_cleanly() {
    let mut server = TestServer::on_sqlite(&[]);
    let Match { ann, id, .. } = Match::on(&server);
    let mut socket = ann.socket(&id);
    let _idle = std::net::TcpStream::connect(&server.address).unwrap();
    server.ask_to_stop();
    assert_eq!(socket.close_code(), 1001);
    assert!(server.process().wait().unwrap().success());
    assert!(!server.database().with_extension("db-wal").exists(), "the database is one whole file again");
}

#[test]
fn no_token_is_stored() {
    let server = TestServer::on_sqlite(&[]);
    let token = Match::on(&server).ann.token.unwrap();
    let stored = ["db", "db-wal"]
        .map(|extension| fs::read(server.database().with_extension(extension)).unwrap())
        .concat();
    let stored = String::from_utf8_lossy(&stored);
    assert!(stored.contains("Ann") && !stored.contains(&token));
}
