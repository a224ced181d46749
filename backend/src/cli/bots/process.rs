//! Starts the bot's program, and makes sure that nothing of it is left running.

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

/// How long a program gets to end by itself once its input has, for example to save its state.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);
/// How long the last answer of a program that has ended may take to be read.
const STDOUT_DRAIN_TIME: Duration = Duration::from_millis(200);
const STDERR_DRAIN_TIME: Duration = Duration::from_millis(20);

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

    /// Forwards the program's standard error, until the program ends by itself.
    pub async fn watch(&mut self) -> BotError {
        let forward = async {
            self.stderr.forward().await;
            pending().await
        };
        let end = async {
            let _ = self.child.wait().await;
            sleep(STDOUT_DRAIN_TIME).await;
        };
        tokio::select! { () = forward => {}, () = end => {} }
        BotErrorKind::Ended { answers: None, crash: None }.into()
    }

    /// `close_input` drops the `LineProtocol`. Gives the crash, if that is how the program ended.
    pub async fn end(mut self, close_input: impl FnOnce()) -> Option<Crash> {
        let _ = timeout(STDERR_DRAIN_TIME, self.stderr.forward()).await;
        close_input();
        let (status, _) = tokio::join!(
            timeout(EXIT_TIMEOUT, self.child.wait()),
            timeout(EXIT_TIMEOUT, self.stderr.buffer())
        );
        self.kill_group();
        let _ = self.child.kill().await;
        let failure = status.ok().and_then(Result::ok).filter(|status| !status.success());
        // A loop around `input()` fails when the input ends, and that stack trace would only mislead.
        if failure.is_none() {
            self.stderr.print_buffered();
        }
        failure.map(|status| Crash { status, error_line: self.stderr.error_line() })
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
