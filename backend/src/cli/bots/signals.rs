//! Ctrl-C, and the other ways of asking a command to end.

use std::{io, time::Duration};

use tokio::time::{Instant, timeout_at};

/// What shells report for a command that Ctrl-C has ended.
pub const EXIT_CODE: u8 = 130;

const DEBOUNCE_TIME: Duration = Duration::from_secs(1);

impl Signals {
    /// Ignores the signals of the first second, since `timeout` signals twice, and people press Ctrl-C twice.
    pub async fn next_debounced(&mut self) {
        let debounce_end = Instant::now() + DEBOUNCE_TIME;
        while timeout_at(debounce_end, self.next()).await.is_ok() {}
        self.next().await;
    }
}

/// While it lives, these signals no longer end the process.
#[cfg(unix)]
pub struct Signals(Vec<tokio::signal::unix::Signal>);

#[cfg(unix)]
impl Signals {
    pub fn listen() -> io::Result<Self> {
        use io::IsTerminal;
        use tokio::signal::unix::{SignalKind, signal};

        // Under `nohup` there is no terminal, and its closing must stay ignored.
        let hangup = io::stderr().is_terminal().then(SignalKind::hangup);
        let kinds = [SignalKind::interrupt(), SignalKind::terminate(), SignalKind::quit()];
        kinds.into_iter().chain(hangup).map(signal).collect::<io::Result<_>>().map(Self)
    }

    pub async fn next(&mut self) {
        futures_util::future::select_all(self.0.iter_mut().map(|signal| Box::pin(signal.recv()))).await;
    }
}

#[cfg(windows)]
pub struct Signals(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Signals {
    pub fn listen() -> io::Result<Self> {
        tokio::signal::windows::ctrl_c().map(Self)
    }

    pub async fn next(&mut self) {
        self.0.recv().await;
    }
}
