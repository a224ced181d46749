//! What a bot logs.

use std::collections::VecDeque;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::i18n::t;

const MAX_LINES: usize = 200;
/// A check can log thousands of lines a second, so they are drawn in batches.
const BATCH_MS: u32 = 100;

#[derive(Clone, Copy)]
pub struct Console {
    lines: StoredValue<VecDeque<String>>,
    shown: RwSignal<String>,
    is_batching: StoredValue<bool>,
}

impl Console {
    pub fn new() -> Self {
        Self {
            lines: StoredValue::default(),
            shown: RwSignal::default(),
            is_batching: StoredValue::new(false),
        }
    }

    pub fn clear(self) {
        self.lines.write_value().clear();
        self.show();
    }

    pub fn print(self, line: String) {
        self.lines.update_value(|lines| {
            lines.push_back(line);
            lines.drain(..lines.len().saturating_sub(MAX_LINES));
        });
        if self.is_batching.try_get_value() == Some(false) {
            self.is_batching.set_value(true);
            Timeout::new(BATCH_MS, move || self.show()).forget();
        }
    }

    fn show(self) {
        if let Some(text) = self.lines.try_update_value(|lines| lines.make_contiguous().join("\n")) {
            self.is_batching.set_value(false);
            self.shown.set(text);
        }
    }
}

#[component]
pub fn ConsolePanel(console: Console) -> impl IntoView {
    let is_empty = move || console.shown.read().is_empty();
    view! {
        <section class="console" aria-label=t!(bot_console) tabindex="0">
            <pre translate="no">{move || console.shown.get()}</pre>
            <p hidden=move || !is_empty()>{t!(bot_console_is_empty)}</p>
        </section>
    }
}
