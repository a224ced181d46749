//! Work in the background, which can be cancelled.

use futures::future::{AbortHandle, abortable};
use leptos::{prelude::*, task::spawn_local};

/// Runs one future at a time, and drops it when the component that made the task is gone.
#[derive(Clone, Copy)]
pub struct CancellableTask(StoredValue<Option<Running>>);

struct Running(AbortHandle);

impl CancellableTask {
    pub fn new() -> Self {
        Self(StoredValue::new(None))
    }

    pub fn replace(self, work: impl Future<Output = ()> + 'static) {
        let (work, handle) = abortable(work);
        self.0.set_value(Some(Running(handle)));
        spawn_local(async move { _ = work.await });
    }

    pub fn cancel(self) {
        self.0.set_value(None);
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.abort();
    }
}
