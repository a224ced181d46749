//! A player that is another process.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use tictactoe_shared::Position;

pub struct Program<'a> {
    command: &'a str,
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl<'a> Program<'a> {
    pub fn start(command: &'a str) -> Result<Self> {
        let mut process =
            Command::new("sh").args(["-c", command]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(process.stdout.take().context("the program has no output")?);
        Ok(Self { command, process, answers })
    }

    pub fn make_move(&mut self, position: &mut Position, milliseconds: u64) -> Result<()> {
        let moves: String = position.moves().iter().map(|square| format!(" {square}")).collect();
        let mut ask = || -> Result<()> {
            let question = format!("{milliseconds}{moves}\n");
            self.process.stdin.as_ref().context("it has no input")?.write_all(question.as_bytes())?;
            let mut answer = String::new();
            ensure!(self.answers.read_line(&mut answer)? > 0, "it has ended");
            let number = answer.split_whitespace().next().unwrap_or_default().parse();
            let number = number.with_context(|| format!("{answer:?} does not begin with a square"))?;
            Ok(position.play(position.rules().square(number)?)?)
        };
        ask().with_context(|| format!("`{}` made no move after [{}]", self.command, moves.trim()))
    }
}

impl Drop for Program<'_> {
    /// Waiting closes its input, which tells it to end.
    fn drop(&mut self) {
        _ = self.process.wait();
    }
}
