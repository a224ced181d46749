//! The bot that is being written. It is stored as it is typed, and every tab has the same one.

use gloo_events::EventListener;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use tictactoe_shared::Rules;

use super::examples::Example;
use crate::platform::{json, storage::BOT};

#[derive(Clone, Copy)]
pub struct BotDraft {
    pub code: RwSignal<String>,
    /// As typed.
    pub name: RwSignal<String>,
    pub rules: RwSignal<Rules>,
}

#[derive(Clone, PartialEq, Serialize)]
struct StoredDraft {
    code: String,
    name: String,
    rules: Rules,
}

impl StoredDraft {
    /// Field by field, so that rules from a later version do not cost the code.
    fn read() -> Self {
        let stored = json::parse(&BOT.get().unwrap_or_default());
        Self {
            code: stored["code"].as_str().unwrap_or(Example::Random.code()).to_owned(),
            name: stored["name"].as_str().unwrap_or_default().to_owned(),
            rules: Rules::deserialize(&stored["rules"]).unwrap_or(Rules::CLASSIC),
        }
    }
}

impl BotDraft {
    pub fn load() -> Self {
        let stored = StoredDraft::read();
        let StoredDraft { code, name, rules } = stored.clone();
        let draft =
            Self { code: RwSignal::new(code), name: RwSignal::new(name), rules: RwSignal::new(rules) };
        // What this tab last read or wrote. Writing another tab's change back could undo its next one.
        let known = StoredValue::new(stored);
        Effect::new(move || {
            let now =
                StoredDraft { code: draft.code.get(), name: draft.name.get(), rules: draft.rules.get() };
            if now != *known.read_value() {
                BOT.set(&json::write(&now));
                known.set_value(now);
            }
        });
        StoredValue::new_local(EventListener::new(&window(), "storage", move |_| {
            let latest = StoredDraft::read();
            if BOT.get().is_some() && latest != *known.read_value() {
                known.set_value(latest.clone());
                draft.code.set(latest.code);
                draft.name.set(latest.name);
                draft.rules.set(latest.rules);
            }
        }));
        draft
    }
}
