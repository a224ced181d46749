//! Prepares a `postgres://` URL for the driver's parser.
//!
//! The driver knows only three values of `sslmode`, and no `sslrootcert`, so those are taken out first. Its
//! `connect_timeout` does not cover a host that accepts a connection and then says nothing, so each host gets a
//! `Config` of its own, which the connector tries under a timeout.

use std::env;

use anyhow::{Context, bail, ensure};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tokio_postgres::Config;

pub struct ParsedUrl {
    /// In the order given. Each has exactly one host.
    pub hosts: Vec<Config>,
    pub ssl_mode: Option<String>,
    pub ssl_root_cert: Option<String>,
}

/// Errors never quote the URL, which may hold a password.
pub fn parse(url: &str) -> anyhow::Result<ParsedUrl> {
    let (_, rest) = url.split_once("://").unwrap_or_default();
    let (credentials, rest) = rest.split_at(length_of_credentials(rest));
    let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (hosts, database) = rest.split_once('/').unwrap_or((rest, ""));

    let (mut ssl_mode, mut ssl_root_cert, mut for_driver) = (None, None, Vec::new());
    let from_variables = parameters_from_variables();
    let parameters = from_variables.iter().map(String::as_str).chain(query.split('&'));
    for parameter in parameters.filter(|parameter| !parameter.is_empty()) {
        let (key, value) = parameter.split_once('=').context("a parameter of its URL has no `=`")?;
        let (key, value) = (decode(key), decode(value));
        match (key.as_str(), value.as_str()) {
            // An empty mode is refused later. It is a mistake, such as a template's variable that is not set.
            ("sslmode", _) => ssl_mode = Some(value),
            ("ssl", "true") | ("requiressl", "1") => ssl_mode = Some("require".to_owned()),
            ("sslrootcert", _) => ssl_root_cert = Some(value).filter(|path| !path.is_empty()),
            // These ask for nothing: the driver always speaks UTF-8, and never GSSAPI.
            ("requiressl", "0") | ("client_encoding", _) | ("gssencmode", "disable" | "prefer") => {}
            ("gssencmode", _) => bail!("GSSAPI encryption is not supported; use sslmode instead"),
            ("sslcert" | "sslkey", _) => bail!("client certificates are not supported; use a password"),
            // The driver would take a bare `@` for the end of the credentials.
            _ => for_driver.push(parameter.replace('@', "%40")),
        }
    }

    let query = for_driver.join("&");
    let config_of = |host| {
        let config: Config = format!("postgres://{credentials}{host}/{database}?{query}").parse()?;
        ensure!(!config.get_hosts().is_empty(), "its URL lacks a host");
        ensure!(
            config.get_hosts().len() == 1,
            "its URL has a `host` parameter and another host; list them as in postgres://one,two/database"
        );
        ensure!(
            config.get_ports().len() <= 1,
            "its URL has a `port` parameter beside a host; write the port as in postgres://host:5432/database"
        );
        Ok(config)
    };
    let hosts = hosts.split(',').map(config_of).collect::<anyhow::Result<_>>()?;
    Ok(ParsedUrl { hosts, ssl_mode, ssl_root_cert })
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

/// Includes the `@`. A password may hold a bare `/` or `?`, and a parameter a bare `@`.
fn length_of_credentials(rest: &str) -> usize {
    let is_in_query = |before: &str| {
        before.split_once('?').is_some_and(|(path, query)| path.contains('/') && query.contains('='))
    };
    rest.split_once('@').filter(|(before, _)| !is_in_query(before)).map_or(0, |(before, _)| before.len() + 1)
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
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
    fn each_host_gets_a_config_of_its_own() {
        assert_eq!(
            hosts("postgres://one,two:6000,[::1]:7000/db"),
            ["one [5432]", "two [6000]", "::1 [7000]"]
        );
        assert_eq!(hosts("postgresql:///db?host=one&port=6000"), ["one [6000]"]);
        #[cfg(unix)]
        for url in ["postgres:///db?host=/run/postgresql", "postgres://%2Frun%2Fpostgresql/db"] {
            assert_eq!(hosts(url), [r#"[Unix("/run/postgresql")]"#]);
        }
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
    fn an_error_names_the_cause_and_not_the_password() {
        for (rest, cause) in [
            ("/db", "lacks a host"),
            ("one:high/db", "`port`"),
            ("one/db?host=two", "another host"),
            ("one/db?port=6000", "postgres://host:5432"),
            ("one/db?sslmode", "no `=`"),
            ("one/db?gssencmode=require", "GSSAPI"),
            ("one/db?sslcert=ann.crt", "client certificates"),
            ("one/db?colour=red", "colour"),
        ] {
            let error = format!("{:#}", parse(&format!("postgres://ann:hunter2@{rest}")).err().unwrap());
            assert!(error.contains(cause) && !error.contains("hunter2"), "{error}");
        }
    }
}
