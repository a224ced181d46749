//! What earlier releases stored must still open whole. A fixture never changes once released.

use tempfile::TempDir;

use crate::support::*;

const FLAGS: &[&str] = &["--public-url", "http://example.com", "--claim-after", "0"];

fn sqlite_1(folder: &TempDir) -> String {
    let path = folder.path().join("games.db");
    rusqlite::Connection::open(&path)
        .unwrap()
        .execute_batch(include_str!("../fixtures/sqlite-1.sql"))
        .unwrap();
    path.display().to_string()
}

#[test]
fn sqlite_schema_1_opens_whole() {
    let folder = TempDir::new().unwrap();
    check_schema_1_answers(&Server::on(&sqlite_1(&folder), FLAGS));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn postgres_schema_1_opens_whole() {
    let postgres = Postgres::start();
    psql(&postgres.url, include_str!("../fixtures/postgres-1.sql"));
    check_schema_1_answers(&Server::on(&postgres.url, FLAGS));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn sqlite_is_copied_into_postgres_whole_and_only_once() {
    let (folder, postgres) = (TempDir::new().unwrap(), Postgres::start());
    let arguments = ["copy", &sqlite_1(&folder), &postgres.url];
    assert!(
        String::from_utf8(command().args(arguments).output().unwrap().stdout)
            .unwrap()
            .contains("games: 6 copied")
    );
    assert!(failure(&arguments).contains("only an empty database"));
    check_schema_1_answers(&Server::on(&postgres.url, FLAGS));
}

fn check_schema_1_answers(server: &Server) {
    let expected: Value = serde_json::from_str(include_str!("../fixtures/schema-1-answers.json")).unwrap();
    let guest = Client::new(&server.address, expected["token"].as_str());
    for list in ["games", "saves"] {
        assert_holds(&guest.get(&format!("/{list}")).ok()[list], &expected[list]);
    }
    let playing = &expected["games"][0];
    assert_eq!(guest.play(id(playing), 9).ok()["version"], playing["version"].as_u64().unwrap() + 1);
    // New rows go on from the old ones.
    assert_eq!(server.guest().get("/games").ok()["games"], json!([]));
    let newest = guest.create(json!({}));
    assert_eq!(guest.get("/games").ok()["games"][0], newest);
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
