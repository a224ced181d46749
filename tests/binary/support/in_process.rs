use std::{
    sync::{Arc, Mutex, mpsc},
    thread::JoinHandle,
    time::{Duration, SystemTime},
};

use tictactoe::{Clock, ServeOptions, Timeouts};
use tokio::sync::oneshot;

/// Longer than any test, for a timeout that must not fire.
pub const NEVER: Duration = Duration::from_secs(24 * 60 * 60);

/// A clock that moves only when the test says so. It has the time of day, and a monotonic time.
#[derive(Clone)]
pub struct StoppedClock(Arc<Mutex<(SystemTime, Duration)>>);

impl StoppedClock {
    pub fn new() -> Self {
        Self::days_ago(0)
    }

    pub fn days_ago(days: u64) -> Self {
        Self(Arc::new(Mutex::new((SystemTime::now() - Duration::from_hours(24 * days), Duration::ZERO))))
    }

    pub fn advance(&self, by: Duration) {
        let (time_of_day, monotonic) = &mut *self.0.lock().unwrap();
        *time_of_day += by;
        *monotonic += by;
    }

    /// Sets the time of day, as an administrator would. No time passes.
    pub fn step(&self, seconds: i64) {
        let (time_of_day, by) = (&mut self.0.lock().unwrap().0, Duration::from_secs(seconds.unsigned_abs()));
        *time_of_day = if seconds < 0 { *time_of_day - by } else { *time_of_day + by };
    }
}

/// How a server in the test's own process differs from the binary. It has no limits unless it is given an allowance.
pub struct Setup {
    pub clock: StoppedClock,
    pub timeouts: Timeouts,
    pub trusted_proxy: Vec<ipnet::IpNet>,
    pub claim_after: u32,
    pub no_quick_match: bool,
    pub generated_names: bool,
    pub keep_days: Option<u16>,
    pub daily_allowance: Option<u32>,
    /// Whether a server takes over 2 s that pass at once for an outage, as the binary does. A restart always is one.
    pub jumps_are_outages: bool,
}

impl Setup {
    pub fn with(timeouts: Timeouts) -> Self {
        Self {
            clock: StoppedClock::new(),
            timeouts,
            trusted_proxy: Vec::new(),
            claim_after: 120,
            no_quick_match: false,
            generated_names: false,
            keep_days: None,
            daily_allowance: None,
            jumps_are_outages: false,
        }
    }
}

/// The thread that runs a server. Dropping it ends the server abruptly, as a crash would.
pub struct ServerThread {
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl ServerThread {
    /// Also returns the server's address.
    pub fn start(database: &str, setup: &Setup) -> (Self, String) {
        let options = ServeOptions {
            listen: "127.0.0.1:0".parse().unwrap(),
            database: Some(database.into()),
            public_url: None,
            trusted_proxy: setup.trusted_proxy.clone(),
            metrics_from: Vec::new(),
            no_rate_limits: setup.daily_allowance.is_none(),
            daily_allowance: setup.daily_allowance.unwrap_or_default(),
            claim_after: setup.claim_after,
            no_quick_match: setup.no_quick_match,
            generated_names: setup.generated_names,
            keep_days: setup.keep_days,
            log_level: "off".parse().unwrap(),
        };
        let (time, mut timeouts) = (setup.clock.0.clone(), setup.timeouts);
        if !setup.jumps_are_outages {
            timeouts.outage_threshold = Duration::MAX;
        }
        let clock = Clock::new(move || *time.lock().unwrap());
        let ((tell_address, address), (crash, crashed)) = (mpsc::channel(), oneshot::channel());
        let serve = async move || {
            let server = tictactoe::Server::open(&options, clock, timeouts).await.unwrap();
            tell_address.send(server.address().to_string()).unwrap();
            tokio::select! {
                outcome = server.run_until(std::future::pending()) => outcome.unwrap(),
                _ = crashed => {}
            }
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let thread = std::thread::spawn(move || runtime.block_on(serve()));
        (Self { running: Some((crash, thread)) }, address.recv().expect("the server starts"))
    }
}

impl Drop for ServerThread {
    fn drop(&mut self) {
        if let Some((crash, thread)) = self.running.take() {
            drop(crash);
            assert!(thread.join().is_ok() || std::thread::panicking(), "the server panicked");
        }
    }
}
