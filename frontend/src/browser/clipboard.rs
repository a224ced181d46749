use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, HtmlInputElement};

use super::platform::has;

/// Copies a field's text, and says truthfully whether that worked. If not, the text is left selected.
pub async fn copy(field: &HtmlInputElement) -> bool {
    let navigator = window().navigator();
    if has(&navigator, "clipboard")
        && JsFuture::from(navigator.clipboard().write_text(&field.value())).await.is_ok()
    {
        return true;
    }
    // Plain HTTP has no clipboard API, only this older way.
    let _ = field.focus();
    field.select();
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}
