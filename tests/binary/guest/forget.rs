//! `DELETE /guests/me`.

use crate::support::*;

const NAME: &str = "Ann Example";

fn game_between(ann: &Client, bob: &Client) -> Match {
    let id = id(&ann.create(json!({"name": NAME, "first": 1}))).to_owned();
    bob.act(&id, "join", json!({"name": "Bob"})).ok();
    Match { ann: ann.clone(), bob: bob.clone(), id }
}

#[test]
fn a_guest_leaves_no_name_save_or_token_and_others_keep_their_games() {
    let server = TestServer::start();
    let (ann, bob) = (server.guest(), server.guest());
    let (phone, won) = (ann.second_device(), game_between(&ann, &bob));
    won.play(&[1, 4, 2, 5, 3]);
    let (under_way, before) = (won.rematch(), bob.game(&won.id));
    let asked = game_between(&ann, &bob);
    bob.ask(&asked.id, "resign").ok();
    ann.ask(&asked.id, "rematch").ok();
    let waiting = ann.post("/quick-match", json!({"name": NAME})).ok();
    at_once(4, |_| (0..30).for_each(|_| drop(phone.create(json!({"name": NAME, "computer": "random"})))));
    phone.post("/saves", ann.get(&format!("/games/{}/save", won.id)).ok()).created();
    let code = ann.post("/transfers", json!({"name": NAME})).created()["code"].take();
    let (mut bobs_socket, mut phones_stream) = (bob.socket(&under_way.id), phone.stream());
    phones_stream.next("games");
    let games = server.rows_in("games");

    assert_eq!(ann.forget().status, 204);
    assert_eq!(phones_stream.next("error")["code"], "signed_out");
    for device in [&ann, &phone] {
        device.forget().refused(401, "signed_out");
    }
    server.anonymous().post("/guests", json!({"transfer": code})).refused(404, "not_found");
    assert!(!server.has_stored(NAME));
    assert_eq!([server.rows_in("saves"), server.rows_in("games")], [0, games]);

    let resigned = bobs_socket.until_game(|game| game["status"] == "finished");
    assert_eq!(
        (&resigned["result"], &resigned["players"][0]["name"]),
        (&ending(Some(2), "resigned"), &json!("Player 1"))
    );
    let after = bob.game(&won.id);
    for field in ["moves", "result", "score", "rematch", "updated_at"] {
        assert_eq!(after[field], before[field], "{field}");
    }
    assert_eq!(after["players"][1]["name"], "Bob");
    assert_eq!(bob.ask(&asked.id, "rematch").ok()["rematch"], json!({"asked": [2], "game": null}));
    assert_ne!(id(&bob.quick_match()), id(&waiting));
}

#[test]
fn an_entrant_leaves_a_tournament_under_way_and_keeps_a_nameless_row_in_a_finished_one() {
    let server = TestServer::start();
    let finished = TestTournament::start(&server, round_robin(1), &[NAME, "Bob"]);
    let (ann, bob) = (&finished.entrants[0], &finished.entrants[1]);
    bob.ask(&finished.game_of(bob), "resign").ok();
    let under_way = TestTournament::create(&server, round_robin(2), &["Cleo"]);
    ann.post(&under_way.route("/join"), json!({"name": NAME})).ok();
    under_way.ask(&under_way.host, "start").ok();
    under_way.game_of(ann);

    assert_eq!(ann.forget().status, 204);
    assert!(!server.has_stored(NAME));
    assert_eq!((finished.column("points"), &finished.column("name")[1]), (json!([2, 0]), &json!("Bob")));
    finished.assert_standings_equal_results();
    let again = finished.ask(&finished.host, "again").ok();
    assert_eq!(
        (again["entrants"].as_array().unwrap().len(), &again["entrants"][0]["name"]),
        (1, &json!("Bob"))
    );
    assert_eq!((under_way.column("name"), under_way.column("points")), (json!(["Cleo"]), json!([4])));
}

#[test]
fn a_hosts_tournament_finishes_and_loses_only_its_title() {
    let server = TestServer::start();
    let options = json!({"name": NAME, "clock": {"kind": "none"}});
    let (hosted, others) = (
        TestTournament::start(&server, options, &["Bob", "Cleo"]),
        TestTournament::start(&server, json!({"name": "Other"}), &[]),
    );
    hosted.game_of(&hosted.entrants[0]);
    assert_eq!(hosted.host.forget().status, 204);
    let seen = hosted.seen_by(&hosted.entrants[0]);
    assert_has(&seen, json!({"status": "finished", "name": null}));
    assert_eq!(seen["entrants"][1]["name"], "Cleo");
    assert_has(&others.now(), json!({"status": "playing", "name": "Other"}));
}

#[test]
fn a_name_leaves_the_files_once_a_backup_that_was_under_way_has_ended() {
    let folder = tempfile::TempDir::new().unwrap();
    let setup = Setup::with(Timeouts { cleanup: SHORT_WAIT, ..Timeouts::default() });
    let server = TestServer::in_process_on(folder.path().join("games.db").to_str().unwrap(), &setup);
    let (ann, backup) = (server.guest(), rusqlite::Connection::open(server.database()).unwrap());
    ann.create(json!({"name": NAME}));
    backup.execute_batch("BEGIN; SELECT * FROM games").unwrap();
    assert_eq!(ann.forget().status, 204);
    assert!(server.has_stored(NAME));
    drop(backup);
    eventually("the name is gone", || !server.has_stored(NAME));
}

#[test]
fn a_request_that_fails_can_be_sent_again_and_a_damaged_game_does_not_stop_it() {
    let server = TestServer::start();
    let ann = server.guest();
    let damaged = ann.create(json!({}));
    ann.create(json!({"name": NAME}));
    server.sql(&format!("UPDATE games SET document = '{{' WHERE id = '{}'", id(&damaged)));
    let lock = server.lock_games();
    ann.forget().refused(503, "unavailable");
    drop(lock);
    eventually("the guest is forgotten", || ann.forget().status == 204);
    assert!(!server.has_stored(NAME));
}

#[test]
fn a_dependent_is_forgotten_from_any_device_unless_its_token_was_signed_out() {
    let server = TestServer::start();
    let (ann, bot, stranger) = (server.guest(), server.guest(), server.guest());
    let (phone, lent) = (ann.second_device(), stranger.second_device());
    let bots_own = server.guest();
    bots_own.create(json!({"name": NAME}));
    assert_eq!(bot.post("/guests/me/dependents", json!({"token": bots_own.token})).status, 204);
    for dependent in [&bot, &bot, &lent, &phone] {
        assert_eq!(ann.post("/guests/me/dependents", json!({"token": dependent.token})).status, 204);
    }
    ann.post("/guests/me/dependents", json!({"token": "unknown"})).refused(404, "not_found");
    assert_eq!(stranger.sign_out("others").status, 204);

    assert_eq!(phone.forget().status, 204);
    assert!(!server.has_stored(NAME));
    assert_eq!([&bot, &stranger].map(|guest| guest.get("/guests/me").status), [401, 200]);
}
