use std::sync::Once;

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::CssStyleSheet;

/// Rules that come with a part of the page, and so cost the first load nothing.
pub struct Stylesheet {
    rules: &'static str,
    added: Once,
}

impl Stylesheet {
    pub const fn new(rules: &'static str) -> Self {
        Self { rules, added: Once::new() }
    }

    /// The page's policy allows no `<style>`, and a `<link>` would show the screen unstyled while it loads.
    pub fn add(&self) {
        self.added.call_once(|| _ = append(self.rules));
    }
}

fn append(rules: &str) -> Option<u32> {
    let sheet: CssStyleSheet = document().style_sheets().item(0)?.unchecked_into();
    sheet.insert_rule_with_index(&format!("@media all {{{rules}}}"), sheet.css_rules().ok()?.length()).ok()
}
