//! Limits on rates, sizes and slow clients.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use tungstenite::Message;

use crate::support::*;

fn connect(server: &TestServer, first_words: &str) -> TcpStream {
    let mut stream = TcpStream::connect(&server.address).unwrap();
    stream.set_read_timeout(Some(TEST_TIMEOUT)).unwrap();
    stream.write_all(first_words.as_bytes()).unwrap();
    stream
}

/// All that the server sends before it hangs up.
fn until_closed(mut stream: TcpStream) -> String {
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

#[test]
fn forty_pupils_behind_one_address_play_on_default_settings() {
    let server = TestServer::start();
    at_once(20, |_| {
        let (ann, bob) = (server.guest(), server.guest());
        for _ in 0..5 {
            let table = Match::between(ann.clone(), bob.clone());
            let _sockets = [ann.socket(&table.id), bob.socket(&table.id)];
            assert_eq!(table.play(&[1, 4, 2, 5, 3])["status"], "finished");
            bob.post("/saves", bob.get(&format!("/games/{}/save", table.id)).ok()).created();
        }
    });
}

/// A refusal among 600 requests for a token, each said to be forwarded for `address(n)`.
fn any_refusal(server: &TestServer, address: impl Fn(usize) -> String + Sync) -> Option<Answer> {
    let client = server.anonymous();
    let ask = |count| {
        client.try_request("POST", "/api/v1/guests", &[("x-forwarded-for", &address(count))], b"").unwrap()
    };
    // Requests that arrive together share a sync to disk.
    let refusals =
        at_once(10, |thread| (thread..600).step_by(10).map(ask).find(|answer| answer.status != 201));
    refusals.into_iter().flatten().next()
}

fn own_address(count: usize) -> String {
    format!("2001:db8:{count:x}::1")
}

#[test]
fn a_rate_limit_is_explained_and_ignores_an_untrusted_forwarded_address() {
    let refusal = any_refusal(&TestServer::start(), own_address).unwrap();
    assert!(refusal.refused(429, "rate_limited").contains("too many new guests from your network address"));
    assert!(refusal.header("retry-after").parse::<u32>().unwrap() >= 1);
}

#[test]
fn behind_a_trusted_proxy_a_rate_limit_counts_the_real_address() {
    let server = TestServer::with_flags(&["--trusted-proxy", "127.0.0.0/8"]);
    assert!(any_refusal(&server, own_address).is_none());
    assert!(any_refusal(&server, |count| own_address(count) + ", 192.0.2.1").is_some());
}

#[test]
fn rate_limits_can_be_turned_off() {
    assert!(any_refusal(&TestServer::with_flags(&["--no-rate-limits"]), own_address).is_none());
}

#[test]
fn a_guest_has_at_most_500_saves() {
    let server = TestServer::start();
    let guest = server.guest();
    let empty = json!({"board": ["...", "...", "..."], "turn": {"player": 1, "mark": "X"}});
    let save = |query: &str| guest.post(&format!("/saves{query}"), empty.clone());
    let first = save("?id=K7QM3XPD").created();
    let more: usize = at_once(8, |_| (0..65).filter(|_| save("").status == 201).count()).iter().sum();
    assert_eq!(more, 499);
    assert!(save("").refused(409, "too_many_saves").contains("500"));
    save("?id=22222222").refused(409, "too_many_saves");
    assert_eq!(save("?id=K7QM3XPD").ok(), first);
}

#[test]
fn input_past_a_size_limit_is_refused_without_being_read() {
    let server = TestServer::with_flags(&["--no-rate-limits"]);
    let announced =
        connect(&server, "POST /api/v1/guests HTTP/1.1\r\nHost: x\r\nContent-Length: 9999999999\r\n\r\n");
    assert!(until_closed(announced).contains("too_large"));
    server.anonymous().send("POST", "/guests", &[b' '; 64 * 1024]).created();
    let chunk = format!(
        "POST /api/v1/guests HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n10001\r\n{}",
        " ".repeat(0x10001)
    );
    assert!(until_closed(connect(&server, &chunk)).contains("too_large"));

    let Match { ann, id, .. } = Match::on(&server);
    let mut socket = ann.socket(&id);
    socket.0.send(Message::text(" ".repeat(4 * 1024 + 1))).unwrap();
    assert_eq!(socket.close_code(), 1009);
}

#[test]
fn five_hundred_headers_fit() {
    let request = format!("GET /healthz HTTP/1.1\r\nConnection: close\r\n{}\r\n", "X-Hop: 1\r\n".repeat(499));
    assert!(until_closed(connect(&TestServer::start(), &request)).starts_with("HTTP/1.1 200"));
}

#[test]
fn a_trusted_proxys_idle_connection_outlasts_anyone_elses() {
    let setup = Setup::with(Timeouts { request_headers: 10 * SHORT_WAIT, ..Timeouts::default() });
    let direct = TestServer::in_process(&setup);
    let proxied =
        TestServer::in_process(&Setup { trusted_proxy: vec!["127.0.0.1/32".parse().unwrap()], ..setup });
    let mut proxy = connect(&proxied, "");
    for _ in 0..2 {
        assert_eq!(until_closed(connect(&direct, "")), "");
    }
    proxy.write_all(b"GET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n").unwrap();
    assert!(until_closed(proxy).starts_with("HTTP/1.1 200"));
}

#[test]
fn clients_that_are_slow_silent_or_do_not_read_are_dropped_while_others_play() {
    let server = TestServer::in_process(&Setup::with(Timeouts {
        request_headers: Duration::from_secs(3),
        request_body: Duration::from_secs(3),
        socket_ping: Duration::from_millis(500),
        socket_silence: Duration::from_secs(4),
        socket_write: Duration::from_secs(1),
        ..Timeouts::default()
    }));
    let table = Match::on(&server);
    let slow_headers = connect(&server, "GET /healthz HTTP/1.1\r\nHo");
    let slow_body = connect(&server, "POST /api/v1/guests HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n{");
    let mut watcher = server.anonymous().socket(&table.id);
    let _silent = table.ann.socket(&table.id);

    // It earns long refusals and reads none, until the server stops listening or has been sent 250 MB.
    let mut not_reading = table.bob.socket(&table.id);
    not_reading.0.get_ref().set_write_timeout(Some(Duration::from_secs(1))).unwrap();
    let quoted_back = json!({"type": "?".repeat(4_000)}).to_string();
    watcher.until(|message| message["online"] == json!([1, 2]));
    std::thread::scope(|scope| {
        // The watcher reads all along, and so answers its pings.
        scope.spawn(|| watcher.until(|message| message["online"] == json!([])));
        assert!((0..62_500).any(|_| not_reading.0.send(Message::text(&quoted_back)).is_err()));
        // A new client is sure not to pick up a connection just as it is closed for being idle.
        let (ann, bob) = (table.ann.through(&server), table.bob.through(&server));
        assert_eq!(Match { ann, bob, id: table.id.clone() }.play(&[1, 4, 2, 5, 3])["status"], "finished");
    });
    assert_eq!(until_closed(slow_headers), "");
    assert!(until_closed(slow_body).contains("did not arrive whole"));
}
