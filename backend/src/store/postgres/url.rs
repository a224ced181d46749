//! Reads a `postgres://` URL as `psql` does, where the driver would not.

use std::{collections::HashMap, env, net::IpAddr};

use anyhow::{Context, bail, ensure};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tokio_postgres::Config;

const DEFAULT_PORT: u16 = 5432;

/// Where to connect, and how.
pub struct ParsedUrl {
    /// The driver's settings for each host, in the order given.
    pub hosts: Vec<Config>,
    pub ssl_mode: Option<String>,
    pub ssl_root_cert: Option<String>,
}

/// Errors never quote the URL, which may hold a password.
pub fn parse(url: &str) -> anyhow::Result<ParsedUrl> {
    let (_, rest) = url.split_once("://").unwrap_or_default();
    let (credentials, rest) = rest.split_at(length_of_credentials(rest));
    let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (authority, database) = rest.split_once('/').unwrap_or((rest, ""));

    // As in `psql`, a parameter replaces what came before it.
    let (hosts, ports): (Vec<_>, Vec<_>) = authority.split(',').map(split_off_port).unzip();
    let mut ours =
        HashMap::from([("host".to_owned(), decode(&hosts.join(","))), ("port".to_owned(), ports.join(","))]);
    let mut for_driver = Vec::new();
    let from_variables = parameters_from_variables();
    let parameters = from_variables.iter().map(String::as_str).chain(query.split('&'));
    for parameter in parameters.filter(|parameter| !parameter.is_empty()) {
        let (key, value) = parameter.split_once('=').context("a parameter of its URL has no `=`")?;
        let (key, value) = (decode(key), decode(value));
        match (key.as_str(), value.as_str()) {
            ("host" | "hostaddr" | "port" | "sslmode" | "sslrootcert", _) => _ = ours.insert(key, value),
            ("requiressl", "0") => {}
            ("ssl", "true") | ("requiressl", "1") => {
                _ = ours.insert("sslmode".to_owned(), "require".to_owned())
            }
            // The driver always speaks UTF-8, and never GSSAPI.
            ("client_encoding", _) | ("gssencmode", "disable" | "prefer") => {}
            ("gssencmode", _) => bail!("GSSAPI encryption is not supported; use sslmode instead"),
            ("sslcert" | "sslkey", _) => bail!("client certificates are not supported; use a password"),
            _ => for_driver.push(parameter.replace('@', "%40")),
        }
    }
    let common: Config = format!("postgres://{credentials}/{database}?{}", for_driver.join("&")).parse()?;
    // An empty mode is a mistake, such as a template's variable that is not set, and not a wish for the default.
    let ssl_mode = ours.remove("sslmode");
    let mut take = |key: &str| ours.remove(key).filter(|value| !value.is_empty());
    Ok(ParsedUrl {
        hosts: each_host(
            &common,
            [take("host"), take("hostaddr"), take("port")].map(Option::unwrap_or_default),
        )?,
        ssl_mode,
        ssl_root_cert: take("sslrootcert"),
    })
}

/// The variables by which `psql` is asked for encryption. The URL overrides them.
fn parameters_from_variables() -> Vec<String> {
    let parameter = |(variable, key): (&str, &str)| {
        let value = env::var(variable).ok().filter(|value| !value.is_empty())?;
        Some(format!("{key}={}", utf8_percent_encode(&value, NON_ALPHANUMERIC)))
    };
    let variables = [
        ("PGREQUIRESSL", "requiressl"),
        ("PGSSLMODE", "sslmode"),
        ("PGSSLROOTCERT", "sslrootcert"),
        ("PGCHANNELBINDING", "channel_binding"),
        ("PGGSSENCMODE", "gssencmode"),
    ];
    variables.into_iter().filter_map(parameter).collect()
}

/// With the `@`. A password may hold a bare `/` or `?`, and a parameter a bare `@`.
fn length_of_credentials(rest: &str) -> usize {
    let is_in_query = |before: &str| {
        before.split_once('?').is_some_and(|(path, query)| path.contains('/') && query.contains('='))
    };
    rest.split_once('@').filter(|(before, _)| !is_in_query(before)).map_or(0, |(before, _)| before.len() + 1)
}

