//! Starts the bot's program, and sees to it that nothing of it is left running.

use std::{
    ffi::OsString,
    io::{self, Write},
    process::{ExitStatus, Stdio},
    time::Duration,
};

use indicatif::ProgressBar;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, BufReader},
    process::{Child, ChildStderr, Command},
    task::JoinHandle,
    time::{sleep, timeout},
};

use super::{
    dialogue::Dialogue,
    fault::{Fault, Trouble},
};

/// How long a program gets to end by itself once its input has, as to save what it has learnt.
const TIME_TO_END: Duration = Duration::from_secs(1);
/// How long what a program has printed may take to arrive.
const TIME_TO_DRAIN: Duration = Duration::from_millis(200);
const LONGEST_RELAYED_LINE: u64 = 64 << 10;

/// Dropping it kills the program, and on Unix all that the program has started.
pub struct Process {
    child: Child,
    #[cfg(unix)]
    group: Option<rustix::process::Pid>,
    relay: Option<JoinHandle<()>>,
}

impl Process {
    /// The program's standard error passes through, above the `bar` if that is shown.
    pub fn start(
        command: &[OsString],
        limit: Duration,
        bar: &ProgressBar,
    ) -> Result<(Self, Dialogue), Fault> {
        let (program, arguments) = (command.first().cloned().unwrap_or_default(), command.iter().skip(1));
        let not_started = |cause| Fault::from(Trouble::NotStarted { program: program.clone(), cause });
        let mut launch = Command::new(&program);
        launch.args(arguments).env("PYTHONUNBUFFERED", "1").kill_on_drop(true);
        launch.stdin(Stdio::piped()).stdout(Stdio::piped());
        launch.stderr(if bar.is_hidden() { Stdio::inherit() } else { Stdio::piped() });
        // A group can be killed whole. It also keeps Ctrl-C, and so a stack trace, from the program.
        #[cfg(unix)]
        launch.process_group(0);
        let mut child = launch.spawn().map_err(not_started)?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (input, output) = pipes.ok_or_else(|| not_started(io::ErrorKind::BrokenPipe.into()))?;
        let process = Self {
            #[cfg(unix)]
            group: child.id().and_then(|id| rustix::process::Pid::from_raw(id.try_into().ok()?)),
            relay: child.stderr.take().map(|errors| tokio::spawn(relay(errors, bar.clone()))),
            child,
        };
        Ok((process, Dialogue::new(input, output, limit)))
    }

    /// Waits until the program ends by itself. What it printed last is given time to be read, as it may say more.
    pub async fn early_end(&mut self) -> Fault {
        let _ = self.child.wait().await;
        sleep(TIME_TO_DRAIN).await;
        Trouble::Ended { answers: None, status: None }.into()
    }

    /// Call it once the dialogue is dropped. Gives the program's status, unless it had to be killed.
    pub async fn end(mut self) -> Option<ExitStatus> {
        let status = timeout(TIME_TO_END, self.child.wait()).await.ok().and_then(Result::ok);
        self.kill_group();
        let _ = self.child.kill().await;
        if let Some(relay) = self.relay.take() {
            let _ = timeout(TIME_TO_DRAIN, relay).await;
        }
        status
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

async fn relay(errors: ChildStderr, bar: ProgressBar) {
    let (mut errors, mut line) = (BufReader::new(errors), Vec::new());
    while let Ok(1..) = (&mut errors).take(LONGEST_RELAYED_LINE).read_until(b'\n', &mut line).await {
        if line.last() != Some(&b'\n') {
            line.push(b'\n');
        }
        let _ = bar.suspend(|| io::stderr().write_all(&line));
        line.clear();
    }
}
