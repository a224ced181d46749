//! Lists that are longer than the batches in which the server builds them.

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

/// Stores that many games or saves, and gives their ids, newest first.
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
    let server = Server::start();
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
    let server = Server::on_sqlite(&[]);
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
