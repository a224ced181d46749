//! Starts the bot's program, and sees to it that nothing of it is left running.

use std::{ffi::OsString, future::pending, io, process::Stdio, time::Duration};

use indicatif::ProgressBar;
use tokio::{
    process::{Child, Command},
    time::{sleep, timeout},
};

use super::{
    error::{BotError, BotErrorKind, Crash},
    protocol::LineProtocol,
    stderr::Stderr,
};

/// How long a program gets to end by itself once its input has, as to save what it has learnt.
const TIME_TO_END: Duration = Duration::from_secs(1);
/// How long the last answer of a program that has ended may take to be read.
const TIME_TO_DRAIN: Duration = Duration::from_millis(200);
const TIME_TO_CATCH_UP: Duration = Duration::from_millis(20);

/// Dropping it kills the program, and on Unix all that the program has started.
pub struct Process {
    child: Child,
    #[cfg(unix)]
    group: Option<rustix::process::Pid>,
    stderr: Stderr,
}

impl Process {
    /// The program's standard error passes through, above the `bar` if that is shown.
    pub fn start(
        command: &[OsString],
        limit: Duration,
        bar: &ProgressBar,
    ) -> Result<(Self, LineProtocol), BotError> {
        let (program, arguments) = (command.first().cloned().unwrap_or_default(), command.iter().skip(1));
        let not_started =
            |cause| BotError::from(BotErrorKind::NotStarted { program: program.clone(), cause });
        let mut launch = Command::new(&program);
        launch.args(arguments).env("PYTHONUNBUFFERED", "1").kill_on_drop(true);
        launch.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // A group can be killed whole. It also keeps Ctrl-C, and so a stack trace, from the program.
        #[cfg(unix)]
        launch.process_group(0);
        let mut child = launch.spawn().map_err(not_started)?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((input, output), errors) = pipes.ok_or_else(|| not_started(io::ErrorKind::BrokenPipe.into()))?;
        let process = Self {
            #[cfg(unix)]
            group: child.id().and_then(|id| rustix::process::Pid::from_raw(id.try_into().ok()?)),
            stderr: Stderr::new(errors, bar.clone()),
            child,
        };
        Ok((process, LineProtocol::new(input, output, limit)))
    }

    /// Passes on the program's standard error, until the program ends by itself.
    pub async fn watch(&mut self) -> BotError {
        let pass_on = async {
            self.stderr.pass_on().await;
            pending().await
        };
        let end = async {
            let _ = self.child.wait().await;
            sleep(TIME_TO_DRAIN).await;
        };
        tokio::select! { () = pass_on => {}, () = end => {} }
        BotErrorKind::Ended { answers: None, crash: None }.into()
    }

    /// `close_input` drops the dialogue. Gives the crash, if that is how the program ended.
    pub async fn end(mut self, close_input: impl FnOnce()) -> Option<Crash> {
        let _ = timeout(TIME_TO_CATCH_UP, self.stderr.pass_on()).await;
        close_input();
        let (status, _) = tokio::join!(
            timeout(TIME_TO_END, self.child.wait()),
            timeout(TIME_TO_END, self.stderr.hold_back())
        );
        self.kill_group();
        let _ = self.child.kill().await;
        let failure = status.ok().and_then(Result::ok).filter(|status| !status.success());
        // A loop around `input()` fails when the input ends, and that stack trace would only mislead.
        if failure.is_none() {
            self.stderr.release();
        }
        failure.map(|status| Crash { status, last_words: self.stderr.last_words() })
    }

    fn kill_group(&mut self) {
        #[cfg(unix)]
        if let Some(group) = self.group.take() {
            let _ = rustix::process::kill_process_group(group, rustix::process::Signal::KILL);
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill_group();
    }
}
