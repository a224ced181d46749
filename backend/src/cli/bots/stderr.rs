//! The program's standard error.

use std::io::{self, Write};

use indicatif::ProgressBar;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, BufReader},
    process::ChildStderr,
};

const MAX_LINE_BYTES: u64 = 64 << 10;
const MAX_HELD_BACK: usize = 1 << 20;

pub struct Stderr {
    pipe: BufReader<ChildStderr>,
    bar: ProgressBar,
    /// What has come of the line that is being read.
    line: Vec<u8>,
    held_back: Vec<u8>,
    /// The last line that names an error, or else the last of all.
    last_words: String,
}

impl Stderr {
    pub fn new(pipe: ChildStderr, bar: ProgressBar) -> Self {
        let pipe = BufReader::new(pipe);
        Self { pipe, bar, line: Vec::new(), held_back: Vec::new(), last_words: String::new() }
    }

    /// Prints each line above the bar, until the pipe closes. It is safe to cancel.
    pub async fn pass_on(&mut self) {
        while let Some(line) = self.next_line().await {
            self.print(&line);
            let words = String::from_utf8_lossy(&line).trim().to_owned();
            if !words.is_empty() && (names_error(&words) || !names_error(&self.last_words)) {
                self.last_words = words;
            }
        }
    }

    /// Keeps each line for [`release`](Self::release), until the pipe closes. It is safe to cancel.
    pub async fn hold_back(&mut self) {
        while let Some(line) = self.next_line().await {
            if self.held_back.len() < MAX_HELD_BACK {
                self.held_back.extend(line);
            }
        }
    }

    pub fn release(&self) {
        self.print(&self.held_back);
    }

    pub fn last_words(&self) -> Option<String> {
        Some(self.last_words.clone()).filter(|words| !words.is_empty())
    }

    async fn next_line(&mut self) -> Option<Vec<u8>> {
        (&mut self.pipe).take(MAX_LINE_BYTES).read_until(b'\n', &mut self.line).await.ok()?;
        if *self.line.last()? != b'\n' {
            self.line.push(b'\n');
        }
        Some(std::mem::take(&mut self.line))
    }

    fn print(&self, bytes: &[u8]) {
        let _ = self.bar.suspend(|| io::stderr().write_all(bytes));
    }
}

/// Python ends a stack trace with its cause, but Node.js and Java begin with it.
fn names_error(line: &str) -> bool {
    line.contains("Error") || line.contains("Exception")
}
