//! Helpers for reading JSON that a person has typed.

use serde_json::Value;

/// Someone's text, made fit to stand in an error message: short, quoted and without controls.
pub(crate) fn quote(text: &str) -> String {
    const SHOWN: usize = 24;
    let visible = |character| if crate::name::is_unsafe_to_show(character) { '\u{FFFD}' } else { character };
    let start: String = text.chars().take(SHOWN).map(visible).collect();
    let rest = if text.chars().nth(SHOWN).is_some() { "…" } else { "" };
    format!("\"{start}{rest}\"")
}

/// A whole number, which people and spreadsheets also write as `2.0` or `"2"`.
pub(crate) fn whole_number(json: &Value) -> Option<u64> {
    let with_point =
        || json.as_f64().filter(|&number| number == number as u64 as f64).map(|number| number as u64);
    json.as_u64().or_else(with_point).or_else(|| json.as_str()?.trim().parse().ok())
}
