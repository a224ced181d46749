//! The bot that is being written. It is stored as it is typed, and every tab has the same one.

use gloo_events::EventListener;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tictactoe_shared::Rules;

use super::examples::Example;
use crate::{
    i18n::t,
    platform::{json, storage::BOT},
};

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

/// Merges two stored bots that were written apart. The earlier one's code follows the later one's, as comments.
pub fn keep_both_bots(later: &str, earlier: &str) -> String {
    let (mut merged, other) = (json::parse(later), json::parse(earlier));
    let (Some(Value::String(code)), Some(other_code)) = (merged.get_mut("code"), other["code"].as_str())
    else {
        return if later.is_empty() { earlier } else { later }.to_owned();
    };
    if !code.contains(other_code.trim()) {
        let heading = t!(bot_from_other_device).to_string();
        code.push('\n');
        code.extend(
            [heading.as_str()].into_iter().chain(other_code.lines()).flat_map(|line| ["\n// ", line]),
        );
    }
    merged.to_string()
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

#[test]
fn neither_of_two_bots_is_lost() {
    let merged = |later, earlier| json::parse(&keep_both_bots(later, earlier))["code"].take();
    assert_eq!(
        merged(r#"{"code": "new"}"#, r#"{"code": "a\nb"}"#),
        "new\n\n// Written on another device:\n// a\n// b"
    );
    assert_eq!(merged(r#"{"code": "old and new"}"#, r#"{"code": "old"}"#), "old and new");
}
