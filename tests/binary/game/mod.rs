//! Online games.

mod clocks;
mod deadlines;
mod fair_start;
mod generated_names;
mod lifecycle;
mod lists;
mod moves;
mod offers;
mod reactions;
mod rematch_requests;
mod socket;
mod takebacks;
