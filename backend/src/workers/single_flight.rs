//! Lets concurrent callers share one call, where each making their own would only slow the others.

use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use tokio::sync::Mutex;

pub struct SingleFlight<T, E> {
    /// Whoever holds this lock makes the next call.
    last_outcome: Mutex<Option<Result<T, E>>>,
    calls_ended: AtomicU64,
}

impl<T: Clone, E: Clone> SingleFlight<T, E> {
    pub fn new() -> Self {
        Self { last_outcome: Mutex::new(None), calls_ended: AtomicU64::new(0) }
    }

    /// Returns the answer of a call that began after this was asked, making `call` only if nobody else has.
    ///
    /// A failure is shared at once, so that nobody waits out two timeouts.
    pub async fn run(&self, call: impl Future<Output = Result<T, E>>) -> Result<T, E> {
        let ended_before = self.calls_ended.load(SeqCst);
        let mut last_outcome = self.last_outcome.lock().await;
        match (&*last_outcome, self.calls_ended.load(SeqCst) - ended_before) {
            (Some(Err(failure)), 1..) => Err(failure.clone()),
            // The first to end may have been under way already, with an answer that is out of date.
            (Some(Ok(answer)), 2..) => Ok(answer.clone()),
            _ => {
                let outcome = call.await;
                *last_outcome = Some(outcome.clone());
                self.calls_ended.fetch_add(1, SeqCst);
                outcome
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::future::pending;

    use futures_util::{FutureExt, future::join_all};
    use tokio::task::yield_now;

    use super::*;

    type Outcome = Result<u32, u32>;

    /// What each caller gets, when the later ones arrive while the first is calling.
    async fn outcomes_for(flight: &SingleFlight<u32, u32>, own_outcomes: &[Outcome]) -> Vec<Outcome> {
        join_all(own_outcomes.iter().map(|&outcome| flight.run(yield_now().map(move |()| outcome)))).await
    }

    #[tokio::test]
    async fn those_who_arrive_during_a_call_share_the_next() {
        let flight = SingleFlight::new();
        assert_eq!(outcomes_for(&flight, &[Ok(1), Ok(2), Ok(3), Ok(4)]).await, [Ok(1), Ok(2), Ok(2), Ok(2)]);
        assert_eq!(outcomes_for(&flight, &[Ok(5)]).await, [Ok(5)]);
    }

    #[tokio::test]
    async fn a_failure_goes_to_all_who_wait_and_to_nobody_later() {
        let flight = SingleFlight::new();
        assert_eq!(outcomes_for(&flight, &[Err(1), Ok(2), Ok(3)]).await, [Err(1); 3]);
        assert_eq!(outcomes_for(&flight, &[Ok(4)]).await, [Ok(4)]);
    }

    #[tokio::test]
    async fn a_caller_who_hangs_up_leaves_the_call_to_the_next() {
        let flight = SingleFlight::<u32, u32>::new();
        let (mut first, mut second) = (flight.run(pending()).boxed(), flight.run(async { Ok(2) }).boxed());
        assert_eq!([(&mut first).now_or_never(), (&mut second).now_or_never()], [None, None]);
        drop(first);
        assert_eq!(second.await, Ok(2));
    }
}
