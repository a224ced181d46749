//! PostgreSQL for tests: a database in a cluster that they share, or a cluster of one test's own.

use std::{
    io::Write,
    process::{Child, Command, Stdio},
    sync::LazyLock,
};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/postgres");

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

pub fn psql(url: &str, statements: &str) -> String {
    run(Command::new("psql").args([
        "--no-psqlrc",
        "--tuples-only",
        "--set",
        "ON_ERROR_STOP=1",
        "--command",
        statements,
        url,
    ]))
}

/// Leaves out the `\restrict` lines, which hold a random key.
pub fn pg_dump(url: &str, flags: &[&str]) -> String {
    let dump = run(Command::new("pg_dump").args(flags).arg(url));
    Vec::from_iter(dump.lines().filter(|line| !line.contains("restrict "))).join("\n")
}

/// A `psql` that asks for a lock on a table, and keeps it until this is dropped. A mode may follow the table.
pub struct TableLock(Child);

impl TableLock {
    pub fn take(url: &str, table: &str) -> Self {
        let mut psql =
            Command::new("psql").args(["--no-psqlrc", "--quiet", url]).stdin(Stdio::piped()).spawn().unwrap();
        writeln!(psql.stdin.as_mut().unwrap(), "BEGIN; LOCK TABLE {table};").unwrap();
        Self(psql)
    }
}

impl Drop for TableLock {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.0.wait();
    }
}

/// Makes an empty database on the PostgreSQL at `server_url`, and returns its URL.
pub fn new_database(server_url: &str) -> String {
    let name = format!("test_{}", rand::random::<u64>());
    psql(&format!("{server_url}/postgres"), &format!("CREATE DATABASE {name}"));
    format!("{server_url}/{name}")
}

/// Makes an empty database in the cluster that all tests share, and returns its URL.
pub fn postgres_database() -> String {
    static SHARED: LazyLock<RemovedAtExit> = LazyLock::new(|| RemovedAtExit::new(create_cluster()));
    new_database(&cluster_url(&SHARED.folder))
}

/// Starts a cluster, and returns its folder. Copying a template is far quicker than `initdb`.
fn create_cluster() -> String {
    static TEMPLATE: LazyLock<RemovedAtExit> =
        LazyLock::new(|| RemovedAtExit::new(run(Command::new(SCRIPT).arg("template"))));
    run(Command::new(SCRIPT).args(["create", &TEMPLATE.folder]))
}

fn cluster_url(folder: &str) -> String {
    std::fs::read_to_string(format!("{folder}/url")).unwrap().trim().to_owned()
}

/// A cluster's folder in a static. Statics are never dropped, so a shell removes it once its input closes, which
/// happens however this process ends.
struct RemovedAtExit {
    folder: String,
    _shell: Child,
}

impl RemovedAtExit {
    fn new(folder: String) -> Self {
        let script = r#"trap '' HUP INT TERM; read -r line; "$0" remove "$1""#;
        let mut shell = Command::new("sh");
        shell.args(["-c", script, SCRIPT, &folder]).stdin(Stdio::piped());
        Self { _shell: shell.spawn().unwrap(), folder }
    }
}

/// A cluster with one empty database, for a test that crashes it or changes its settings, files or roles.
/// Dropping it removes it.
pub struct Postgres {
    pub folder: String,
    pub url: String,
}

impl Postgres {
    pub fn start() -> Self {
        let folder = create_cluster();
        Self { url: new_database(&cluster_url(&folder)), folder }
    }

    /// Runs a shell script in its data folder while it is stopped.
    pub fn reconfigure(&self, script: &str) {
        self.control("crash");
        run(Command::new("sh").args(["-ec", script]).current_dir(format!("{}/data", self.folder)));
        self.control("start");
    }

    /// Its address and port.
    pub fn host(&self) -> &str {
        self.url.split(['@', '/']).nth(3).unwrap()
    }

    /// `start` or `crash`.
    pub fn control(&self, action: &str) {
        run(Command::new(SCRIPT).args([action, &self.folder]));
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.control("remove");
    }
}
