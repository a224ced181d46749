//! Carrying a guest to another device.

use std::time::Duration;

use crate::support::*;

const ATTEMPT: &str = "sixteen letters!";

#[test]
fn a_transfer_code_makes_a_second_token_for_the_same_guest_once() {
    let server = TestServer::start();
    let Match { ann, id, .. } = Match::on(&server);
    let code = ann.post("/transfers", json!({})).created()["code"].as_str().unwrap().to_lowercase();
    let redeem = || server.anonymous().post("/guests", json!({"transfer": code}));
    let phone = Client::new(&server.address, redeem().created()["token"].as_str());
    redeem().refused(404, "not_found");
    assert_eq!(phone.play(&id, 5).ok(), ann.game(&id));
    assert_eq!(phone.get("/games").ok(), ann.get("/games").ok());
}

#[test]
fn a_transfer_code_lasts_ten_minutes_and_a_newer_one_replaces_it() {
    let setup = Setup::with(Timeouts::default());
    let server = TestServer::in_process(&setup);
    let (ann, bob) = (server.guest(), server.guest());
    let [replaced, in_time, late] =
        [&ann, &ann, &bob].map(|guest| guest.post("/transfers", json!({})).created());
    let redeem = |transfer: &Value| server.anonymous().post("/guests", json!({"transfer": transfer["code"]}));
    setup.clock.advance(Duration::from_secs(10 * 60 - 1));
    redeem(&replaced).refused(404, "not_found");
    redeem(&in_time).created();
    setup.clock.advance(Duration::from_secs(1));
    redeem(&late).refused(404, "not_found");
}

#[test]
fn a_repeated_attempt_gets_the_same_token_and_no_other_attempt_gets_any() {
    let server = TestServer::start();
    let ann = server.guest();
    let code = ann.transfer_code();
    let redeem = |attempt| server.anonymous().post("/guests", json!({"transfer": code, "attempt": attempt}));
    let answers = at_once(8, |_| redeem(Some(ATTEMPT)).created());
    assert!(answers.iter().all(|answer| *answer == answers[0]));
    assert_eq!(ann.profile()["other_devices"], 1);
    redeem(Some("another device's secret")).refused(404, "not_found");
    redeem(None).refused(404, "not_found");

    let phone = Client::new(&server.address, answers[0]["token"].as_str());
    assert_eq!(phone.sign_out("this").status, 204);
    redeem(Some(ATTEMPT)).refused(404, "not_found");
    phone.get("/games").refused(401, "signed_out");
}

#[test]
fn of_many_attempts_at_one_code_exactly_one_succeeds() {
    let server = TestServer::start();
    let ann = server.guest();
    let code = ann.transfer_code();
    let mut statuses = at_once(6, |index| {
        server
            .anonymous()
            .post("/guests", json!({"transfer": code, "attempt": format!("{index:016}")}))
            .status
    });
    statuses.sort_unstable();
    assert_eq!((statuses, &ann.profile()["other_devices"]), (vec![201, 404, 404, 404, 404, 404], &json!(1)));
}

#[test]
fn an_attempt_of_the_wrong_length_is_refused_and_spares_the_code() {
    let server = TestServer::start();
    let code = server.guest().transfer_code();
    let redeem =
        |length| server.anonymous().post("/guests", json!({"transfer": code, "attempt": "é".repeat(length)}));
    for length in [0, 15, 65] {
        assert!(redeem(length).refused(400, "bad_request").contains("16 to 64"));
    }
    redeem(64).created();
}

#[test]
fn a_guests_devices_share_one_id_which_is_no_token() {
    let server = TestServer::start();
    let (ann, bob) = (server.guest(), server.guest());
    let alone = ann.profile();
    assert_eq!(alone, json!({"id": id(&alone), "name": null, "other_devices": 0}));
    let phone = ann.second_device();
    let tablet = phone.second_device();
    for device in [&ann, &phone, &tablet] {
        assert_eq!(device.profile(), json!({"id": id(&alone), "name": null, "other_devices": 2}));
    }
    assert_ne!(id(&bob.profile()), id(&alone));
    Client::new(&server.address, Some(id(&alone))).get("/guests/me").refused(401, "unauthorized");
    server.anonymous().get("/guests/me").refused(401, "unauthorized");
}

#[test]
fn a_guests_name_is_that_of_their_latest_transfer() {
    let server = TestServer::start();
    let ann = server.guest();
    let phone = ann.second_device();
    for (typed, name) in [(json!("Anne"), json!("Anne")), (json!(" Ann 🦀 "), json!("Ann 🦀"))] {
        ann.post("/transfers", json!({"name": typed})).created();
        assert_eq!(phone.profile()["name"], name);
    }
    ann.post("/transfers", json!({"name": "two\nlines"})).refused(422, "invalid_name");
    assert_eq!(phone.profile()["name"], "Ann 🦀");
    ann.send("POST", "/transfers", b"").created();
    assert_eq!(phone.profile()["name"], Value::Null);
}