fn split_off_port(address: &str) -> (&str, &str) {
    match address.strip_prefix('[').and_then(|ipv6| ipv6.split_once(']')) {
        Some((host, port)) => (host, port.trim_start_matches(':')),
        None => address.split_once(':').unwrap_or((address, "")),
    }
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Takes the lists of hosts, of their addresses and of their ports, each separated by commas.
fn each_host(common: &Config, lists: [String; 3]) -> anyhow::Result<Vec<Config>> {
    let [hosts, addresses, ports] = lists.each_ref().map(|list| Vec::from_iter(list.split(',')));
    let count = hosts.len().max(addresses.len());
    ensure!(ports.len() == 1 || ports.len() == count, "its URL needs one port, or one for each host");
    let configure = |index: usize| {
        let given = |list: &[&str]| list.get(index).filter(|item| !item.is_empty()).map(ToString::to_string);
        let mut config = common.clone();
        config.host(given(&hosts).or(given(&addresses)).context("its URL lacks a host")?);
        if let Some(address) = given(&addresses) {
            config.hostaddr(address.parse::<IpAddr>().context("`hostaddr` is not an IP address")?);
        }
        config.port(match ports[index % ports.len()] {
            "" => DEFAULT_PORT,
            port => port.parse().context("a port in its URL is not a number up to 65535")?,
        });
        Ok(config)
    };
    (0..count).map(configure).collect()
}

#[cfg(test)]
mod tests {
    use tokio_postgres::config::Host;

    use super::*;

    fn hosts(url: &str) -> Vec<String> {
        let show = |config: &Config| match config.get_hosts() {
            [Host::Tcp(host)] => format!("{host} {:?}", config.get_ports()),
            other => format!("{other:?}"),
        };
        parse(url).unwrap().hosts.iter().map(show).collect()
    }

    #[test]
    fn hosts_and_ports_are_read_as_psql_reads_them() {
        assert_eq!(
            hosts("postgres://one,two:6000,[::1]:7000/db"),
            ["one [5432]", "two [6000]", "::1 [7000]"]
        );
        assert_eq!(hosts("postgres://one,two/db?port=6000"), ["one [6000]", "two [6000]"]);
        assert_eq!(hosts("postgresql://one/db?host=two,three&port=1,2"), ["two [1]", "three [2]"]);
        assert_eq!(hosts("postgres:///db?hostaddr=127.0.0.1"), ["127.0.0.1 [5432]"]);
        assert_eq!(hosts("postgres://one/db?gssencmode=disable&client_encoding=LATIN1"), ["one [5432]"]);
    }

    #[test]
    fn no_way_to_write_a_password_hides_the_request_for_tls() {
        for (url, password) in [
            ("postgres://ann:a%40b@one/db?sslmode=require", "a@b"),
            ("postgres://ann:a?b=c@one/db?requiressl=1", "a?b=c"),
            ("postgres://ann:a/b?c@one/db?ssl%6Dode=requir%65", "a/b?c"),
            ("postgres://one/db?sslmode=disable&ssl=true&password=a@b", "a@b"),
        ] {
            let ParsedUrl { hosts, ssl_mode, .. } = parse(url).unwrap();
            assert_eq!(
                (hosts[0].get_password(), ssl_mode.as_deref()),
                (Some(password.as_bytes()), Some("require"))
            );
            assert_eq!(hosts[0].get_dbname(), Some("db"));
        }
    }

    #[test]
    fn a_refusal_names_the_cause_and_not_the_password() {
        for (rest, cause) in [
            ("/db", "lacks a host"),
            ("one:high/db", "not a number"),
            ("one,two,three/db?port=1,2", "one for each host"),
            ("one/db?sslmode", "no `=`"),
            ("one/db?gssencmode=require", "GSSAPI"),
            ("one/db?sslcert=ann.crt", "client certificates"),
            ("one/db?colour=red", "colour"),
        ] {
            let refusal = format!("{:#}", parse(&format!("postgres://ann:hunter2@{rest}")).err().unwrap());
            assert!(refusal.contains(cause) && !refusal.contains("hunter2"), "{refusal}");
        }
    }
}
