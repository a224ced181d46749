//! `tictactoe admin` and `--keep-days`, beside a server that is running.

use std::time::Duration;

use crate::support::*;

fn refusal(server: &TestServer, arguments: &[&str]) -> String {
    failure(&[&["admin", "--database", server.database().to_str().unwrap()], arguments].concat())
}

fn with_fast_cleanup() -> Setup {
    Setup::with(Timeouts {
        cleanup: SHORT_WAIT,
        pruning: SHORT_WAIT,
        tick: SHORT_WAIT,
        ..Timeouts::default()
    })
}

fn save_of(guest: &Client, game: &str) -> Value {
    guest.post("/saves", guest.get(&format!("/games/{game}/save")).ok()).created()
}

#[test]
fn it_counts_and_shows_what_is_stored() {
    let server = TestServer::start();
    let first = Match::on(&server);
    first.play(&[1, 4, 2, 5, 3]);
    let rematch = first.rematch();
    save_of(&first.ann.second_device(), &first.id);
    first.ann.create(json!({}));
    let tournament = TestTournament::create(&server, json!({"name": "Period 3"}), &["Cleo"]);

    let totals = server.admin(&[]);
    let expected = "Guests       4\nGames        3 (1 under way, 1 waiting)\nTournaments  1\nClasses      0 (0 pupils)\nSaves        1\nSize  ";
    assert!(totals.starts_with(expected), "{totals}");

    let shown = server.admin(&["show", first.game()["url"].as_str().unwrap()]);
    for line in [
        "Player 1     Ann (X)",
        "won by player 1 (line)",
        &format!("Rematch      {}", rematch.id),
        " X | X | X",
    ] {
        assert!(shown.contains(line), "{shown}");
    }
    assert!(server.admin(&["show", &rematch.id]).contains(&format!("First game   {}", first.id)));
    assert!(server.admin(&["delete", &first.id]).contains(&format!("Its rematch, {}, has", rematch.id)));
    let shown = server.admin(&["show", &tournament.id.to_lowercase()]);
    assert!(shown.contains("Title        Period 3") && shown.ends_with("   1       0  Cleo\n"), "{shown}");
    assert!(refusal(&server, &["show", "K7QM3XPD"]).contains("no game, tournament or class K7QM3XPD"));
}

#[test]
fn a_deleted_game_is_gone_for_everyone_who_follows_it() {
    let server = TestServer::in_process(&with_fast_cleanup());
    let (host, other) = (server.guest(), Match::on(&server));
    let game = host.create(json!({"name": "Rude Name"}));
    let (mut socket, mut stream) = (host.socket(id(&game)), host.stream());
    let polls = [host.poll(&game), server.anonymous().poll(&game)];
    assert_eq!(ids(&stream.next("games")), [id(&game)]);

    assert_eq!(server.admin(&["delete", id(&game)]), format!("Deleted game {}.\n", id(&game)));
    assert_eq!((socket.next("error")["code"].as_str(), socket.close_code()), (Some("not_found"), 1000));
    assert_eq!(polls.map(|poll| poll.answer()["code"].take()), ["not_found"; 2]);
    assert_eq!(stream.next("games")["games"], json!([]));
    assert!(!server.has_stored("Rude Name"));
    assert!(refusal(&server, &["delete", id(&game)]).contains("no game, tournament or class"));
    assert_eq!(other.play(&[5])["moves"], json!([5]));
}

#[test]
fn a_tournament_is_deleted_in_the_middle_of_play_but_its_games_only_once_counted() {
    let server = TestServer::in_process(&with_fast_cleanup());
    let tournament = TestTournament::start(&server, round_robin(2), &["Rude Name", "Bob"]);
    let (ann, first) = (&tournament.entrants[0], tournament.game_of(&tournament.entrants[0]));
    assert!(
        refusal(&server, &["delete", &first]).contains(&format!("tournament {} is waiting", tournament.id))
    );
    ann.ask(&first, "resign").ok();
    let second = tournament.game_of(ann);
    assert!(server.admin(&["delete", &first]).contains(&format!("stay in tournament {}", tournament.id)));
    let mut sockets = [tournament.socket(ann, ""), ann.socket(&second)];

    server.admin(&["delete", &tournament.id]);
    ann.get(&format!("/games/{second}")).refused(404, "not_found");
    ann.get(&tournament.route("")).refused(404, "not_found");
    assert_eq!(sockets.each_mut().map(Socket::close_code), [1000; 2]);
    eventually("no trace is left", || !server.has_stored("Rude Name"));
    assert!(server.admin(&["totals"]).contains("Tournaments  0"));
}

