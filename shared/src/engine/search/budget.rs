use std::time::Duration;

/// Reading a clock costs more than a step, above all in a browser.
const STEPS_PER_CLOCK_READ: u64 = 64;
const STEPS_PER_SECOND: f64 = 2e6;

/// How much a search may think. Solving a small grid always runs to its end, whatever the budget.
pub struct Budget<'a> {
    limit: Limit<'a>,
    steps: u64,
    /// The share of the limit that is gone, and the share at which the current stage must stop.
    spent: f64,
    stop_at: f64,
}

enum Limit<'a> {
    Steps(u64),
    Time(Duration, &'a dyn Fn() -> Duration),
}

impl<'a> Budget<'a> {
    /// Until `elapsed`, the caller's clock, reaches `limit`.
    pub fn of_time(limit: Duration, elapsed: &'a dyn Fn() -> Duration) -> Self {
        Self { limit: Limit::Time(limit, elapsed), steps: 0, spent: 0.0, stop_at: 1.0 }
    }

    /// A number of steps, which gives the same result on any machine.
    pub fn of_steps(limit: u64) -> Self {
        Self { limit: Limit::Steps(limit), steps: 0, spent: 0.0, stop_at: 1.0 }
    }

    /// The steps taken so far: the positions that were looked at.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Roughly how many steps it allows.
    pub(crate) fn expected_steps(&self) -> u64 {
        match self.limit {
            Limit::Steps(limit) => limit,
            Limit::Time(limit, _) => (limit.as_secs_f64() * STEPS_PER_SECOND) as u64,
        }
    }

    /// Counts a step, and says whether it may be taken.
    pub(crate) fn step(&mut self) -> bool {
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_PER_CLOCK_READ) {
            self.spent = match self.limit {
                Limit::Steps(limit) => self.steps as f64 / limit as f64,
                Limit::Time(limit, elapsed) => elapsed().as_secs_f64() / limit.as_secs_f64(),
            };
        }
        self.has_some_left()
    }

    /// Counts the steps of a search that had to run to its end.
    pub(crate) fn add_steps(&mut self, steps: u64) {
        self.steps += steps;
    }

    pub(crate) fn has_some_left(&self) -> bool {
        self.spent < self.stop_at
    }

    /// Runs a stage of a search on a share of what is left. What it does not use is kept.
    pub(crate) fn share<T>(&mut self, share: f64, stage: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.stop_at;
        self.stop_at = self.spent + (whole - self.spent) * share;
        let result = stage(self);
        self.stop_at = whole;
        result
    }
}
