//! Removing a pupil, and each way of deleting a class.

use std::time::Duration;

use crate::support::*;

const CLASS_TABLES: [&str; 7] =
    ["classes", "pupils", "pupil_scores", "pupil_work", "progress", "cards", "games"];

fn busy_class(server: &TestServer) -> TestClass {
    let class = TestClass::create(server, &["Annabelle", "Bartholomew"]);
    class.play_tournament();
    class.store_work("bot", "her own code", 1);
    class.pupils[0].post("/guests/me/progress", json!({"lessons": {"fork": 1}})).ok();
    class
}

#[track_caller]
fn assert_gone(server: &TestServer, class: &TestClass) {
    server.anonymous().get(&class.route("")).refused(404, "not_found");
    class.pupils[0].get("/guests/me").refused(401, "signed_out");
    assert_eq!(CLASS_TABLES.map(|table| server.rows_in(table)), [0; 7]);
    eventually("no byte is left", || {
        !["Annabelle", "Year 4", "her own code"].iter().any(|text| server.has_stored(text))
    });
}

#[test]
fn a_pupil_who_is_removed_or_forgotten_leaves_the_others_results() {
    let server = TestServer::start();
    let (removed, forgotten) = (busy_class(&server), busy_class(&server));
    assert_eq!([removed.delete("/pupils/1").status, forgotten.pupils[0].forget().status], [204; 2]);
    removed.delete("/pupils/1").refused(404, "not_found");
    for class in [removed, forgotten] {
        assert_eq!(class.column("mistakes"), json!([{"did_not_block": 1}]));
        server.anonymous().redeem(&class.cards[0]).refused(404, "not_found");
    }
    assert!(!server.has_stored("Annabelle") && !server.has_stored("her own code"));
}

#[test]
fn deleting_it_or_forgetting_its_teacher_leaves_nothing() {
    let server = TestServer::start();
    let class = busy_class(&server);
    class.start_tournament();
    assert_eq!(class.delete("").status, 204);
    assert_gone(&server, &class);

    let class = busy_class(&server);
    // Each is then to be forgotten with the other.
    class.pupils[0].post("/guests/me/dependents", json!({"token": class.teacher.token}));
    assert_eq!(class.teacher.forget().status, 204);
    assert_gone(&server, &class);
}

#[test]
fn admin_shows_it_without_real_names_and_deletes_it() {
    let server = TestServer::start();
    let class = busy_class(&server);
    assert!(server.admin(&[]).contains("Classes      1 (2 pupils)"));
    let shown = server.admin(&["show", class.seen_by(&class.teacher)["url"].as_str().unwrap()]);
    assert!(shown.contains("Year 4") && !shown.contains("Annabelle"), "{shown}");
    assert!(server.admin(&["delete", &class.id]).starts_with("Deleted class"));
    assert_gone(&server, &class);
}

#[test]
fn it_is_pruned_only_whole_once_nobody_has_opened_it_for_that_long() {
    let setup =
        Setup { keep_days: Some(30), ..Setup::with(Timeouts { pruning: SHORT_WAIT, ..Timeouts::default() }) };
    let server = TestServer::in_process(&setup);
    let class = busy_class(&server);
    server.guest().post("/guests/me/progress", json!({"lessons": {"fork": 1}})).ok();
    setup.clock.advance(Duration::from_secs(20 * DAY));
    class.seen_by(&class.pupils[1]);
    setup.clock.advance(Duration::from_secs(20 * DAY));
    eventually("the other guest's progress is pruned", || server.rows_in("progress") == 1);
    assert_eq!(["classes", "games"].map(|table| server.rows_in(table)), [1, 1]);
    setup.clock.advance(Duration::from_secs(11 * DAY));
    eventually("the class is pruned", || server.rows_in("classes") == 0);
    assert_gone(&server, &class);
}

#[test]
fn no_card_outlasts_a_deletion_during_which_it_was_issued() {
    let server = TestServer::start();
    let class = TestClass::create(&server, &["Ann"; 30]);
    let join = || server.anonymous().post(&class.route("/join"), json!({"name": "Late"})).status;
    at_once(3, |index| match index {
        0 => assert_eq!(class.delete("").status, 204),
        _ => while join() == 201 {},
    });
    assert_eq!(server.rows_in("cards"), 0);
}
