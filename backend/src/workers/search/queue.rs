//! Decides which search runs next, and for how long. It reads no clock and knows no threads.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

/// Leaves room within a second for the commit and the answer.
pub const MAX_SEARCH_TIME: Duration = Duration::from_millis(900);
/// However long the queue is, a search gets enough time to look at every square.
const MIN_SEARCH_TIME: Duration = Duration::from_millis(2);
/// Searches are shortened so that each ends within this time of its arrival.
const ANSWER_WITHIN: Duration = Duration::from_secs(3);
/// Exact searches cannot be shortened, so a queue can fall behind. It then refuses those that have
/// waited this long, while the page, which gives up after 10 s, is still listening.
pub const MAX_WAIT: Duration = Duration::from_secs(7);
/// About as many as one thread can start within the longest wait.
const MAX_WAITING_PER_THREAD: usize = 3_000;

pub trait Abandonable {
    /// Whether its caller has gone.
    fn is_abandoned(&self) -> bool;
}

/// Jobs in their order of arrival. It refuses a job by dropping it.
pub struct SearchQueue<J> {
    waiting: VecDeque<(Instant, J)>,
    threads: usize,
}

impl<J: Abandonable> SearchQueue<J> {
    pub fn new(threads: usize) -> Self {
        Self { waiting: VecDeque::new(), threads }
    }

    pub fn push(&mut self, job: J, now: Instant) {
        if self.waiting.len() < self.threads * MAX_WAITING_PER_THREAD {
            self.waiting.push_back((now, job));
        }
    }

    /// The next job, and how long it may search.
    pub fn pop(&mut self, now: Instant) -> Option<(J, Duration)> {
        self.waiting.retain(|(arrival, job)| now < *arrival + MAX_WAIT && !job.is_abandoned());
        let time = self.even_share(now)?.clamp(MIN_SEARCH_TIME, MAX_SEARCH_TIME);
        self.waiting.pop_front().map(|(_, job)| (job, time))
    }

    /// The longest time that every waiting job could take, with each still ending on time.
    fn even_share(&self, now: Instant) -> Option<Duration> {
        let share = |(ahead, (arrival, _)): (usize, &(Instant, J))| {
            let turns = 1 + ahead / self.threads;
            (*arrival + ANSWER_WITHIN).saturating_duration_since(now) / turns as u32
        };
        self.waiting.iter().enumerate().map(share).min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct TestJob {
        number: usize,
        has_left: bool,
    }

    impl Abandonable for TestJob {
        fn is_abandoned(&self) -> bool {
            self.has_left
        }
    }

    fn queue_of(guests: usize, threads: usize, now: Instant) -> SearchQueue<TestJob> {
        let mut queue = SearchQueue::new(threads);
        (0..guests).for_each(|number| queue.push(TestJob { number, has_left: false }, now));
        queue
    }

    #[test]
    fn searches_get_shorter_as_the_queue_grows() {
        let now = Instant::now();
        let milliseconds = |guests, threads| queue_of(guests, threads, now).pop(now).unwrap().1.as_millis();
        assert_eq!(
            [1, 3, 4, 40, 400, 2_000].map(|guests| milliseconds(guests, 1)),
            [900, 900, 750, 75, 7, 2]
        );
        assert_eq!(milliseconds(40, 4), 300);
    }

    #[test]
    fn guests_who_keep_moving_are_answered_in_order_and_on_time() {
        for guests in [1, 40, 400] {
            let mut now = Instant::now();
            let (mut queue, mut asked_at) = (queue_of(guests, 1, now), vec![now; guests]);
            for expected in (0..guests).cycle().take(3 * guests) {
                let (guest, time) = queue.pop(now).unwrap();
                now += time;
                assert_eq!(guest.number, expected);
                assert!(now - asked_at[expected] <= ANSWER_WITHIN);
                assert!(time >= MAX_SEARCH_TIME.min(ANSWER_WITHIN / guests as u32) / 2, "{time:?}");
                asked_at[expected] = now;
                queue.push(guest, now);
            }
        }
    }

    #[test]
    fn a_guest_who_has_left_takes_no_turn_and_shortens_no_search() {
        let now = Instant::now();
        let mut queue = SearchQueue::new(1);
        (0..40).for_each(|number| queue.push(TestJob { number, has_left: number != 20 }, now));
        let (guest, time) = queue.pop(now).unwrap();
        assert_eq!((guest.number, time), (20, MAX_SEARCH_TIME));
        assert!(queue.pop(now).is_none());
    }

    #[test]
    fn a_late_job_is_shortened_and_an_expired_one_is_refused() {
        let start = Instant::now();
        let mut queue = queue_of(2, 1, start);
        assert_eq!(queue.pop(start + ANSWER_WITHIN).unwrap().1, MIN_SEARCH_TIME);
        assert!(queue.pop(start + MAX_WAIT).is_none());
    }

    #[test]
    fn a_full_queue_refuses_the_newest() {
        let queue = queue_of(MAX_WAITING_PER_THREAD + 1, 1, Instant::now());
        assert!(queue.waiting.iter().map(|(_, guest)| guest.number).eq(0..MAX_WAITING_PER_THREAD));
    }
}
