//! A few threads of low priority, which take their searches from one queue.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, Weak},
    thread,
    time::{Duration, Instant},
};

use tokio::sync::oneshot;

use super::queue::{Abandonable, SearchQueue};
use crate::error::{Error, Result};

/// Dropping it ends its threads, each once its search is over.
pub struct ThreadPool(Arc<SharedQueue>);

struct SharedQueue {
    /// `None` once the pool is closed.
    queue: Mutex<Option<SearchQueue<SearchJob>>>,
    changed: Condvar,
}

struct SearchJob {
    caller: Weak<()>,
    run: Box<dyn FnOnce(Duration) + Send>,
}

impl Abandonable for SearchJob {
    fn is_abandoned(&self) -> bool {
        self.caller.strong_count() == 0
    }
}

impl ThreadPool {
    /// A pool for which the system has no threads to spare refuses every search.
    pub fn start(name: &str, threads: usize) -> Self {
        let pool = Self(Arc::new(SharedQueue {
            queue: Mutex::new(Some(SearchQueue::new(threads))),
            changed: Condvar::new(),
        }));
        for _ in 0..threads {
            let shared = pool.0.clone();
            if let Err(cause) = thread::Builder::new().name(name.to_owned()).spawn(move || shared.work()) {
                tracing::error!(cause = cause.to_string(), pool = name, "cannot start a thread to search on");
                pool.close();
            }
        }
        pool
    }

    /// Waits for a thread, and runs `search` with the time that it may take.
    pub async fn run<T: Send + 'static>(
        &self,
        search: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> Result<T> {
        let (sender, answer) = oneshot::channel();
        // A caller that hangs up drops this future, and so this `Arc`, which marks the job as abandoned.
        let caller = Arc::new(());
        // A panic is caught so that it costs one answer, and not the pool's thread.
        let run = Box::new(move |time| _ = sender.send(catch_unwind(AssertUnwindSafe(|| search(time)))));
        self.0.push(SearchJob { caller: Arc::downgrade(&caller), run });
        match answer.await {
            Ok(outcome) => outcome.map_err(|_| Error::internal("a search panicked")),
            Err(_) => {
                Err(Error::unavailable("the server is busy with other searches; try again in a moment"))
            }
        }
    }

    fn close(&self) {
        *self.0.lock() = None;
        self.0.changed.notify_all();
    }
}

impl Drop for ThreadPool {
    fn drop(&mut self) {
        self.close();
    }
}

impl SharedQueue {
    fn lock(&self) -> MutexGuard<'_, Option<SearchQueue<SearchJob>>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn push(&self, search: SearchJob) {
        if let Some(queue) = self.lock().as_mut() {
            queue.push(search, Instant::now());
        }
        self.changed.notify_one();
    }

    fn work(&self) {
        lower_this_thread();
        while let Some((search, time)) = self.next_job() {
            (search.run)(time);
        }
    }

    /// Waits until there is a search to run. `None` once the pool is closed.
    fn next_job(&self) -> Option<(SearchJob, Duration)> {
        let mut queue = self.lock();
        loop {
            if let Some(job) = queue.as_mut()?.pop(Instant::now()) {
                return Some(job);
            }
            queue = self.changed.wait(queue).unwrap_or_else(PoisonError::into_inner);
        }
    }
}

#[cfg(target_os = "linux")]
fn lower_this_thread() {
    // This lets moves go first. Much more would starve searches on a machine that has other work too.
    const NICENESS: i32 = 5;
    if let Err(cause) = rustix::process::nice(NICENESS) {
        tracing::info!(cause = cause.to_string(), "searches keep the usual priority");
    }
}

/// Elsewhere `nice` would lower the whole process.
#[cfg(not(target_os = "linux"))]
fn lower_this_thread() {}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;
    use tictactoe_shared::protocol::ErrorCode;

    use super::*;

    #[tokio::test]
    async fn a_search_whose_caller_has_gone_never_runs() {
        let pool = ThreadPool::start("test", 1);
        let (release, released) = mpsc::channel();
        let mut holding_the_thread = Box::pin(pool.run(move |_| released.recv()));
        assert!((&mut holding_the_thread).now_or_never().is_none());

        let (report, reports) = mpsc::channel();
        assert!(pool.run(move |_| report.send("it ran")).now_or_never().is_none());
        release.send(()).unwrap();
        assert_eq!(pool.run(|_| "the next").await.unwrap(), "the next");
        assert_eq!(reports.try_recv(), Err(mpsc::TryRecvError::Disconnected));
    }

    #[tokio::test]
    async fn a_pool_outlives_a_search_that_panics() {
        let pool = ThreadPool::start("test", 1);
        assert_eq!(pool.run::<()>(|_| panic!("a fault")).await.unwrap_err().code(), ErrorCode::Internal);
        assert_eq!(pool.run(|_| "the next").await.unwrap(), "the next");
    }

    #[tokio::test]
    async fn a_refused_search_is_told_to_try_again() {
        let pool = ThreadPool::start("test", 1);
        pool.close();
        let refusal = pool.run(|_| ()).await.unwrap_err();
        assert_eq!(
            (refusal.code(), refusal.retry_after),
            (ErrorCode::Unavailable, Some(Duration::from_secs(1)))
        );
    }
}
