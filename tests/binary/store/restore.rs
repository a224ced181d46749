//! `tictactoe restore` and `tictactoe carry-over`.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Output, Stdio},
    time::{Duration, SystemTime},
};

use crate::support::*;

const NAME: &str = "Ann Example";

fn backup_of(server: &TestServer) -> Vec<u8> {
    let output = command().args(["backup", "-", "--database"]).arg(server.database()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    output.stdout
}

fn restore(database: &Path, backup: &[u8]) -> Output {
    let mut restore = command();
    restore.args(["restore", "-", "--database"]).arg(database);
    let mut process =
        restore.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A refusal may come before it has read anything.
    let _ = process.stdin.take().unwrap().write_all(backup);
    process.wait_with_output().unwrap()
}

fn copies_beside(database: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(database.parent().unwrap()).unwrap().map(|entry| entry.unwrap().path());
    files
        .filter(|path| [".replaced-", ".partial-"].iter().any(|kind| path.to_str().unwrap().contains(kind)))
        .collect()
}

#[track_caller]
fn assert_prints(output: &Output, code: i32, text: &str) {
    let printed = String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned();
    assert!(output.status.code() == Some(code) && printed.contains(text), "{printed}");
}

/// Ann is to be forgotten, and Bob's phone to be signed out.
struct People {
    game: Match,
    phone: Client,
    old_card: Value,
    tournament: TestTournament,
}

impl People {
    fn on(server: &TestServer) -> Self {
        let tournament = TestTournament::start(server, round_robin(2), &[NAME, "Bob"]);
        let (ann, bob) = (tournament.entrants[0].clone(), tournament.entrants[1].clone());
        tournament.game_of(&ann);
        let id = id(&ann.create(json!({"name": NAME}))).to_owned();
        bob.act(&id, "join", json!({"name": "Bob"})).ok();
        bob.post("/saves", bob.get(&format!("/games/{id}/save")).ok()).created();
        Self { phone: bob.second_device(), old_card: bob.card(), game: Match { ann, bob, id }, tournament }
    }

    /// Gives Bob's new card and his new device.
    fn revoke(&self) -> (Value, Client) {
        assert_eq!([self.game.ann.forget().status, self.phone.sign_out("this").status], [204; 2]);
        self.game.bob.create(json!({"name": "After the backup"}));
        (self.game.bob.card(), self.game.bob.second_device())
    }

    fn check(&self, restored: &TestServer, (new_card, new_device): &(Value, Client)) {
        assert!(!restored.has_stored(NAME) && !restored.has_stored("After the backup"));
        for ended in [&self.game.ann, &self.phone] {
            ended.through(restored).get("/guests/me").refused(401, "signed_out");
        }
        assert_eq!(
            [&self.old_card, new_card].map(|card| restored.anonymous().redeem(card).status),
            [404, 201]
        );
        let bob = new_device.through(restored);
        assert_eq!(bob.game(&self.game.id)["result"], ending(Some(2), "resigned"));
        assert_eq!(
            bob.get("/saves").ok()["saves"][0]["players"],
            json!([{"name": "Player 1"}, {"name": "Bob"}])
        );
        assert_has(&bob.get(&self.tournament.route("")).ok()["entrants"][0], json!({"name": "Bob"}));
    }
}

#[test]
fn a_restore_revives_no_token_card_or_name_even_by_way_of_an_older_backup() {
    let mut server = TestServer::on_sqlite(&[]);
    let older = backup_of(&server);
    let people = People::on(&server);
    let backup = server.database().with_file_name("backup.db");
    fs::write(&backup, backup_of(&server)).unwrap();
    let (later, before) = (people.revoke(), fs::read(&backup).unwrap());
    assert_prints(&restore(&server.database(), &before), 1, "a server is using it");

    server.kill();
    let output =
        command().arg("restore").arg(&backup).arg("--database").arg(server.database()).output().unwrap();
    assert_prints(&output, 0, "1 guest forgotten again");
    assert!(fs::read(&backup).unwrap() == before);
    server.start_again();
    people.check(&server, &later);

    server.kill();
    for backup in [&older, &before] {
        assert_prints(&restore(&server.database(), backup), 0, "Restored");
    }
    server.start_again();
    people.check(&server, &later);
}

#[test]
fn a_bad_backup_or_another_programs_database_is_refused_and_nothing_changes() {
    let mut server = TestServer::on_sqlite(&[]);
    let (game, backup) = (Match::on(&server), backup_of(&server));
    server.kill();
    for (bad, cause) in [
        (&b""[..], "it is empty"),
        (&[b'x'; 5_000], "not a database"),
        (&backup[..backup.len() / 2], "malformed"),
        (&backup[..backup.len() - 20], "cut short"),
    ] {
        assert_prints(&restore(&server.database(), bad), 1, cause);
    }
    let reader = rusqlite::Connection::open(server.database()).unwrap();
    for (sql, cause) in [("SELECT * FROM games", "has it open"), ("BEGIN IMMEDIATE", "locked")] {
        reader.execute_batch(sql).unwrap();
        assert_prints(&restore(&server.database(), &backup), 1, cause);
    }
    drop(reader);
    assert_eq!(copies_beside(&server.database()), Vec::<PathBuf>::new());
    let other = server.database().with_file_name("other.db");
    rusqlite::Connection::open(&other).unwrap().execute_batch("CREATE TABLE notes (text)").unwrap();
    assert_prints(&restore(&other, &backup), 1, "another program");
    server.start_again();
    assert_eq!(game.through(&server).game()["status"], "playing");
}

#[test]
fn a_database_that_is_missing_or_unreadable_is_replaced_with_a_warning() {
    let server = TestServer::on_sqlite(&[]);
    let (game, backup) = (Match::on(&server), backup_of(&server));
    let database = server.database().with_file_name("elsewhere").join("games.db");
    assert_prints(&restore(&database, &backup), 0, "forgotten after the backup is back");
    fs::write(&database, []).unwrap();
    assert_prints(&restore(&database, &backup), 0, "forgotten after the backup is back");
    copies_beside(&database).iter().for_each(|copy| fs::remove_file(copy).unwrap());
    fs::write(&database, [b'x'; 5_000]).unwrap();
    assert_prints(&restore(&database, &backup), 0, "was damaged");
    assert_eq!(fs::read(&copies_beside(&database)[0]).unwrap(), [b'x'; 5_000]);
    assert_eq!(game.through(&TestServer::on(database.to_str().unwrap(), &[])).game()["status"], "playing");
}

#[test]
fn a_restore_can_be_undone_for_a_week() {
    let mut server = TestServer::on_sqlite(&[]);
    let (database, backup, game) = (server.database(), backup_of(&server), Match::on(&server));
    server.kill();
    assert_prints(&restore(&database, &backup), 0, "7 days");
    let [replaced] = &copies_beside(&database)[..] else { panic!("one file is left") };
    assert_prints(&restore(&database, &fs::read(replaced).unwrap()), 0, "Restored");
    let over_a_week_ago = SystemTime::now() - Duration::from_secs(7 * DAY + HOUR);
    fs::File::open(replaced).unwrap().set_modified(over_a_week_ago).unwrap();

    server.start_again();
    assert_eq!(game.through(&server).game()["status"], "playing");
    eventually("the older is deleted", || !replaced.exists());
    assert_eq!(copies_beside(&database).len(), 1);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_dump_of_postgres_has_the_same_carried_over() {
    let (live, restored) = (postgres_database(), postgres_database());
    let server = TestServer::on(&live, &[]);
    let people = People::on(&server);
    psql(&restored, &pg_dump(&live, &["--inserts"]));
    let later = people.revoke();
    drop(server);
    for (from, to, code, text) in [
        (&restored, &live, 0, "swapped"),
        (&live, &live, 1, "the same"),
        (&live, &postgres_database(), 1, "not served it"),
        (&live, &restored, 0, "1 guest"),
    ] {
        assert_prints(
            &command().args(["carry-over", "--from", from, "--to", to]).output().unwrap(),
            code,
            text,
        );
    }
    people.check(&TestServer::on(&restored, &[]), &later);
}

#[test]
fn a_restored_class_hides_its_names_lets_in_no_lost_pupil_and_hands_out_later_work() {
    let mut server = TestServer::on_sqlite(&[]);
    let class = TestClass::create(&server, &["Annabelle", "Bob"]);
    class.change(json!({"shows_names": true})).ok();
    let backup = backup_of(&server);
    let work =
        |after: &Value| class.pupils[0].get(&class.route(&format!("/pupils/1/work?after={after}"))).ok();
    class.store_work("bot", "before", 1);
    let known = work(&json!(0))["last"].take();
    let late = class.teacher.post(&class.route("/pupils"), json!({"names": ["Cy"]})).created();
    class.delete("/pupils/2");

    server.kill();
    assert_prints(&restore(&server.database(), &backup), 0, "1 guest forgotten again");
    server.start_again();
    assert_has(&class.seen_by(&class.teacher), json!({"shows_names": false, "open": false}));
    assert_eq!(class.column("name"), json!(["Annabelle"]));
    server.anonymous().redeem(&late["pupils"][0]["card"]).refused(404, "not_found");
    class.store_work("bot", "after", 2);
    assert_eq!(work(&known)["items"][0]["value"], "after");
}
