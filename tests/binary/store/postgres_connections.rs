//! How the server reaches PostgreSQL: TLS, several hosts, and a database that is not fit for it.

use std::{
    io,
    net::{TcpListener, TcpStream},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use crate::support::*;

fn refusal(url: &str) -> String {
    failure(&["--listen", "127.0.0.1:0", "--database", url])
}

/// Starts a node with these parameters, and says whether its connections are encrypted.
fn is_encrypted(url: &str, parameters: &str) -> bool {
    let name = rand::random::<u32>();
    let node = TestServer::on(&format!("{url}?{parameters}&application_name={name}"), &[]);
    node.guest();
    let connections =
        format!("pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = '{name}'");
    psql(url, &format!("SELECT bool_and(ssl)::text || bool_or(ssl) FROM {connections}")) == "truetrue"
}

#[track_caller]
fn assert_refused(postgres: &Postgres, parameters: &str, cause: &str) {
    let refusal = refusal(&format!("{}?{parameters}", postgres.url.replace('@', ":hunter2@")));
    assert!(refusal.contains(cause) && !refusal.contains("hunter2"), "{parameters}: {refusal}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_self_signed_certificate_serves_as_its_own_root() {
    let postgres = Postgres::start();
    let own = format!("sslrootcert={}/data/server.crt", postgres.folder);
    for parameters in ["", "sslmode=require", &format!("sslmode=verify-ca&{own}")] {
        assert!(is_encrypted(&postgres.url, parameters), "{parameters}");
    }
    assert!(!is_encrypted(&postgres.url, "sslmode=disable") && !is_encrypted(&postgres.url, "sslmode=allow"));
    assert_refused(&postgres, &format!("sslmode=verify-full&{own}"), "subjectAltName");
    for parameters in ["sslmode=verify-full", "sslmode=verify-ca", "sslrootcert=system"] {
        assert_refused(&postgres, parameters, "sslrootcert");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_certificate_from_an_issuer_is_checked_as_far_as_the_mode_says() {
    let postgres = Postgres::start();
    let issue = |extensions: &str| {
        postgres.reconfigure(&format!(
            "for name in root stranger; do
                 openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=root -keyout $name.key -out $name.crt
             done
             echo subjectAltName=DNS:localhost >extensions
             openssl req -new -key server.key -subj /CN=localhost |
                 openssl x509 -req -CA root.crt -CAkey root.key -set_serial 2 -out server.crt {extensions}"
        ));
    };
    let [root, stranger] =
        ["root", "stranger"].map(|name| format!("sslrootcert={}/data/{name}.crt", postgres.folder));
    // Without extensions, OpenSSL before 3.2 makes X.509 version 1.
    issue("");
    assert!(is_encrypted(&postgres.url, "") && is_encrypted(&postgres.url, "sslmode=require"));
    assert_refused(&postgres, &format!("sslmode=verify-full&{root}"), "sslmode=verify-ca");

    issue("-extfile extensions");
    for mode in ["require", "verify-ca"] {
        assert!(is_encrypted(&postgres.url, &format!("sslmode={mode}&{root}")), "{mode}");
    }
    let by_name = postgres.url.replace("127.0.0.1", "localhost");
    assert!(is_encrypted(&by_name, &format!("sslmode=verify-full&hostaddr=127.0.0.1&{root}")));
    assert!(is_encrypted(&by_name, &format!("hostaddr=127.0.0.1&{root}")));
    for parameters in [&root, &format!("sslmode=verify-full&{root}")] {
        assert_refused(&postgres, parameters, "not valid for name");
    }
    for mode in ["prefer", "require", "verify-ca"] {
        assert_refused(&postgres, &format!("sslmode={mode}&{stranger}"), "its certificate is refused");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn tls_that_was_asked_for_is_never_given_up() {
    let postgres = Postgres::start();
    postgres.reconfigure("echo 'hostssl all all all trust' >pg_hba.conf");
    assert!(is_encrypted(&postgres.url, "sslmode=allow"));
    postgres.reconfigure("echo 'hostnossl all all all trust' >pg_hba.conf");
    assert!(!is_encrypted(&postgres.url, "sslmode=prefer"));
    assert_refused(&postgres, "sslmode=require", "pg_hba.conf");

    postgres.reconfigure("echo 'ssl = off' >>postgresql.conf");
    assert!(!is_encrypted(&postgres.url, ""));
    let own = format!("sslrootcert={}/data/server.crt", postgres.folder);
    for parameters in
        ["sslmode=require", "ssl=true", "sslrootcert=system", &own, &format!("sslmode=verify-ca&{own}")]
    {
        assert_refused(&postgres, parameters, "does not support TLS");
    }
    assert_refused(&postgres, "sslrootcert=system&sslmode=prefer", "use verify-full");
    for parameters in ["sslmode=required", "sslmode=require&sslmode="] {
        assert_refused(&postgres, parameters, "sslmode is");
    }
    for (variable, value, cause) in [
        ("PGSSLMODE", "verify-full", "does not support TLS"),
        ("PGREQUIRESSL", "1", "does not support TLS"),
        ("PGCHANNELBINDING", "require", "channel binding"),
    ] {
        let output = command().args(["admin", "--database", &postgres.url]).env(variable, value).output();
        assert!(String::from_utf8(output.unwrap().stderr).unwrap().contains(cause), "{variable}");
    }
}

/// An address that relays to PostgreSQL until it is silenced. Then it swallows everything, as a dead host does.
struct Relay {
    address: String,
    is_silent: Arc<AtomicBool>,
}

impl Relay {
    fn to(postgres: &Postgres) -> Self {
        let (listener, host) = (TcpListener::bind("127.0.0.1:0").unwrap(), postgres.host().to_owned());
        let relay = Self { address: listener.local_addr().unwrap().to_string(), is_silent: Arc::default() };
        let is_silent = relay.is_silent.clone();
        thread::spawn(move || {
            for node in listener.incoming().flatten() {
                let Ok(database) = TcpStream::connect(&host) else { return };
                for (from, to) in [(&node, &database), (&database, &node)] {
                    let mut from = from.try_clone().unwrap();
                    let mut to = Gate(to.try_clone().unwrap(), is_silent.clone());
                    thread::spawn(move || io::copy(&mut from, &mut to));
                }
            }
        });
        relay
    }
}

struct Gate(TcpStream, Arc<AtomicBool>);

impl io::Write for Gate {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.1.load(Relaxed) { Ok(bytes.len()) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_node_fails_over_from_a_silent_host_while_running_and_as_it_starts() {
    let postgres = Postgres::start();
    let first = Relay::to(&postgres);
    // The first host may take longer than any request waits.
    let url = postgres.url.replace('@', &format!("@{},", first.address)) + "?connect_timeout=3";
    let timeouts = Timeouts {
        postgres_call: Duration::from_secs(2),
        node_heartbeat: 10 * SHORT_WAIT,
        ..Timeouts::default()
    };
    let setup = Setup::with(timeouts);
    let node = TestServer::in_process_on(&url, &setup);
    let table = Match::on(&node);
    let mut socket = table.bob.socket(&table.id).kept_alive();

    first.is_silent.store(true, Relaxed);
    table.ann.post_until_served(&format!("/games/{}/moves", table.id), json!({"square": 5, "ply": 0})).ok();
    socket.until_game(|game| game["moves"] == json!([5]));
    assert_eq!(table.through(&TestServer::in_process_on(&url, &setup)).game()["moves"], json!([5]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_host_that_takes_no_writes_is_skipped_and_each_failure_is_named() {
    let (standby, primary) = (Postgres::start(), Postgres::start());
    standby.reconfigure("echo 'default_transaction_read_only = on' >>postgresql.conf");
    let url = format!("postgres://postgres@{},{}/postgres", standby.host(), primary.host());
    assert_eq!(Match::on(&TestServer::on(&url, &[])).play(&[5])["moves"], json!([5]));
    primary.control("crash");
    let refusal = refusal(&url);
    assert!(refusal.contains("does not allow writes") && refusal.contains("refused"), "{refusal}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_that_is_not_fit_is_refused_with_the_remedy() {
    let postgres = Postgres::start();
    psql(&postgres.url, "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
    assert!(
        refusal(&format!("postgres://postgres@{}/latin", postgres.host())).contains("encoding is LATIN1")
    );

    psql(&postgres.url, "CREATE USER game; REVOKE CREATE ON SCHEMA public FROM PUBLIC");
    let as_user = postgres.url.replace("postgres@", "game@");
    assert!(refusal(&as_user).contains("GRANT CREATE ON SCHEMA public"));
    psql(&postgres.url, "GRANT CREATE ON SCHEMA public TO game");
    TestServer::on(&as_user, &[]).guest();

    psql(&postgres.url, "INSERT INTO schema_version VALUES (99)");
    assert!(refusal(&as_user).contains("newer version"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_roles_of_a_public_data_api_can_read_none_of_our_tables() {
    let postgres = Postgres::start();
    psql(
        &postgres.url,
        "CREATE ROLE anon; CREATE ROLE authenticated;
         ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO anon, authenticated; CREATE TABLE theirs ()",
    );
    TestServer::on(&postgres.url, &[]).guest();
    let granted = "SELECT DISTINCT table_name FROM information_schema.role_table_grants
                   WHERE grantee IN ('anon', 'authenticated')";
    assert_eq!(psql(&postgres.url, granted), "theirs");
}
