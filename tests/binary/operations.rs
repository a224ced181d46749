//! What a host relies on: health, metrics, logs and backups.

use std::process::Stdio;

use crate::support::*;

#[test]
fn metrics_count_what_happens_and_games_leave_memory_with_their_players() {
    let server = TestServer::start();
    let table = Match::on(&server);
    let socket = table.ann.socket(&table.id);
    table.play(&[5]);
    let has =
        |line: &str| server.anonymous().fetch("/metrics", &[]).text().lines().any(|found| found == line);
    assert!(
        server
            .anonymous()
            .fetch("/metrics", &[])
            .header("content-type")
            .starts_with("text/plain; version=0.0.4")
    );
    for line in [
        "sockets 1",
        "games_in_memory 1",
        "commit_seconds_count 2",
        r#"http_responses_total{status="201"} 3"#,
    ] {
        assert!(has(&format!("tictactoe_{line}")), "{line}");
    }
    drop(socket);
    eventually("the game left memory", || has("tictactoe_sockets 0") && has("tictactoe_games_in_memory 0"));
}

#[test]
fn logs_are_quiet_by_default_and_are_json_without_tokens() {
    for (level, logs_requests) in [(None, false), (Some("debug"), true)] {
        let mut server = TestServer::start();
        server.kill();
        let mut verbose = command();
        verbose.envs(level.map(|level| ("TICTACTOE_LOG_LEVEL", level))).stderr(Stdio::piped());
        server.start_again_as(verbose);
        let table = Match::on(&server);
        table.ann.socket(&table.id);
        table.bob.play(&table.id, 5).refused(409, "not_your_turn");

        let log = server.kill_for_log();
        let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(
            (lines.iter().any(|line| line["status"] == 409), lines.is_empty()),
            (logs_requests, !logs_requests)
        );
        assert!(!log.contains(&table.ann.token.unwrap()));
    }
}

#[test]
fn an_outage_is_logged_with_its_cause_but_not_for_every_request() {
    let mut server = TestServer::on_sqlite(&[]);
    server.restart_with_log();
    server.sql("CREATE TRIGGER fail_write BEFORE UPDATE ON health BEGIN SELECT raise(FAIL, 'injected'); END");
    let client = server.anonymous();
    assert!((0..200).all(|_| client.fetch("/healthz", &[]).status == 503));
    let log = server.kill_for_log();
    assert!((1..200).contains(&log.matches("injected").count()), "{log}");
}

#[test]
fn a_variable_is_a_flag_unless_it_is_empty() {
    let mut server = TestServer::start();
    server.kill();
    let mut with_variables = command();
    with_variables.envs([
        ("TICTACTOE_CLAIM_AFTER", "0"),
        ("TICTACTOE_PUBLIC_URL", ""),
        ("TICTACTOE_TRUSTED_PROXY", ""),
        ("TICTACTOE_NO_RATE_LIMITS", ""),
    ]);
    server.start_again_as(with_variables);
    let game = Match::on(&server).play(&[]);
    assert_eq!((&game["status"], &game["claim_at"]), (&json!("playing"), &Value::Null));
}

#[test]
fn a_backup_of_a_busy_server_restores_all_that_was_answered_before_it() {
    let server = TestServer::on_sqlite(&["--no-rate-limits"]);
    let addresses = [server.address.clone()];
    let before = Load::on(&addresses, 3).run_during(|| {});
    let (database, copy) =
        (server.database().display().to_string(), server.database().with_file_name("copy.db"));
    let arguments = ["backup", copy.to_str().unwrap(), "--database", &database];
    let during = Load::on(&addresses, 3);
    during.run_during(|| {
        during.wait_for_progress();
        assert!(command().args(arguments).output().unwrap().status.success());
    });
    assert!(failure(&arguments).contains("exists already"));
    assert!(
        failure(&["backup", &format!("{database}.2"), "--database", &format!("{database}.missing")])
            .contains("No such file")
    );

    let restored = TestServer::on(copy.to_str().unwrap(), &[]);
    before.check(&restored);
    assert_eq!(Match::on(&restored).play(&[5])["moves"], json!([5]));
}

#[test]
fn the_write_ahead_log_shrinks_after_a_long_reader() {
    let server = TestServer::on_sqlite(&["--no-rate-limits"]);
    let megabytes = || server.database().with_extension("db-wal").metadata().unwrap().len() >> 20;
    let (reader, guest) = (rusqlite::Connection::open(server.database()).unwrap(), server.guest());
    reader.execute_batch("BEGIN; SELECT * FROM games").unwrap();
    server.sql("CREATE TABLE filler AS SELECT zeroblob(20 << 20)");
    assert!(megabytes() >= 20);
    drop(reader);
    eventually("the log shrank", || guest.create(json!({})).is_object() && megabytes() <= 8);
}

#[test]
#[cfg(unix)]
fn a_start_on_a_full_disk_says_so() {
    let mut server = TestServer::on_sqlite(&[]);
    server.ask_to_stop();
    server.process().wait().unwrap();
    let script = r#"ulimit -f 0; exec "$0" --listen 127.0.0.1:0 --database "$1""#;
    let mut shell = std::process::Command::new("/bin/sh");
    let output =
        shell.args(["-c", script]).arg(command().get_program()).arg(server.database()).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("its disk is full"), "{output:?}");
}
