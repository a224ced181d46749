//! Runs long work, other than a search, away from the thread that serves connections.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::error::{Error, Result};

/// Takes jobs in the order of their arrival. Its clones share one queue.
#[derive(Clone)]
pub struct Offload(Arc<Semaphore>);

impl Offload {
    /// A flood of jobs in one queue then takes one core at most.
    pub const THREADS: usize = 1;

    pub fn new() -> Self {
        Self(Arc::new(Semaphore::new(Self::THREADS)))
    }

    pub async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let permit = self.0.clone().acquire_owned().await.map_err(Error::internal)?;
        let working = tokio::task::spawn_blocking(move || {
            // The job holds the permit, since it goes on even if its caller hangs up.
            let _permit = permit;
            job()
        });
        working.await.map_err(Error::internal)
    }
}

#[tokio::test]
async fn jobs_run_on_another_thread_one_at_a_time_and_in_order() {
    let (offload, events) = (Offload::new(), Arc::new(std::sync::Mutex::new(Vec::new())));
    let jobs = (0..20).map(|number| {
        let events = events.clone();
        offload.run(move || {
            events.lock().unwrap().push(2 * number);
            std::thread::yield_now();
            events.lock().unwrap().push(2 * number + 1);
            std::thread::current().id()
        })
    });
    for thread in futures_util::future::join_all(jobs).await {
        assert_ne!(thread.unwrap(), std::thread::current().id());
    }
    assert_eq!(*events.lock().unwrap(), Vec::from_iter(0..40));
}
