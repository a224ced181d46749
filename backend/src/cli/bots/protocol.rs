//! The protocol: a line of JSON to the program, and a line with a number back.

use std::time::Duration;

use futures_util::FutureExt;
use tictactoe_shared::{Position, Square, bot::square_chosen, protocol::Game};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    process::{ChildStdin, ChildStdout},
    time::timeout,
};

use super::error::{BotError, BotErrorKind};

/// Far more than any number.
const MAX_LINE_BYTES: u64 = 4 << 10;
/// How long after a bad answer to look for a second line, which would explain it.
const EXTRA_LINE_TIMEOUT: Duration = Duration::from_millis(100);

pub struct LineProtocol {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    limit: Duration,
    /// The part of the current line that has been read.
    line: Vec<u8>,
    answers: usize,
}

impl LineProtocol {
    pub fn new(input: ChildStdin, output: ChildStdout, limit: Duration) -> Self {
        Self { input, output: BufReader::new(output), limit, line: Vec::new(), answers: 0 }
    }

    /// `position` is the game's.
    pub async fn ask(&mut self, game: &Game, position: &Position) -> Result<Square, BotError> {
        let answer = self.exchange(game, position).await;
        answer.map_err(|kind| BotError { kind, position: Some(Box::new(position.clone())) })
    }

    async fn exchange(&mut self, game: &Game, position: &Position) -> Result<Square, BotErrorKind> {
        if self.answers > 0
            && let Some(Some(unasked)) = self.next_line().now_or_never()
        {
            return Err(BotErrorKind::ExtraLine(unasked));
        }
        let (limit, answers) = (self.limit, self.answers);
        let question = ascii_line(game);
        let answer = async {
            // If the program has ended, reading shows that, or what it said first.
            let _ = self.input.write_all(question.as_bytes()).await;
            self.next_line().await
        };
        let line = match timeout(limit, answer).await {
            Ok(Some(line)) => line,
            Ok(None) => return Err(BotErrorKind::Ended { answers: Some(answers), crash: None }),
            Err(_) => return Err(BotErrorKind::Silent { limit, unfinished_line: self.take_line() }),
        };
        let number = line.parse().map_err(|_| BotErrorKind::NotANumber(line))?;
        self.answers += 1;
        match square_chosen(position, number) {
            Ok(square) => Ok(square),
            Err(bad) => Err(match timeout(EXTRA_LINE_TIMEOUT, self.next_line()).await {
                Ok(Some(unasked)) => BotErrorKind::ExtraLine(unasked),
                _ => BotErrorKind::BadSquare { number, bad },
            }),
        }
    }

    /// The next line that is not blank, or `None` if the program has closed its output. It is safe to cancel.
    async fn next_line(&mut self) -> Option<String> {
        loop {
            let room = MAX_LINE_BYTES.saturating_sub(self.line.len() as u64);
            let read = (&mut self.output).take(room).read_until(b'\n', &mut self.line).await.ok()?;
            match self.take_line() {
                line if !line.is_empty() => return Some(line),
                _ if read == 0 => return None,
                // A flood of blank lines must not keep the time limit from being noticed.
                _ => tokio::task::yield_now().await,
            }
        }
    }

    fn take_line(&mut self) -> String {
        let bytes = std::mem::take(&mut self.line);
        String::from_utf8_lossy(&bytes).trim_start_matches('\u{FEFF}').trim().to_owned()
    }
}

/// Names are escaped, so that it does not matter which encoding the program expects.
fn ascii_line(game: &Game) -> String {
    let json = serde_json::to_string(game).unwrap_or_default();
    let mut line = String::with_capacity(json.len() + 1);
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => line.push(byte.into()),
            _ => line += &format!("\\u{unit:04x}"),
        }
    }
    line + "\n"
}
