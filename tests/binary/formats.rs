//! What earlier releases stored must still open whole. A fixture never changes once released.

use crate::support::*;

#[test]
fn schema_1_opens_whole() {
    let mut server = Server::with_flags(&["--public-url", "http://example.com", "--claim-after", "0"]);
    server.kill();
    for extension in ["db", "db-wal", "db-shm"] {
        let _ = std::fs::remove_file(server.database().with_extension(extension));
    }
    server.sql(include_str!("../fixtures/sqlite-1.sql"));
    server.revive();

    let expected: Value = serde_json::from_str(include_str!("../fixtures/schema-1-answers.json")).unwrap();
    let guest = Client::new(&server.address, expected["token"].as_str());
    for list in ["games", "saves"] {
        assert_holds(&guest.get(&format!("/{list}")).ok()[list], &expected[list]);
    }
    let playing = &expected["games"][0];
    assert_eq!(guest.play(id(playing), 9).ok()["version"], playing["version"].as_u64().unwrap() + 1);
}

/// Like equality, except that later releases may add fields.
fn assert_holds(found: &Value, expected: &Value) {
    match (found, expected) {
        (Value::Object(found), Value::Object(expected)) => {
            expected.iter().for_each(|(key, value)| assert_holds(&found[key], value))
        }
        (Value::Array(found), Value::Array(expected)) if found.len() == expected.len() => {
            found.iter().zip(expected).for_each(|(found, expected)| assert_holds(found, expected));
        }
        _ => assert_eq!(found, expected),
    }
}
