//! Copying text for the player to paste elsewhere.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, HtmlElement, HtmlInputElement};

use super::environment::has_feature;

/// Copies the text of an `<input>` or a `<textarea>`, and says whether that worked. If not, it is left selected.
pub async fn copy_field(field: Option<HtmlElement>) -> bool {
    // The two have the same `value` and `select`.
    let Some(field) = field.map(JsCast::unchecked_into::<HtmlInputElement>) else { return false };
    let navigator = window().navigator();
    if has_feature(&navigator, "clipboard")
        && JsFuture::from(navigator.clipboard().write_text(&field.value())).await.is_ok()
    {
        return true;
    }
    // Plain HTTP has no clipboard API, only this older way.
    let _ = field.focus();
    field.select();
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}
