//! Quick match pairs the player with a stranger. A tab is in the queue only while it shows that it is.

mod place;
mod requests;

pub use self::{
    place::{give_up_other_place, give_up_place, stay_queued},
    requests::{LOOK_EVERY_MS, enter, leave, requeue, waiting_rules},
};
