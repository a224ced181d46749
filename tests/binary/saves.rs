//! A guest's saves.

use std::time::Duration;

use crate::support::*;

const DELIVER: &str = "/saves?id=K7QM3XPD";
const DELIVERED: &str = "/saves/K7QM3XPD";

fn typed() -> Value {
    json!({"board": ["o2x", " 0-", "___"], "turn": {"player": 2, "mark": "x"}})
}

#[test]
fn a_save_is_stored_listed_replaced_and_deleted() {
    let server = TestServer::start();
    let guest = server.guest();
    let (older, mut save) =
        (guest.post("/saves", typed()).created(), guest.post("/saves", typed()).created());
    assert_eq!((&save["format"], &save["board"]), (&json!(1), &json!(["O.X", ".O.", "..."])));
    let route = format!("/saves/{}", id(&save));

    save["name"] = json!(" <Lunch> 🦀 ");
    let renamed = guest.send("PUT", &route, save.to_string().as_bytes()).ok();
    assert_eq!((id(&renamed), &renamed["name"]), (id(&save), &json!("<Lunch> 🦀")));
    assert_eq!(guest.get(&route).ok(), renamed);
    assert_eq!(guest.get("/saves").ok(), json!({"saves": [renamed, older], "next": null}));

    assert_eq!(guest.send("DELETE", &route, b"").status, 204);
    guest.get(&route).refused(404, "not_found");
}

#[test]
fn a_save_that_is_sent_many_times_under_one_id_is_stored_once() {
    let server = TestServer::start();
    let guest = server.guest();
    let mut answers = at_once(8, |_| guest.post(DELIVER, typed()));
    answers.sort_by_key(|answer| answer.status);
    let mut save = answers.pop().unwrap().created();
    assert!(id(&save) == "K7QM3XPD" && answers.iter().all(|answer| answer.ok() == save));

    save["name"] = json!("Renamed");
    let renamed = guest.send("PUT", DELIVERED, save.to_string().as_bytes()).ok();
    assert_eq!(guest.post(DELIVER, typed()).ok(), renamed);
    assert_eq!(guest.get("/saves").ok()["saves"], json!([renamed]));
    server.guest().post(DELIVER, typed()).created();
}

#[test]
fn a_malformed_id_is_refused_with_the_cause() {
    let server = TestServer::start();
    let guest = server.guest();
    for malformed in ["", "K7QM3XP", "K7QM3XPDD", "K7QM3XP0", "K7QM3X%C3%A9"] {
        let detail = guest.post(&format!("/saves?id={malformed}"), typed()).refused(400, "bad_request");
        assert!(detail.contains("`id` must be 8 letters"), "{detail}");
    }
    assert_eq!(guest.get("/saves").ok()["saves"], json!([]));
}

#[test]
fn a_deleted_save_cannot_be_delivered_again_for_30_days() {
    let setup = Setup::with(Timeouts { cleanup: Duration::from_millis(50), ..Timeouts::default() });
    let server = TestServer::in_process(&setup);
    let guest = server.guest();
    guest.post(DELIVER, typed()).created();
    assert_eq!(guest.send("DELETE", DELIVERED, b"").status, 204);
    server.guest().post(DELIVER, typed()).created();

    setup.clock.advance(Duration::from_secs(30 * 24 * 60 * 60 - 1));
    guest.post(DELIVER, typed()).refused(404, "not_found");
    setup.clock.advance(Duration::from_secs(1));
    guest.post(DELIVER, typed()).created();
    eventually("the deletion is forgotten", || server.rows_in("deleted_saves") == 0);
}

#[test]
fn a_deletion_wins_whether_it_comes_before_its_save_or_among_the_repeats() {
    let server = TestServer::start();
    let early = server.guest();
    early.send("DELETE", DELIVERED, b"").refused(404, "not_found");
    early.post(DELIVER, typed()).refused(404, "not_found");

    for _ in 0..10 {
        let guest = server.guest();
        let statuses = at_once(5, |index| {
            if index == 0 { guest.send("DELETE", DELIVERED, b"") } else { guest.post(DELIVER, typed()) }
                .status
        });
        assert!(statuses.iter().all(|status| [200, 201, 204, 404].contains(status)), "{statuses:?}");
        guest.get(DELIVERED).refused(404, "not_found");
    }
}

#[test]
fn another_guests_save_is_not_found() {
    let server = TestServer::start();
    let (owner, other) = (server.guest(), server.guest());
    let save = owner.post("/saves", typed()).created();
    let route = format!("/saves/{}", id(&save));
    other.get(&route).refused(404, "not_found");
    other.send("PUT", &route, typed().to_string().as_bytes()).refused(404, "not_found");
    other.send("DELETE", &route, b"").refused(404, "not_found");
    assert_eq!(other.get("/saves").ok()["saves"], json!([]));
    assert_eq!(owner.get(&route).ok(), save);
}

#[test]
fn a_file_from_notepad_is_read_and_a_bad_one_loses_nothing() {
    let server = TestServer::start();
    let guest = server.guest();
    let utf16: Vec<u8> =
        format!("\u{FEFF}{:#}\r\n", typed()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let save = guest.send("POST", "/saves", &utf16).created();
    let route = format!("/saves/{}", id(&save));
    assert!(guest.send("PUT", &route, b"X|O|X").refused(400, "bad_request").contains("not JSON"));
    let impossible = br#"{"board": ["XXX", "...", "..."], "turn": {"player": 1, "mark": "O"}}"#;
    assert!(guest.send("PUT", &route, impossible).refused(422, "invalid_save").contains("take turns"));
    assert_eq!(guest.get(&route).ok(), save);
}

#[test]
fn a_games_save_remembers_the_side_of_whoever_asked_for_it() {
    let server = TestServer::start();
    let Match { ann, bob, id } = Match::on(&server);
    let saves = [&ann, &bob, &server.guest(), &server.anonymous()]
        .map(|client| client.get(&format!("/games/{id}/save")).ok());
    assert_eq!(saves.each_ref().map(|save| save["you"].as_u64()), [Some(1), Some(2), None, None]);
    assert_eq!(bob.post("/saves", saves[1].clone()).created()["you"], 2);
}

#[test]
fn a_game_resumes_from_a_save_and_leaves_the_live_game_alone() {
    let server = TestServer::start();
    let table = Match::on(&server);
    let live = table.play(&[5, 3, 1]);
    let save = server.anonymous().get(&format!("/games/{}/save", table.id)).ok();
    assert_eq!(save["players"], json!([{"name": "Ann"}, {"name": "Bob"}]));

    let online = table.ann.create(json!({"save": save, "seat": 2}));
    assert_eq!(table.bob.ask(id(&online), "join").ok()["turn"], json!({"player": 2, "mark": "O"}));
    let blocked = table.ann.create(json!({"save": save, "computer": "casual"}));
    assert_eq!(blocked["moves"], json!([5, 3, 1, 9]));
    assert_eq!(table.ann.game(&table.id), live);
}

#[test]
fn a_resigned_game_is_saved_as_over() {
    let server = TestServer::start();
    let game = Match::on(&server);
    game.play(&[5]);
    game.bob.ask(&game.id, "resign").ok();
    let save = game.ann.post("/saves", game.ann.get(&format!("/games/{}/save", game.id)).ok()).created();
    assert_eq!(save["result"], ending(Some(1), "resigned"));
    assert!(
        game.ann.post("/games", json!({"save": save})).refused(422, "invalid_save").contains("already over")
    );
}
