//! The pause before another try at reaching the server.

use js_sys::Math;
use leptos::prelude::{document, window};

use crate::platform::events::Events;

const FIRST_MS: u32 = 400;
const MAX_MS: u32 = 5_000;

pub struct Backoff {
    next_ms: u32,
}

impl Backoff {
    pub const fn new() -> Self {
        Self { next_ms: FIRST_MS }
    }

    /// Each pause is longer than the last, but ends as soon as the network or the player comes back.
    pub async fn pause(&mut self) {
        // Uneven, so that a restarted server does not get every page back at once.
        let pause = (f64::from(self.next_ms) * (0.5 + Math::random() / 2.0)) as u32;
        Events::of(&[(&window(), "online"), (&document(), "visibilitychange")]).next_within(pause).await;
        self.next_ms = (self.next_ms * 2).min(MAX_MS);
    }
}
