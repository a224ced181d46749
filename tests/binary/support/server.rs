use std::{
    any::Any,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

use super::{Client, Setup, TableLock, Timeouts, eventually, in_process::ServerThread, json, postgres};

/// The binary, without the environment of whoever runs the tests.
pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    command.env_clear();
    command
}

/// Runs a command that must fail, and returns the one line that it prints.
pub fn failure(arguments: &[&str]) -> String {
    let output = command().args(arguments).output().unwrap();
    let printed = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), printed.lines().count()), (Some(1), 1), "{printed}");
    printed
}

/// A running server. Dropping it ends it.
pub struct TestServer {
    pub address: String,
    runner: Runner,
    database: String,
    flags: Vec<String>,
    folder: Option<TempDir>,
}

enum Runner {
    Binary(Child),
    InProcess { _thread: ServerThread },
    Crashed,
}

impl TestServer {
    pub fn start() -> Self {
        Self::with_flags(&[])
    }

    /// On a fresh database: in the PostgreSQL that `TEST_POSTGRES` names, if it is set.
    pub fn with_flags(flags: &[&str]) -> Self {
        let (database, folder) = fresh_database();
        Self::on(&database, flags).keeping(folder)
    }

    pub fn on_sqlite(flags: &[&str]) -> Self {
        let (database, folder) = fresh_sqlite();
        Self::on(&database, flags).keeping(folder)
    }

    pub fn on(database: &str, flags: &[&str]) -> Self {
        let flags: Vec<String> =
            ["--database", database].iter().chain(flags).map(|&flag| flag.to_owned()).collect();
        let (process, address) = launch(command(), &own_loopback_address(), &flags);
        Self { address, runner: Runner::Binary(process), database: database.to_owned(), flags, folder: None }
    }

    /// Runs in the test's own process, on a fresh database like that of `with_flags`.
    pub fn in_process(setup: &Setup) -> Self {
        let (database, folder) = fresh_database();
        Self::in_process_on(&database, setup).keeping(folder)
    }

    /// A server whose clock stands still, so that a busy machine cannot look like an outage and move a game's times.
    pub fn with_stopped_clock() -> Self {
        Self::in_process(&Setup::with(Timeouts::default()))
    }

    pub fn in_process_on(database: &str, setup: &Setup) -> Self {
        let (thread, address) = ServerThread::start(database, setup);
        let runner = Runner::InProcess { _thread: thread };
        Self { address, runner, database: database.to_owned(), flags: Vec::new(), folder: None }
    }

    fn keeping(mut self, folder: Option<TempDir>) -> Self {
        self.folder = folder;
        self
    }

    pub fn process(&mut self) -> &mut Child {
        let Runner::Binary(process) = &mut self.runner else {
            panic!("this server has no process of its own")
        };
        process
    }

    pub fn database(&self) -> PathBuf {
        self.database.clone().into()
    }

