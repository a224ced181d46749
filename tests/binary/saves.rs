use crate::support::*;

fn typed() -> Value {
    json!({"board": ["o2x", " 0-", "___"], "turn": {"player": 2, "mark": "x"}})
}

#[test]
fn a_save_is_stored_listed_replaced_and_deleted() {
    let server = Server::start();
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
fn another_guests_save_is_not_found() {
    let server = Server::start();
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
    let server = Server::start();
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
fn a_game_resumes_from_a_save_and_leaves_the_live_game_alone() {
    let server = Server::start();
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
