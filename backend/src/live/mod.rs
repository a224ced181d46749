//! Carries the newest state of a topic to everyone who follows it, on this node and on others.
//!
//! A [`Broadcast`] lists the open topics of one kind, such as games. A [`Channel`] is a hold on one of them,
//! and a [`Subscription`] is a socket's stay on a channel. Nothing here knows what a state means.
//!
//! To add a kind, give it a variant of `Topic`, implement [`Versioned`], announce its commits in the store,
//! and add its `Broadcast` to `nodes.rs`.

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
