//! What proxies and other clients rely on: who may read the metrics, the scheme of links, and a connection's end.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use crate::support::*;

/// Gives the head of the answer, in lower case.
fn raw(server: &TestServer, request: &str) -> String {
    let (mut stream, mut head) = (TcpStream::connect(&server.address).unwrap(), Vec::new());
    stream.write_all(request.as_bytes()).unwrap();
    while !head.ends_with(b"\r\n\r\n") {
        let mut byte = [0];
        stream.read_exact(&mut byte).unwrap();
        head.extend(byte);
    }
    String::from_utf8(head).unwrap().to_lowercase()
}

#[test]
fn metrics_are_for_direct_local_callers_and_named_scrapers() {
    let servers = [
        &[][..],
        &["--trusted-proxy", "127.0.0.0/8", "--metrics-from", "192.0.2.7"],
        &["--metrics-from", "192.0.2.7,127.0.0.0/8"],
    ]
    .map(TestServer::with_flags);
    for (header, statuses) in [
        (("accept", "*/*"), [200, 200, 200]),
        (("host", "localhost:3000"), [200, 200, 200]),
        (("host", "example.com"), [403, 403, 200]),
        (("x-forwarded-for", "192.0.2.7"), [403, 200, 403]),
        (("x-forwarded-for", "192.0.2.7, 192.0.2.8"), [403, 403, 403]),
        (("x-forwarded-for", "127.0.0.1"), [403, 403, 403]),
        (("forwarded", "for=192.0.2.7"), [403, 403, 403]),
    ] {
        assert_eq!(
            servers.each_ref().map(|server| server.anonymous().fetch("/metrics", &[header]).status),
            statuses,
            "{header:?}"
        );
    }
    assert!(raw(&servers[0], "GET /metrics HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n").contains(" 403 "));
    let below_sub_path = TestServer::with_flags(&["--public-url", "https://example.com/ttt"]);
    assert_eq!(
        ["/metrics", "/ttt/metrics"].map(|path| below_sub_path.anonymous().fetch(path, &[]).status),
        [200, 403]
    );
}

#[test]
fn links_are_https_behind_a_tls_proxy_with_no_flags() {
    let server = TestServer::start();
    let route = format!("/api/v1/games/{}", id(&server.guest().create(json!({}))));
    for (header, scheme) in [
        (("x-forwarded-proto", "https"), "https"),
        (("x-forwarded-proto", "wss"), "https"),
        (("x-forwarded-proto", "HTTPS, http"), "https"),
        (("origin", "https://example.com"), "https"),
        (("origin", "https://other.example"), "http"),
        (("x-forwarded-proto", "ws"), "http"),
    ] {
        let game = server.anonymous().fetch(&route, &[("host", "example.com"), header]).ok();
        assert_eq!(game["url"], format!("{scheme}://example.com/g/{}", id(&game)), "{header:?}");
    }
}

#[test]
fn an_answer_says_that_the_connection_closes_if_the_body_was_not_read() {
    let server = TestServer::start();
    for (route, rest, status, closes) in [
        ("guests", "Content-Length: 70000\r\n\r\n", 413, true),
        ("saves", "Content-Length: 2\r\n\r\n", 401, true),
        ("saves", "Transfer-Encoding: chunked\r\n\r\n", 401, true),
        ("guests", "Content-Length: 2\r\n\r\n[]", 400, false),
        ("guests", "Content-Length: 2\r\n\r\n{}", 201, false),
    ] {
        let head = raw(&server, &format!("POST /api/v1/{route} HTTP/1.1\r\nHost: localhost\r\n{rest}"));
        assert!(
            head.starts_with(&format!("http/1.1 {status}")) && head.contains("tictactoe-server:"),
            "{head}"
        );
        assert_eq!(head.contains("connection: close"), closes, "{head}");
    }
}
