use std::{
    io::{BufRead, BufReader, Lines, PipeReader},
    path::Path,
    process::{Child, Command},
};

use super::{TestServer, command, kill};

/// A turn of a [`shell_bot`] that takes the first free square.
pub const FIRST_FREE: &str = r#"legal=${game#*\"legal\":?}; echo "${legal%%[],]*}""#;

/// A script that runs `turn` for each line, which is in `$game`.
pub fn shell_bot(turn: &str) -> String {
    format!("while read -r game; do {turn}; done")
}

/// One that has ended, but that nobody has waited for, does not count.
pub fn is_running(process: &str) -> bool {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat"));
    kill(&format!("-0 {process}")) && !stat.is_ok_and(|stat| stat.contains(") Z "))
}

/// `tictactoe bot` or `tictactoe check`, with all that it prints as one stream.
pub struct RunningBot {
    process: Child,
    lines: Lines<BufReader<PipeReader>>,
    printed: String,
}

impl RunningBot {
    pub fn start(mut command: Command, arguments: &[&str], script: &str) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        command.args(arguments).args(["--", "/bin/sh", "-c", script]);
        let process = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        Self { process, lines: BufReader::new(reader).lines(), printed: String::new() }
    }

    /// `cache` is where it keeps its tokens.
    pub fn on(server: &TestServer, cache: &Path, arguments: &[&str], turn: &str) -> Self {
        let mut bot = command();
        bot.env("HOME", cache).args(["bot", "--server", &server.address]);
        Self::start(bot, arguments, &shell_bot(turn))
    }

    /// Reads on to a line with these words, and gives the rest of that line.
    #[track_caller]
    pub fn says(&mut self, words: &str) -> String {
        for line in self.lines.by_ref().map(Result::unwrap) {
            self.printed += &format!("{line}\n");
            if let Some((_, rest)) = line.split_once(words) {
                return rest.to_owned();
            }
        }
        panic!("it never said {words:?}, but:\n{}", self.printed);
    }

    /// As by Ctrl-C, and as by `timeout`, which signals both a process and its group.
    pub fn interrupt_twice(&self) {
        assert!(kill(&format!("-INT {0} && kill -TERM {0}", self.process.id())));
    }

    /// Checks its exit code, and gives all that it printed.
    #[track_caller]
    pub fn ends_with(mut self, code: i32) -> String {
        self.printed.extend(self.lines.by_ref().map(|line| line.unwrap() + "\n"));
        assert_eq!(self.process.wait().unwrap().code(), Some(code), "{}", self.printed);
        std::mem::take(&mut self.printed)
    }
}

impl Drop for RunningBot {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
