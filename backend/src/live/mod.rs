//! Carries the newest state of a topic to everyone who follows it, on this node and on others.
//!
//! A [`Broadcast`] lists the open topics of one kind, such as games. A [`Channel`] is a handle to one of them, and a
//! [`Subscription`] follows a channel and counts in its audience. Nothing here knows what a state means.
//!
//! To add a kind, give it a variant of `Topic`, implement [`Versioned`], announce its commits in the store, and add
//! its `Broadcast` to `server/cluster.rs`.

mod backlog;
mod channel;
mod registry;
mod relay;
mod subscription;
#[cfg(test)]
mod tests;

pub use self::{
    channel::{Channel, Versioned},
    registry::Broadcast,
    subscription::Subscription,
};
