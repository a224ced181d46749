//! `POST /guests/me/card`.

use crate::support::*;

#[test]
fn a_card_works_again_and_again_and_outlasts_every_token() {
    let server = TestServer::start();
    let ann = server.guest();
    assert_eq!(ann.profile().get("has_card"), None);
    let card = ann.post("/guests/me/card", json!({"name": "Ann"})).created()["card"].take();
    let (id, code) = (ann.profile()["id"].take(), card.as_str().unwrap());
    assert!(!server.has_stored(code));

    let typed = json!(format!("{} {}-{}", &code[..4], &code[4..8], &code[8..]).to_lowercase());
    for card in [&card, &typed, &card] {
        assert_has(
            &server.anonymous().signed_in_by(card).profile(),
            json!({"id": id, "name": "Ann", "has_card": true}),
        );
    }
    assert_eq!([ann.sign_out("others").status, ann.sign_out("this").status], [204; 2]);
    assert_has(&server.anonymous().signed_in_by(&card).profile(), json!({"id": id, "other_devices": 0}));
}

#[test]
fn a_new_card_or_forget_me_ends_it() {
    let server = TestServer::start();
    let ann = server.guest();
    let cards = at_once(4, |_| ann.card());
    let working = Vec::from_iter(cards.iter().filter(|card| server.anonymous().redeem(card).status == 201));
    assert_eq!(working.len(), 1);
    assert_eq!(ann.forget().status, 204);
    assert!(server.anonymous().redeem(working[0]).refused(404, "not_found").contains("this card"));
}

#[test]
fn an_attempt_that_is_repeated_gets_one_token() {
    let server = TestServer::start();
    let ann = server.guest();
    let body = json!({"transfer": ann.card(), "attempt": "a secret of the client"});
    let [first, second] = [(); 2].map(|()| server.anonymous().post("/guests", body.clone()).created());
    assert_eq!((first, &ann.profile()["other_devices"]), (second, &json!(1)));
}

#[test]
fn no_token_from_a_card_survives_a_forget_me_at_the_same_time() {
    let server = TestServer::start();
    for _ in 0..5 {
        let ann = server.guest();
        let card = ann.card();
        let answers =
            at_once(6, |index| if index == 3 { ann.forget() } else { server.anonymous().redeem(&card) });
        for answer in answers.iter().filter(|answer| answer.status == 201) {
            Client::new(&server.address, answer.created()["token"].as_str())
                .get("/guests/me")
                .refused(401, "signed_out");
        }
    }
}

#[test]
fn guessing_is_limited_and_locks_out_nobody_at_that_address() {
    let server = TestServer::start();
    let (card, guesser) = (server.guest().card(), server.anonymous());
    let statuses = Vec::from_iter((0..450).map(|_| guesser.redeem(&json!("ABCD2345EFGH6789")).status));
    assert_eq!((statuses[0], statuses.contains(&429)), (404, true));
    guesser.redeem(&card).created();
    guesser.post("/guests", json!({})).created();
}
