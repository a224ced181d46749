//! What earlier releases stored must still open whole. A fixture never changes once released.

use tempfile::TempDir;

use crate::support::*;

const FLAGS: &[&str] = &["--public-url", "http://example.com", "--claim-after", "0"];

/// The same rows as each database held them, and what the server answered about them.
struct Fixture {
    sqlite: &'static str,
    postgres: &'static str,
    answers: &'static str,
}

const SCHEMA_1: Fixture = Fixture {
    sqlite: include_str!("../../fixtures/sqlite-1.sql"),
    postgres: include_str!("../../fixtures/postgres-1.sql"),
    answers: include_str!("../../fixtures/schema-1-answers.json"),
};

/// Schema 1's database, as the next release upgraded it and added to it. It has games of formats 1 and 4.
const SCHEMA_4: Fixture = Fixture {
    sqlite: include_str!("../../fixtures/sqlite-4-upgraded.sql"),
    postgres: include_str!("../../fixtures/postgres-4-upgraded.sql"),
    answers: include_str!("../../fixtures/schema-4-upgraded-answers.json"),
};

/// Schema 4 with games of format 3 and tournaments of format 1, neither of which any release wrote.
const UNRELEASED_DOCUMENTS: Fixture = Fixture {
    sqlite: include_str!("../../fixtures/sqlite-4.sql"),
    postgres: include_str!("../../fixtures/postgres-4.sql"),
    answers: include_str!("../../fixtures/schema-4-answers.json"),
};

/// Checks a server that has been started on a fixture, against that fixture's answers.
type Check = fn(&TestServer, &Value);

const SCHEMAS: [(Fixture, Check); 2] = [(SCHEMA_1, check_schema_1), (SCHEMA_4, check_schema_4)];

impl Fixture {
    fn sqlite_file(&self, folder: &TempDir) -> String {
        let path = folder.path().join("games.db");
        rusqlite::Connection::open(&path).unwrap().execute_batch(self.sqlite).unwrap();
        path.display().to_string()
    }

    fn postgres_database(&self) -> String {
        let database = postgres_database();
        psql(&database, self.postgres);
        database
    }

    fn answers(&self) -> Value {
        serde_json::from_str(self.answers).unwrap()
    }
}

