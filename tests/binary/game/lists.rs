//! Filtered lists, and lists that are longer than the batches in which the server builds them.

use crate::support::*;

/// The ids in each page of a list, from its start to its end.
fn pages(guest: &Client, list: &str, limit: usize) -> Vec<Vec<String>> {
    let (mut pages, mut cursor) = (Vec::new(), Some(String::new()));
    while let Some(from) = cursor {
        let page = guest.get(&format!("/{list}?limit={limit}&cursor={from}")).ok();
        pages.push(page[list].as_array().unwrap().iter().map(|item| id(item).to_owned()).collect());
        cursor = page["next"].as_str().map(str::to_owned);
    }
    pages
}

/// Stores that many games or saves, and returns their ids, newest first.
fn fill(guest: &Client, list: &str, count: usize) -> Vec<String> {
    let save = json!({"board": ["...", "...", "..."], "turn": {"player": 1, "mark": "X"}});
    let body = |index: usize| if list == "saves" { save.clone() } else { json!({"seat": 1 + index % 2}) };
    let mut ids: Vec<_> = (0..count)
        .map(|index| id(&guest.post(&format!("/{list}"), body(index)).created()).to_owned())
        .collect();
    ids.reverse();
    ids
}

#[test]
fn long_lists_are_whole_and_in_order_whatever_the_limit_and_however_many_ask() {
    let server = TestServer::start();
    let guest = server.guest();
    for list in ["games", "saves"] {
        let ids = fill(&guest, list, 120);
        let limits = [49, 50, 51, 60, 100, 119, 120, 500];
        at_once(limits.len(), |index| {
            assert_eq!(pages(&guest, list, limits[index]), Vec::from_iter(ids.chunks(limits[index])));
        });
    }
}

#[test]
fn documents_from_a_later_version_are_left_out_of_a_list_and_kept() {
    let server = TestServer::on_sqlite(&[]);
    let guest = server.guest();
    for list in ["games", "saves"] {
        let ids = fill(&guest, list, 60);
        // These are the newest row, and the two on either side of the first batch's end.
        let later = "json_set(document, '$.format', 99) WHERE serial IN (60, 11, 10)";
        server.sql(&format!("UPDATE {list} SET document = {later}"));
        assert_eq!(pages(&guest, list, 500), [[&ids[1..49], &ids[51..]].concat()]);
        guest.get(&format!("/{list}/{}", ids[0])).refused(500, "internal");
        server.sql(&format!("UPDATE {list} SET document = json_set(document, '$.format', 1)"));
        assert_eq!(pages(&guest, list, 500), [ids]);
    }
}

#[test]
fn a_filtered_list_has_full_pages_of_only_its_own_games() {
    let server = TestServer::start();
    let (ann, bob) = (server.guest(), server.guest());
    let (mut unfinished, mut played) = (Vec::new(), Vec::new());
    for (host, friend) in [(&ann, &bob), (&bob, &ann), (&ann, &bob)] {
        let [playing, resigned, won] = [(); 3].map(|()| Match::between(host.clone(), friend.clone()));
        ann.ask(&resigned.id, "resign").ok();
        won.play(&[1, 4, 2, 5, 3]);
        ann.ask(id(&ann.quick_match()), "cancel").ok();
        unfinished.extend([playing.id, id(&ann.create(json!({}))).to_owned()]);
        played.extend([resigned.id, won.id]);
    }
    for (only, mut expected) in [("unfinished", unfinished), ("played", played)] {
        expected.reverse();
        let first = ann.get(&format!("/games?only={only}&limit=4")).ok();
        let second =
            ann.get(&format!("/games?only={only}&limit=4&cursor={}", first["next"].as_str().unwrap())).ok();
        assert_eq!([ids(&first), ids(&second)], [&expected[..4], &expected[4..]]);
        assert_eq!(second["next"], Value::Null);
    }
    assert_eq!(ann.listed("").len(), 15);
    ann.get("/games?only=mine").refused(400, "bad_request");
}

#[test]
fn a_cancelled_invite_expires_like_an_unjoined_one() {
    let setup = Setup::with(Timeouts { cleanup: SHORT_WAIT, ..Timeouts::default() });
    let server = TestServer::in_process(&setup);
    let Match { ann, id: played, .. } = Match::on(&server);
    ann.ask(&played, "resign").ok();
    let cancelled = ann.ask(id(&ann.create(json!({}))), "cancel").ok();
    ann.create(json!({"clock": {"kind": "none"}}));
    setup.pass(7 * DAY - 1);
    assert_eq!(ann.listed("").len(), 3);

    setup.pass(1);
    ann.get(&format!("/games/{}", id(&cancelled))).refused(404, "not_found");
    assert_eq!(ann.listed(""), [played]);
    assert!(ann.listed("only=unfinished").is_empty() && ids(&ann.open_games()).is_empty());
    eventually("both rows were deleted", || server.rows_in("games") == 1);
}
