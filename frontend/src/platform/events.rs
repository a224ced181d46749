//! Browser events that can be awaited.

use futures::{
    StreamExt,
    channel::mpsc::{self, UnboundedReceiver},
};
use gloo_events::EventListener;
use web_sys::{Event, EventTarget};

use super::time::with_timeout;

/// Listens until it is dropped.
pub struct Events {
    receiver: UnboundedReceiver<Event>,
    _listeners: Vec<EventListener>,
}

impl Events {
    pub fn of(sources: &[(&EventTarget, &'static str)]) -> Self {
        let (sender, receiver) = mpsc::unbounded();
        let listen = |&(target, name): &(&EventTarget, &'static str)| {
            let sender = sender.clone();
            EventListener::new(target, name, move |event| drop(sender.unbounded_send(event.clone())))
        };
        Self { receiver, _listeners: sources.iter().map(listen).collect() }
    }

    pub async fn next(&mut self) -> Option<Event> {
        self.receiver.next().await
    }

    pub async fn next_within(&mut self, milliseconds: u32) -> Option<Event> {
        with_timeout(milliseconds, self.receiver.next()).await?
    }
}
