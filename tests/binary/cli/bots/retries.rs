//! A bot's connection to the server: restarts, rate limits, lost answers and HTTPS.

#![cfg(unix)]

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use futures_util::FutureExt;
use tempfile::TempDir;
use tictactoe_shared::{
    Level, Name, Position, Square,
    bot::online::{AttemptError, BotRuntime, BotSession, OpponentSource, Request, SessionEvent, SessionPlan},
    protocol::Game,
};

use crate::support::*;

#[test]
fn it_plays_on_after_a_restart() {
    let (mut server, cache) = (TestServer::start(), TempDir::new().unwrap());
    let friend = server.guest();
    let invite = friend.create(json!({"first": 1, "clock": {"kind": "none"}}));
    let mut bot = RunningBot::on(&server, cache.path(), &[id(&invite)], FIRST_FREE);
    bot.says("Playing");
    server.kill();
    bot.says("out of reach");
    server.start_again();
    let friend = friend.through(&server);
    for square in [7, 8, 9] {
        eventually("it is the friend's turn", || friend.game(id(&invite))["turn"]["player"] == 1);
        friend.play(id(&invite), square).ok();
    }
    assert!(bot.ends_with(0).ends_with("The server answers again.\n  Lost. Score: 0 won, 0 drawn, 1 lost\n"));
}

/// Reaches a real server, with the next of its `deliveries` for each request that changes something.
struct FlakyRuntime<'a, Deliveries> {
    server: &'a TestServer,
    deliveries: Deliveries,
    token: &'a mut String,
    pauses: &'a mut Vec<u32>,
    games_counted: &'a mut u32,
}

#[derive(Clone, Copy)]
enum Delivery {
    RateLimited,
    AnswerLost,
    Answered,
}

impl<Deliveries: Iterator<Item = Delivery>> BotRuntime for FlakyRuntime<'_, Deliveries> {
    type BotError = ();

    async fn send(&mut self, request: &Request, token: Option<&str>) -> Result<Value, AttemptError> {
        let refused = |problem| AttemptError::Refused {
            problem: serde_json::from_value(problem).unwrap(),
            retry_after_seconds: Some(7),
        };
        let delivery =
            if request.method == "GET" { Delivery::Answered } else { self.deliveries.next().unwrap() };
        if let Delivery::RateLimited = delivery {
            return Err(refused(json!({"status": 429, "code": "rate_limited", "title": "", "detail": ""})));
        }
        let body = if request.body.is_null() { String::new() } else { request.body.to_string() };
        let answer =
            Client::new(&self.server.address, token).send(request.method, &request.target, body.as_bytes());
        let json = serde_json::from_slice(&answer.bytes).unwrap();
        match delivery {
            Delivery::AnswerLost => Err(AttemptError::Unreachable(String::new())),
            _ if answer.status < 300 => Ok(json),
            _ => Err(refused(json)),
        }
    }

    async fn pause(&mut self, seconds: u32) {
        self.pauses.push(seconds);
    }

    async fn choose(&mut self, game: &Game, _: &Position) -> Result<Square, ()> {
        Ok(game.legal[0])
    }

    fn on_event(&mut self, event: SessionEvent) {
        match event {
            SessionEvent::Token(token) => token.clone_into(self.token),
            SessionEvent::Ended { tally, .. } => *self.games_counted = tally.games(),
            _ => {}
        }
    }
}

#[test]
fn it_waits_as_long_as_it_is_told_and_a_lost_answer_repeats_nothing() {
    let server = TestServer::start();
    let (mut token, mut pauses, mut games_counted) = (String::new(), Vec::new(), 0);
    let runtime = FlakyRuntime {
        server: &server,
        deliveries: [Delivery::RateLimited, Delivery::AnswerLost, Delivery::Answered, Delivery::AnswerLost]
            .into_iter()
            .cycle(),
        token: &mut token,
        pauses: &mut pauses,
        games_counted: &mut games_counted,
    };
    let name = Name::try_from("Bot".to_owned()).unwrap();
    let plan =
        SessionPlan { source: OpponentSource::Computer(Level::Random), name, rules: None, games: Some(6) };
    BotSession::new(runtime, plan, None).play().now_or_never().unwrap().unwrap();
    assert_eq!((games_counted, Client::new(&server.address, Some(&token)).listed("").len()), (6, 6));
    assert_eq!(pauses[..3], [7, 1, 1]);
}

/// Passes on what comes over TLS, until its input ends.
const TLS_PROXY: &str = r#"
import asyncio, ssl, sys
async def relay(source, sink):
    while data := await source.read(65536):
        sink.write(data)
    sink.close()
async def serve(outer_in, outer_out):
    inner_in, inner_out = await asyncio.open_connection(*sys.argv[1].split(":"))
    await asyncio.gather(relay(outer_in, inner_out), relay(inner_in, outer_out), return_exceptions=True)
async def main():
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain("cert.pem", "key.pem")
    proxy = await asyncio.start_server(serve, "127.0.0.1", 0, ssl=tls)
    print(proxy.sockets[0].getsockname()[1], flush=True)
    await asyncio.to_thread(sys.stdin.read)
asyncio.run(main())
"#;

#[test]
#[ignore = "needs OpenSSL and Python"]
fn it_plays_over_https_if_it_trusts_the_certificate() {
    let (server, folder) = (TestServer::start(), TempDir::new().unwrap());
    let request = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -keyout key.pem -out cert.pem \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
    assert!(
        Command::new("openssl")
            .args(request.split(' '))
            .current_dir(&folder)
            .output()
            .unwrap()
            .status
            .success()
    );
    let mut python = Command::new("python3");
    python.args(["-c", TLS_PROXY, &server.address]).current_dir(&folder);
    let mut proxy =
        python.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let port = BufReader::new(proxy.stdout.take().unwrap()).lines().next().unwrap().unwrap();

    let arguments = ["bot", "--server", &format!("https://127.0.0.1:{port}"), "best"];
    let printed = RunningBot::start(command(), &arguments, &shell_bot(FIRST_FREE)).ends_with(1);
    assert!(printed.contains("certificate") && printed.contains("SSL_CERT_FILE"), "{printed}");
    let mut trusting = command();
    trusting.env("SSL_CERT_FILE", folder.path().join("cert.pem"));
    assert!(RunningBot::start(trusting, &arguments, &shell_bot(FIRST_FREE)).ends_with(0).contains("1 lost"));
    proxy.wait().unwrap();
}
