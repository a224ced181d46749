use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlDocument;

use super::environment::has_feature;

/// Copies a field's text, and says truthfully whether that worked. If not, the text is left selected.
pub async fn copy(text: &str, select_field: impl FnOnce()) -> bool {
    let navigator = window().navigator();
    if has_feature(&navigator, "clipboard")
        && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok()
    {
        return true;
    }
    // Plain HTTP has no clipboard API, only this older way.
    select_field();
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}
