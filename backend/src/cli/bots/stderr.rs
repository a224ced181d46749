//! The program's standard error.

use std::io::{self, Write};

use indicatif::ProgressBar;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, BufReader},
    process::ChildStderr,
};

const MAX_LINE_BYTES: u64 = 64 << 10;
const MAX_BUFFERED_BYTES: usize = 1 << 20;

pub struct Stderr {
    pipe: BufReader<ChildStderr>,
    bar: ProgressBar,
    /// The part of the current line that has been read.
    line: Vec<u8>,
    buffered: Vec<u8>,
    /// The last line that names an error, or else the last of all.
    error_line: String,
}

impl Stderr {
    pub fn new(pipe: ChildStderr, bar: ProgressBar) -> Self {
        let pipe = BufReader::new(pipe);
        Self { pipe, bar, line: Vec::new(), buffered: Vec::new(), error_line: String::new() }
    }

    /// Prints each line above the bar, until the pipe closes. It is safe to cancel.
    pub async fn forward(&mut self) {
        while let Some(line) = self.next_line().await {
            self.print(&line);
            let words = String::from_utf8_lossy(&line).trim().to_owned();
            if !words.is_empty() && (names_error(&words) || !names_error(&self.error_line)) {
                self.error_line = words;
            }
        }
    }

    /// Keeps each line for [`print_buffered`](Self::print_buffered), until the pipe closes. It is safe to cancel.
    pub async fn buffer(&mut self) {
        while let Some(line) = self.next_line().await {
            if self.buffered.len() < MAX_BUFFERED_BYTES {
                self.buffered.extend(line);
            }
        }
    }

    pub fn print_buffered(&self) {
        self.print(&self.buffered);
    }

    pub fn error_line(&self) -> Option<String> {
        Some(self.error_line.clone()).filter(|words| !words.is_empty())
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
