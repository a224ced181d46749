//! Getting into a class, cards, and each pupil's work.

use crate::support::*;

#[test]
fn each_pupil_is_a_new_guest_and_only_the_teacher_may_change_anything() {
    let server = TestServer::start();
    let class = TestClass::create(&server, &["Ann", "Ann", "李"]);
    assert_has(
        &class.pupils[2].profile(),
        json!({"name": "李", "pupil": {"class": class.id, "number": 3}, "other_devices": 0}),
    );
    assert_ne!(class.pupils[0].profile()["id"], class.pupils[1].profile()["id"]);
    assert_eq!(class.pupils[0].get("/classes").ok(), class.teacher.get("/classes").ok());
    for other in [&class.pupils[0], &server.guest()] {
        for (method, rest, body) in [
            ("PUT", "", r#"{"open": false}"#),
            ("DELETE", "", ""),
            ("GET", "/report.xlsx", ""),
            ("POST", "/pupils", r#"{"names": ["Eve"]}"#),
            ("PUT", "/pupils/1", r#"{"name": "Eve"}"#),
            ("DELETE", "/pupils/2", ""),
            ("POST", "/pupils/2/card", ""),
            ("GET", "/pupils/2/games", ""),
            ("GET", "/pupils/2/work", ""),
        ] {
            other.send(method, &class.route(rest), body.as_bytes()).refused(403, "not_the_teacher");
        }
        other.post("/tournaments", json!({"class": class.id})).refused(403, "not_the_teacher");
    }
    class.pupils[0].post("/classes", json!({"name": "Mine"})).refused(403, "not_the_teacher");
    class.teacher.put(&class.route("/pupils/2"), json!({"name": "Ann B"})).ok();
    class.teacher.put(&class.route("/pupils/9"), json!({"name": "Cy"})).refused(404, "not_found");
    assert_eq!(class.column("name"), json!(["Ann", "Ann B", "李"]));
}

#[test]
fn a_list_is_added_whole_or_not_at_all_up_to_the_limit() {
    let server = TestServer::start();
    let class = TestClass::create(&server, &[]);
    let add = |names: Value| class.teacher.post(&class.route("/pupils"), json!({"names": names}));
    assert!(add(json!(["Ann", " "])).refused(422, "invalid_name").contains("names[1]"));
    assert!(add(json!(vec!["Ann"; 1_001])).refused(409, "class_full").contains("1000"));
    assert_eq!(add(json!(vec!["Ann"; 1_000])).created()["pupils"][999]["number"], 1_000);
    server.anonymous().post(&class.route("/join"), json!({"name": "Bob"})).refused(409, "class_full");
    let names = class.column("generated_name");
    assert_eq!(std::collections::HashSet::<&Value>::from_iter(names.as_array().unwrap()).len(), 1_000);
}

#[test]
fn students_join_at_once_while_it_is_open_and_never_as_the_guest_that_they_were() {
    let server = TestServer::start();
    let (class, student) = (TestClass::create(&server, &[]), server.guest());
    let joined =
        at_once(8, |_| student.post_until_served(&class.route("/join"), json!({"name": "Sam"})).created());
    assert_eq!(class.column("number"), json!([1, 2, 3, 4, 5, 6, 7, 8]));
    assert_ne!(student.signed_in_by(&joined[0]["card"]).profile()["id"], student.profile()["id"]);
    assert_eq!(class.seen_by(&student)["role"], "visitor");
    class.change(json!({"open": false})).ok();
    student.post(&class.route("/join"), json!({"name": "Late"})).refused(409, "class_closed");
}

#[test]
fn a_new_card_ends_the_old_one_and_its_devices_and_keeps_the_work() {
    let server = TestServer::start();
    let class = TestClass::create(&server, &["Ann", "Bob"]);
    class.store_work("bot", "code", 1);
    let card = class.teacher.post(&class.route("/pupils/1/card"), json!({})).created()["card"].take();
    assert!(!server.has_stored(card.as_str().unwrap()));
    class.pupils[0].get("/guests/me").refused(401, "signed_out");
    server.anonymous().redeem(&class.cards[0]).refused(404, "not_found");
    assert_eq!(class.column("has_used_card"), json!([false, true]));
    let ann = server.anonymous().signed_in_by(&card);
    assert_eq!(ann.get(&class.route("/pupils/1/work")).ok()["items"][0]["value"], "code");
}

#[test]
fn of_two_values_the_later_stays_and_a_device_gets_only_what_it_lacks() {
    let server = TestServer::start();
    let class = TestClass::create(&server, &["Ann", "Bob"]);
    let after =
        |last: &Value| class.pupils[0].get(&class.route(&format!("/pupils/1/work?after={last}"))).ok();
    for (name, value, time) in [("bot", "new\0", 20), ("shelf/7", "game", 5), ("bot", "late", 10)] {
        assert_eq!(class.store_work(name, value, time).status, 204);
    }
    let first = after(&json!(0));
    assert_eq!(first["items"][0], json!({"name": "bot", "value": "new\0", "changed_at_ms": 20}));
    class.store_work("shelf/7", "", 6);
    assert_eq!(after(&first["last"])["items"], json!([{"name": "shelf/7", "value": "", "changed_at_ms": 6}]));

    class.store_work("Ann's", "", 1).refused(400, "bad_request");
    let item = json!({"name": "bot", "value": "", "changed_at_ms": 99});
    for other in [&class.pupils[1], &class.teacher] {
        other.put(&class.route("/pupils/1/work"), item.clone()).refused(403, "not_a_pupil");
    }
}

#[test]
fn pupils_count_against_the_allowance_and_rewriting_work_does_not() {
    let server = TestServer::with_flags(&["--daily-allowance", "1"]);
    let class = TestClass::create(&server, &["Ann"]);
    let add = |count| class.teacher.post(&class.route("/pupils"), json!({"names": vec!["Bob"; count]}));
    add(999).refused(429, "rate_limited");
    let code = "x".repeat(50_000);
    assert!((0..30).all(|time| class.store_work("bot", &code, time).status == 204));
    class.store_work("bot", "", 99);
    assert!((0..30).all(|late| class.store_work("bot", &code, late).status == 204));
    assert!((0..30).any(|game| class.store_work(&format!("shelf/{game}"), &code, 0).status == 429));
}
