//! What one address may add to the database in a day.

use crate::support::*;

const LARGEST: &str = r#"{"rules": {"width": 19, "height": 19, "line": 5}}"#;

/// Creates the largest games until one is refused, and returns their number.
fn use_up(guest: &Client, address: &str) -> usize {
    let create =
        || guest.try_request("POST", "/api/v1/games", &[("x-forwarded-for", address)], LARGEST.as_bytes());
    // Requests that arrive together share a sync to disk.
    at_once(8, |_| (0..400).take_while(|_| create().unwrap().status == 201).count()).iter().sum()
}

#[test]
fn an_address_that_has_used_it_up_stores_nothing_new_but_plays_on() {
    let mut server = TestServer::with_flags(&["--daily-allowance", "1", "--trusted-proxy", "127.0.0.0/8"]);
    server.restart_with_log();
    let table = Match::on(&server);
    let (ann, save) = (&table.ann, table.ann.get(&format!("/games/{}/save", table.id)).ok());
    let tournament = TestTournament::create(&server, round_robin(1), &["Cleo", "Dev"]);
    // Each takes 4 KB, and so far 9 have gone.
    assert!((247..=248).contains(&use_up(ann, "")));
    while ann.post("/games", json!({})).status == 201 {}

    assert_eq!(table.play(&[1, 4, 2, 5, 3])["status"], "finished");
    for refused in [
        ann.post("/guests", json!({})),
        ann.post("/saves", save),
        ann.post("/quick-match", json!({})),
        ann.ask(&table.id, "rematch"),
        ann.post("/tournaments", json!({})),
        tournament.ask(ann, "join"),
        tournament.enter_computer("random"),
        tournament.ask(&tournament.host, "start"),
    ] {
        assert!(refused.refused(429, "rate_limited").contains("may store 1 MB a day"));
        assert!(refused.header("retry-after").parse::<u32>().unwrap() <= 87);
    }
    assert_eq!(use_up(ann, "192.0.2.1"), 250);
    assert_eq!(ann.forget().status, 204);
    assert_eq!(server.kill_for_log().matches("--daily-allowance").count(), 1);
}

#[test]
fn an_arena_finishes_when_its_games_pass_its_hosts_allowance() {
    let timeouts = Timeouts { cleanup: SHORT_WAIT, ..Timeouts::default() };
    let server = TestServer::in_process(&Setup { daily_allowance: Some(1), ..Setup::with(timeouts) });
    let arena = TestTournament::start(&server, serde_json::from_str(LARGEST).unwrap(), &["Ann", "Bob"]);
    let ann = &arena.entrants[0];
    let first = arena.game_of(ann);
    wait_for_ticks();
    use_up(&arena.host, "");
    wait_for_ticks();
    assert_eq!(arena.now()["status"], "playing");
    ann.ask(&first, "resign").ok();
    eventually("the arena finished", || arena.now()["status"] == "finished");
    assert_eq!(arena.column("points"), json!([0, 2]));
}