#[test]
fn what_is_damaged_can_be_deleted_too() {
    let server = TestServer::start();
    let (table, tournament) = (Match::on(&server), TestTournament::create(&server, json!({}), &[]));
    server.sql("UPDATE games SET document = '{'; UPDATE tournaments SET document = '{'");
    assert!(server.admin(&["prune", "--keep-days", "1"]).starts_with("Deleted 0 games, 0 tournaments"));
    for id in [&table.id, &tournament.id] {
        assert!(refusal(&server, &["show", id]).contains("is damaged"));
        server.admin(&["delete", id]);
    }
    assert_eq!([server.rows_in("games"), server.rows_in("tournaments")], [0, 0]);
}

#[test]
fn it_neither_creates_nor_upgrades_a_database() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("games.db");
    let arguments = ["admin", "--database", path.to_str().unwrap()];
    assert!(failure(&arguments).contains("No such file") && !path.exists());
    rusqlite::Connection::open(&path)
        .unwrap()
        .execute_batch(include_str!("../../fixtures/sqlite-1.sql"))
        .unwrap();
    assert!(failure(&arguments).contains("earlier version"));
}

/// Stores, at the server's time, one of everything under this name. Returns its guest.
fn store_one_of_everything(server: &TestServer, name: &str) -> Client {
    let guest = server.guest();
    let game = guest.create(json!({"name": name, "computer": "random"}));
    save_of(&guest, id(&game));
    let code = guest.post("/transfers", json!({"name": name})).created()["code"].take();
    server.anonymous().post("/guests", json!({"transfer": code})).created();
    let tournament = TestTournament::start(server, round_robin(1), &[name, "Bob"]);
    tournament.entrants[0].ask(&tournament.game_of(&tournament.entrants[0]), "resign").ok();
    assert_eq!(tournament.now()["status"], "finished");
    guest
}

#[test]
fn pruning_takes_what_its_dry_run_counted_and_leaves_what_is_recent_or_running() {
    let setup = Setup { clock: StoppedClock::days_ago(10), ..with_fast_cleanup() };
    let server = TestServer::in_process(&setup);
    let old = store_one_of_everything(&server, "Old Name");
    let (resumed, slow) = (Match::on(&server), Match::timed(&server, turn_clock(14 * DAY)));
    let lasting = TestTournament::start(&server, round_robin(2), &["Cleo", "Dev"]);
    let cleo = &lasting.entrants[0];
    cleo.ask(&lasting.game_of(cleo), "resign").ok();
    let last_game = lasting.game_of(cleo);
    setup.pass(8 * DAY);
    resumed.play(&[5]);
    lasting.play(&last_game, &[5]);
    let recent = store_one_of_everything(&server, "New Name");

    let counts = "2 games, 1 tournament, 1 save and 1 guest name, unchanged for over 3 days.\n";
    assert_eq!(server.admin(&["prune", "--keep-days", "3", "--dry-run"]), format!("Would delete {counts}"));
    assert_eq!(old.profile()["name"], "Old Name");
    assert_eq!(server.admin(&["prune", "--keep-days", "3"]), format!("Deleted {counts}"));

    eventually("no trace is left", || !server.has_stored("Old Name"));
    assert_eq!((old.listed(""), recent.listed("").len()), (Vec::new(), 1));
    assert_eq!(recent.profile()["name"], "New Name");
    assert_eq!(recent.get("/saves").ok()["saves"].as_array().unwrap().len(), 1);
    assert_eq!([resumed.game()["status"].take(), slow.game()["status"].take()], ["playing"; 2]);
    assert_eq!(lasting.assert_standings_equal_results().len(), 2);
}

#[test]
fn a_server_prunes_by_itself_only_if_it_is_told_to() {
    let (keeping, pruning) = (with_fast_cleanup(), Setup { keep_days: Some(30), ..with_fast_cleanup() });
    let servers = [&keeping, &pruning].map(TestServer::in_process);
    servers.iter().for_each(|server| drop(store_one_of_everything(server, "Old Name")));
    let pass = |time: Duration| [&keeping, &pruning].map(|setup| setup.clock.advance(time));
    pass(Duration::from_secs(30 * DAY - 1));
    wait_for_ticks();
    assert_eq!(servers[1].rows_in("games"), 2);
    pass(Duration::from_secs(2));
    eventually("no trace is left", || !servers[1].has_stored("Old Name"));
    assert_eq!([servers[0].rows_in("games"), servers[0].rows_in("saves")], [2, 1]);
}