    /// Runs `tictactoe admin` on its database, and gives what that prints.
    pub fn admin(&self, arguments: &[&str]) -> String {
        let output =
            command().arg("admin").args(arguments).arg("--database").arg(self.database()).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn is_on_postgres(&self) -> bool {
        self.database.starts_with("postgres://")
    }

    /// As by `kill -9`.
    pub fn kill(&mut self) {
        self.process().kill().unwrap();
        self.process().wait().unwrap();
    }

    /// Sends SIGTERM.
    #[cfg(unix)]
    pub fn ask_to_stop(&mut self) {
        assert!(super::kill(&self.process().id().to_string()));
    }

    /// Starts it again, on the same address and database.
    pub fn start_again(&mut self) {
        self.start_again_as(command());
    }

    pub fn start_again_as(&mut self, command: Command) {
        self.runner = Runner::Binary(launch(command, &self.address, &self.flags).0);
    }

    pub fn restart(&mut self) {
        self.kill();
        self.start_again();
    }

    pub fn restart_with(&mut self, more_flags: &[&str]) {
        self.flags.extend(more_flags.iter().map(|&flag| flag.to_owned()));
        self.restart();
    }

    pub fn restart_with_log(&mut self) {
        self.kill();
        let mut logged = command();
        logged.stderr(Stdio::piped());
        self.start_again_as(logged);
    }

    /// Returns all that a server has logged, if its standard error is a pipe.
    pub fn kill_for_log(&mut self) -> String {
        self.kill();
        std::io::read_to_string(self.process().stderr.take().unwrap()).unwrap()
    }

    /// Crashes a server that is in this process, and starts another on its database, at a new address.
    pub fn restart_in_process(&mut self, setup: &Setup, meanwhile: impl FnOnce()) {
        self.runner = Runner::Crashed;
        meanwhile();
        let (thread, address) = ServerThread::start(&self.database, setup);
        (self.runner, self.address) = (Runner::InProcess { _thread: thread }, address);
    }

    /// With 0, every write fails as it would on a full disk.
    #[cfg(target_os = "linux")]
    pub fn limit_files_to(&mut self, bytes: u64) {
        let process = self.process().id().try_into().unwrap();
        rlimit::prlimit(process, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None).unwrap();
    }

    /// Runs SQL on the database, from outside the server.
    pub fn sql(&self, statements: &str) {
        if self.is_on_postgres() {
            postgres::psql(&self.database, statements);
        } else {
            rusqlite::Connection::open(self.database()).unwrap().execute_batch(statements).unwrap();
        }
    }

    /// Whether any row holds this text or, with SQLite, any byte of its files does.
    pub fn has_stored(&self, text: &str) -> bool {
        if self.is_on_postgres() {
            return postgres::pg_dump(&self.database, &["--data-only"]).contains(text);
        }
        // In another process, since closing a file here would release the locks of a server in this one.
        let mut grep = Command::new("grep");
        grep.args(["-qF", text, &self.database, &format!("{}-wal", self.database)])
            .status()
            .unwrap()
            .success()
    }

    /// Gives the host of the only game that many more, which cannot be read. `stage` is SQL.
    pub fn pad_games(&self, count: u32, stage: &str) {
        self.sql(&format!(
            "WITH RECURSIVE numbers (number) AS (VALUES (1) UNION ALL SELECT number + 1 FROM numbers WHERE number < {count})
             INSERT INTO games (id, version, document, guest_1, stage)
             SELECT 'pad ' || number, 1, '', guest_1, {stage} FROM numbers, games"
        ));
    }

    /// Makes every write to a game wait, until the result is dropped.
    pub fn lock_games(&self) -> Box<dyn Any> {
        self.lock("games", "SHARE", "ShareLock")
    }

    /// Makes the check of every token wait, until the result is dropped.
    pub fn lock_guests(&self) -> Box<dyn Any> {
        self.lock("guests", "ACCESS EXCLUSIVE", "AccessExclusiveLock")
    }

    /// SQLite has one lock for all tables, and reads wait behind the write that waits for it.
    fn lock(&self, table: &str, mode: &str, listed_as: &str) -> Box<dyn Any> {
        if self.is_on_postgres() {
            let lock = TableLock::take(&self.database, &format!("{table} IN {mode} MODE"));
            self.wait_for_lock(&format!(
                "relation = '{table}'::regclass AND mode = '{listed_as}' AND granted"
            ));
            return Box::new(lock);
        }
        let connection = rusqlite::Connection::open(self.database()).unwrap();
        connection.execute_batch("BEGIN IMMEDIATE").unwrap();
        Box::new(connection)
    }

    /// Waits until a heartbeat that began after this call has been stored.
    pub fn wait_for_stored_heartbeat(&self) {
        self.sql("DROP TABLE IF EXISTS last_uptime; CREATE TABLE last_uptime AS SELECT * FROM uptime");
        eventually("a heartbeat is stored", || {
            self.rows_in("uptime, last_uptime WHERE uptime.heartbeats >= last_uptime.heartbeats + 2") == 1
        });
    }

    /// Waits until this server's database has such a row in `pg_locks`.
    pub fn wait_for_lock(&self, condition: &str) {
        let locks =
            "pg_locks JOIN pg_database ON database = pg_database.oid WHERE datname = current_database()";
        eventually(condition, || self.rows_in(&format!("{locks} AND {condition}")) > 0);
    }

    /// Counts a table's rows, from outside the server.
    pub fn rows_in(&self, table: &str) -> u32 {
        let query = format!("SELECT count(*) FROM {table}");
        if self.is_on_postgres() {
            return postgres::psql(&self.database, &query).parse().unwrap();
        }
        rusqlite::Connection::open(self.database()).unwrap().query_one(&query, [], |row| row.get(0)).unwrap()
    }

    pub fn anonymous(&self) -> Client {
        Client::new(&self.address, None)
    }

    pub fn guest(&self) -> Client {
        let guest = self.anonymous().post("/guests", json!({})).created();
        Client::new(&self.address, guest["token"].as_str())
    }
}

fn fresh_database() -> (String, Option<TempDir>) {
    std::env::var("TEST_POSTGRES").map_or_else(|_| fresh_sqlite(), |url| (postgres::new_database(&url), None))
}

fn fresh_sqlite() -> (String, Option<TempDir>) {
    let folder = TempDir::new().unwrap();
    (folder.path().join("games.db").display().to_string(), Some(folder))
}

/// On Linux each server has an address to itself, so that no other takes its port while it restarts.
fn own_loopback_address() -> String {
    if !cfg!(target_os = "linux") {
        return "127.0.0.1:0".to_owned();
    }
    format!("127.0.{}.{}:0", rand::random_range(1..255), rand::random_range(1..255))
}

fn launch(mut command: Command, listen: &str, flags: &[String]) -> (Child, String) {
    let mut process =
        command.args(["serve", "--listen", listen]).args(flags).stdout(Stdio::piped()).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let (_, address) = line.trim().split_once("http://").expect("the server prints its address");
    (process, address.to_owned())
}

impl Drop for TestServer {
    fn drop(&mut self) {
        if let Runner::Binary(process) = &mut self.runner {
            let _ = process.kill();
            let _ = process.wait();
        }
    }
}
