//! `tictactoe check`: asks the program about each position, and reports.

use std::{process::ExitCode, time::Duration};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;
use tictactoe_shared::{
    Rules,
    bot::{
        check::{Grader, Question, Report, questions},
        game_at,
    },
};
use tokio::{
    sync::mpsc::{UnboundedReceiver, unbounded_channel},
    task::spawn_blocking,
};

use super::{
    error, error::BotError, process::Process, protocol::LineProtocol, report, signals, signals::Signals,
};
use crate::{
    cli::args::CheckOptions,
    printing::{print_error, print_line},
};

const NOTHING_PROVEN: &str = "no position of these rules could be proven, so there is nothing to ask.\n\
    Try a smaller board or a shorter line.";

pub async fn run(options: CheckOptions, signals: Signals) -> ExitCode {
    let fail = |cause: String| {
        if options.json {
            print_line(json!({"error": cause.lines().next()}));
        }
        print_error(cause);
        ExitCode::from(error::EXIT_CODE)
    };
    match check_program(&options, signals).await {
        Err(error) => fail(error.to_string()),
        Ok(None) => ExitCode::from(signals::EXIT_CODE),
        Ok(Some(report)) if report.positions == 0 => fail(NOTHING_PROVEN.to_owned()),
        Ok(Some(report)) => {
            print_line(if options.json {
                report::as_json(&report).to_string()
            } else {
                report::as_text(&report)
            });
            ExitCode::from(u8::from(report.mistakes() > 0))
        }
    }
}

/// `None` if it is interrupted.
async fn check_program(options: &CheckOptions, mut signals: Signals) -> Result<Option<Report>, BotError> {
    let bar = progress_bar();
    let (mut process, mut protocol) = Process::start(&options.command, options.timeout, &bar)?;
    let outcome = tokio::select! {
        report = ask_all(&mut protocol, options.rules, &bar) => report.map(Some),
        error = process.watch() => Err(error),
        () = signals.next() => Ok(None),
    };
    bar.finish_and_clear();
    let crash = process.end(|| drop(protocol)).await;
    outcome.map_err(|error| error.with_crash(crash))
}

async fn ask_all(protocol: &mut LineProtocol, rules: Rules, bar: &ProgressBar) -> Result<Report, BotError> {
    // So that the time goes on while the program is silent.
    bar.enable_steady_tick(Duration::from_millis(250));
    let (mut questions, mut grader) = (spawn_questions(rules, bar.clone()), Grader::new(rules));
    while let Some(question) = questions.recv().await {
        let square = protocol.ask(&game_at(&question.position), &question.position).await?;
        grader.grade(question, square);
        bar.inc(1);
    }
    Ok(grader.report())
}

/// Proves the questions on another thread, while the program answers and Ctrl-C is listened for.
fn spawn_questions(rules: Rules, bar: ProgressBar) -> UnboundedReceiver<Question> {
    let (sender, receiver) = unbounded_channel();
    spawn_blocking(move || {
        let (count, mut questions) = questions(rules);
        bar.set_length(count as u64);
        questions.try_for_each(|question| sender.send(question).ok())
    });
    receiver
}

/// It is hidden unless standard error is a terminal.
fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("Checking [{bar:30}] {human_pos} of {human_len}, {elapsed}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
    ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
}
