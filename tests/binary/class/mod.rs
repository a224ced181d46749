//! `/classes`.

mod deleting;
mod names;
mod pupils;
mod results;
