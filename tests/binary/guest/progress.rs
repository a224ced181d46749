//! `/guests/me/progress`.

use std::time::Duration;

use crate::support::*;

const ROUTE: &str = "/guests/me/progress";

#[test]
fn devices_that_send_at_once_or_late_undo_nothing() {
    let server = TestServer::start();
    let (ann, bob) = (server.guest(), server.guest());
    let phone = ann.second_device();
    at_once(6, |index| {
        let sent = json!({"lessons": {"fork": index}, "daily": {format!("2027-01-0{}", index + 1): "xs"}});
        [&ann, &phone][index % 2].post_until_served(ROUTE, sent).ok()
    });
    let late = json!({"lessons": {"fork": 1}, "practice": {"classic-easy": 2}, "daily": {"2027-01-01": "x"}});
    let merged = phone.post(ROUTE, late).ok();
    assert_has(&merged, json!({"lessons": {"fork": 5}, "practice": {"classic-easy": 2}}));
    assert_eq!(Vec::from_iter(merged["daily"].as_object().unwrap().values()), ["xs"; 6]);
    assert_eq!(ann.get(ROUTE).ok(), merged);
    assert_eq!(bob.get(ROUTE).ok(), json!({"lessons": {}, "practice": {}, "daily": {}}));

    assert_eq!(ann.forget().status, 204);
    assert!(!server.has_stored("classic-easy"));
}

#[test]
fn what_is_no_progress_is_refused_and_changes_nothing() {
    let server = TestServer::start();
    let ann = server.guest();
    assert!(
        ann.post(ROUTE, json!({"lessons": {"Ann Example": 1}}))
            .refused(400, "bad_request")
            .contains("small letters")
    );
    assert!(
        ann.post(ROUTE, json!({"lessons": {"fork": -1}}))
            .refused(400, "bad_request")
            .contains("lessons.fork")
    );
    assert!(ann.post(ROUTE, json!({"lesson": {}})).refused(400, "bad_request").contains("`lesson`"));
    for daily in [json!({"monday": "s"}), json!({"2027-01-04-3": "s"}), json!({"2027-01-04": "banana"})] {
        assert!(ann.post(ROUTE, json!({"daily": daily})).refused(400, "bad_request").contains("`daily`"));
    }
    let too_many = Value::from_iter((0..4_001).map(|number| (number.to_string(), 1)));
    ann.post(ROUTE, json!({"lessons": too_many})).refused(413, "too_large");
    assert_eq!(server.rows_in("progress"), 0);
}

#[test]
fn it_is_pruned_by_its_own_age() {
    let setup =
        Setup { keep_days: Some(30), ..Setup::with(Timeouts { pruning: SHORT_WAIT, ..Timeouts::default() }) };
    let server = TestServer::in_process(&setup);
    let guests = [server.guest(), server.guest()];
    for guest in &guests {
        guest.post(ROUTE, json!({"lessons": {"fork": 1}})).ok();
        setup.clock.advance(Duration::from_secs(20 * DAY));
    }
    eventually("the older is pruned", || server.rows_in("progress") == 1);
    assert_eq!(guests[1].get(ROUTE).ok()["lessons"]["fork"], 1);
}