#[test]
fn every_sqlite_schema_opens_whole() {
    for (fixture, check) in SCHEMAS {
        let folder = TempDir::new().unwrap();
        check(&TestServer::on(&fixture.sqlite_file(&folder), FLAGS), &fixture.answers());
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn every_postgres_schema_opens_whole() {
    for (fixture, check) in SCHEMAS {
        check(&TestServer::on(&fixture.postgres_database(), FLAGS), &fixture.answers());
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn every_sqlite_schema_is_copied_into_postgres_whole_and_only_once() {
    for (fixture, check) in SCHEMAS {
        let (folder, database, answers) = (TempDir::new().unwrap(), postgres_database(), fixture.answers());
        let arguments = ["copy", &fixture.sqlite_file(&folder), &database];
        let printed = String::from_utf8(command().args(arguments).output().unwrap().stdout).unwrap();
        assert!(printed.contains(&format!("games: {} copied", answers["games"].as_array().unwrap().len())));
        assert!(failure(&arguments).contains("only an empty database"));
        check(&TestServer::on(&database, FLAGS), &answers);
    }
}

#[test]
fn an_upgraded_sqlite_file_has_the_schema_of_a_new_one() {
    let schema_of = |path: &str| -> String {
        let _server = TestServer::on(path, FLAGS);
        let sql = "SELECT group_concat(sql, ';' ORDER BY name) FROM sqlite_schema";
        rusqlite::Connection::open(path).unwrap().query_one(sql, [], |row| row.get(0)).unwrap()
    };
    for (fixture, _) in SCHEMAS {
        let folder = TempDir::new().unwrap();
        let new = folder.path().join("new.db").display().to_string();
        assert_eq!(schema_of(&fixture.sqlite_file(&folder)), schema_of(&new));
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_upgraded_postgres_database_has_the_schema_of_a_new_one() {
    let schema_of = |database: String| {
        let _server = TestServer::on(&database, FLAGS);
        pg_dump(&database, &["--schema-only"])
    };
    let new = schema_of(postgres_database());
    for (fixture, _) in SCHEMAS {
        assert_eq!(schema_of(fixture.postgres_database()), new);
    }
}

#[test]
fn an_unreleased_sqlite_schema_is_refused_and_left_untouched() {
    for version in [2, 3, 5, 6] {
        let folder = TempDir::new().unwrap();
        let path = SCHEMA_1.sqlite_file(&folder);
        rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", version).unwrap();
        let before = std::fs::read(&path).unwrap();
        check_schema_is_refused(&path, version);
        assert!(std::fs::read(&path).unwrap() == before);
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_unreleased_postgres_schema_is_refused_and_left_untouched() {
    let database = SCHEMA_1.postgres_database();
    for version in [2, 3, 5, 6] {
        psql(&database, &format!("INSERT INTO schema_version VALUES ({version})"));
        let before = pg_dump(&database, &[]);
        check_schema_is_refused(&database, version);
        assert_eq!(pg_dump(&database, &[]), before);
    }
}

#[test]
fn unreleased_documents_in_sqlite_are_refused_and_left_untouched() {
    let folder = TempDir::new().unwrap();
    check_documents_are_refused(&UNRELEASED_DOCUMENTS.sqlite_file(&folder));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn unreleased_documents_in_postgres_are_refused_and_left_untouched() {
    check_documents_are_refused(&UNRELEASED_DOCUMENTS.postgres_database());
}

#[test]
fn an_upgrade_is_announced_only_if_there_are_many_games() {
    let (mut server, folder) = (TestServer::start(), TempDir::new().unwrap());
    server.guest().create(json!({}));
    server.pad_games(1_000, "'played'");
    for (earlier_games, lines) in [("true", 1), ("document <> ''", 0)] {
        server.kill();
        server.sql(&format!("UPDATE games SET stage = NULL WHERE {earlier_games}"));
        let (log, mut binary) = (folder.path().join("log"), command());
        binary.stderr(std::fs::File::create(&log).unwrap());
        server.start_again_as(binary);
        assert_eq!(std::fs::read_to_string(log).unwrap().matches("upgrading").count(), lines);
    }
}

#[test]
fn a_backup_of_an_earlier_schema_is_fit_for_going_back() {
    let folder = TempDir::new().unwrap();
    let (original, backup) = (SCHEMA_1.sqlite_file(&folder), folder.path().join("backup.db"));
    assert!(
        command()
            .arg("backup")
            .arg(&backup)
            .args(["--database", &original])
            .output()
            .unwrap()
            .status
            .success()
    );
    for file in [original.into(), backup] {
        let version =
            rusqlite::Connection::open(file).unwrap().query_one("PRAGMA user_version", [], |row| row.get(0));
        assert_eq!(version, Ok(1));
    }
}

fn check_schema_1(server: &TestServer, expected: &Value) {
    check_games_and_saves(server, expected);
    // A second device that is older than signing out can be signed out.
    let guest = Client::new(&server.address, expected["token"].as_str());
    assert_eq!(guest.profile()["other_devices"], 1);
    assert_eq!(guest.sign_out("others").status, 204);
    assert_eq!(guest.profile()["other_devices"], 0);
}

fn check_schema_4(server: &TestServer, expected: &Value) {
    let guest = Client::new(&server.address, expected["token"].as_str());
    for tournament in expected["tournaments"].as_array().unwrap() {
        assert_holds(&guest.get(&format!("/tournaments/{}", id(tournament))).ok(), tournament);
    }
    let finished = format!("/tournaments/{}", id(&expected["tournaments"][1]));
    assert_eq!(guest.get(&finished).ok()["tie_break"], "mistake_count");
    // What the release did not store is worked out from the games.
    assert_eq!(guest.get(&finished).ok()["entrants"][2]["mistake_kinds"], json!({"allowed_fork": 1}));
    assert_eq!(
        guest.get(&format!("{finished}/games?entrant=2")).ok()["games"][0]["result"]["reason"],
        "line"
    );
    assert_eq!(server.rows_in("entrants"), 7);
    // However long ago the fixture was made, all that time was an outage.
    let timed = guest.game(id(&expected["games"][0]));
    let deadline: jiff::Timestamp = timed["deadline"].as_str().unwrap().parse().unwrap();
    assert!((29..=30).contains(&deadline.duration_since(jiff::Timestamp::now()).as_mins()), "{deadline}");
    guest.ask(expected["rematch_declined"].as_str().unwrap(), "rematch").refused(409, "too_many_offers");
    check_games_and_saves(server, expected);

    assert_holds(&guest.profile(), &expected["profile"]);
    Client::new(&server.address, expected["signed_out"].as_str()).get("/games").refused(401, "signed_out");
    let deleted = expected["deleted_save"].as_str().unwrap();
    guest.post(&format!("/saves?id={deleted}"), expected["saves"][0].clone()).refused(404, "not_found");
    let redeemed_again = server.anonymous().post("/guests", expected["redeemed"].clone()).created();
    assert_eq!(redeemed_again["token"], expected["token"]);

    // The round robin goes on from where it stood.
    let under_way = &expected["tournaments"][0];
    guest.ask(under_way["you"]["game"].as_str().unwrap(), "resign").ok();
    let after = guest.get(&format!("/tournaments/{}", id(under_way))).ok();
    assert_eq!(after["games_played"], under_way["games_played"].as_u64().unwrap() + 1);
    guest.post("/tournaments", json!({})).created();
}

fn check_schema_is_refused(database: &str, version: i32) {
    let error = failure(&["--listen", "127.0.0.1:0", "--database", database]);
    assert!(error.contains(&format!("unreleased version of tictactoe (schema {version})")), "{error}");
}

fn check_documents_are_refused(database: &str) {
    let (server, stored) = (TestServer::on(database, FLAGS), UNRELEASED_DOCUMENTS.answers());
    let guest = Client::new(&server.address, stored["token"].as_str());
    for (table, format) in [("games", 3), ("tournaments", 1)] {
        let documents = stored[table].as_array().unwrap();
        guest.get(&format!("/{table}/{}", id(&documents[0]))).refused(500, "internal");
        let error = failure(&["admin", "--database", database, "show", id(&documents[0])]);
        assert!(error.contains(&format!("format is {format}, which only an unreleased version")), "{error}");
        let unchanged = server.rows_in(&format!(r#"{table} WHERE document LIKE '{{"format":{format},%'"#));
        assert_eq!(unchanged as usize, documents.len());
    }
    assert_holds(&guest.get("/saves").ok()["saves"], &stored["saves"]);
}

fn check_games_and_saves(server: &TestServer, expected: &Value) {
    let guest = Client::new(&server.address, expected["token"].as_str());
    assert_holds(&guest.get("/saves").ok()["saves"], &expected["saves"]);
    let check_games = |path: &str, is_listed: fn(&Value) -> bool| {
        let games = expected["games"].as_array().unwrap().iter();
        let listed = games.filter(|game| !has_expired(game) && is_listed(game));
        assert_holds(&guest.get(path).ok()["games"], &listed.cloned().collect());
    };
    check_games("/games", |_| true);
    check_games("/games?only=unfinished", |game| game["status"] != "finished");
    check_games("/games?only=played", |game| game["status"] == "finished" && !is_cancelled(game));
    let playing = &expected["games"][0];
    assert_holds(&guest.get("/guests/me/games").ok()["games"][0], playing);
    assert_eq!(guest.play(id(playing), 9).ok()["version"], playing["version"].as_u64().unwrap() + 1);
    // New rows go on from the old ones.
    assert_eq!(server.guest().get("/games").ok()["games"], json!([]));
    let newest = guest.create(json!({}));
    assert_eq!(guest.get("/games").ok()["games"][0], newest);
}

fn is_cancelled(game: &Value) -> bool {
    game["result"]["reason"] == "cancelled"
}

/// A cancelled invite is kept for a week, whichever release stored it.
fn has_expired(game: &Value) -> bool {
    let updated_at: jiff::Timestamp = game["updated_at"].as_str().unwrap().parse().unwrap();
    is_cancelled(game) && updated_at + jiff::SignedDuration::from_hours(7 * 24) <= jiff::Timestamp::now()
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
