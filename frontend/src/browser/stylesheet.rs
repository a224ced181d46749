use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::CssStyleSheet;

/// Adds rules that came with a part of the page, and so cost the first load nothing.
///
/// The page's policy allows no `<style>`, and a `<link>` would show the screen unstyled while it loads.
pub fn add_stylesheet(rules: &str) -> Option<()> {
    let sheet: CssStyleSheet = document().style_sheets().item(0)?.unchecked_into();
    sheet
        .insert_rule_with_index(&format!("@media all {{{rules}}}"), sheet.css_rules().ok()?.length())
        .ok()
        .map(drop)
}
