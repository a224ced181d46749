use std::{
    io::Write,
    process::{Child, Command, Stdio},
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

/// Makes an empty database on the PostgreSQL at `server_url`, and gives its URL.
pub fn new_database(server_url: &str) -> String {
    let name = format!("test_{}", rand::random::<u64>());
    psql(&format!("{server_url}/postgres"), &format!("CREATE DATABASE {name}"));
    format!("{server_url}/{name}")
}

/// A PostgreSQL of one test's own, with one empty database. Dropping it removes it.
pub struct Postgres {
    pub folder: String,
    pub url: String,
}

impl Postgres {
    pub fn start() -> Self {
        let folder = run(Command::new(SCRIPT).arg("create"));
        let url = new_database(std::fs::read_to_string(format!("{folder}/url")).unwrap().trim());
        Self { folder, url }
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
