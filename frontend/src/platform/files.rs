//! Files that go to the user's disk, and come from it.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileReader, HtmlAnchorElement, Url};

/// Downloads `json` under a file name made from `title`.
pub fn download_json(title: &str, json: &str) -> Result<(), JsValue> {
    download(&format!("{}.json", file_stem(title)), "application/json", json)
}

pub fn download(file_name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(file_name);
    link.click();
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}

/// Keeps letters of any script, and drops the punctuation that file systems give a meaning.
fn file_stem(title: &str) -> String {
    let words = title.split(|character: char| character.is_ascii() && !character.is_ascii_alphanumeric());
    let stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    if stem.is_empty() { "tic".to_owned() } else { stem }
}

/// Up to `limit` bytes from the start of the file.
pub async fn read(file: &File, limit: usize) -> Result<Vec<u8>, JsValue> {
    let start = file.slice_with_f64_and_f64(0.0, limit as f64)?;
    Ok(Uint8Array::new(&JsFuture::from(start.array_buffer()).await?).to_vec())
}

/// The same as text: UTF-8, or UTF-16 with a byte-order mark. Malformed bytes become U+FFFD.
pub async fn read_text(file: &File, limit: usize) -> Result<String, JsValue> {
    let reader = FileReader::new()?;
    let loaded = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(&file.slice_with_f64_and_f64(0.0, limit as f64)?)?;
    JsFuture::from(loaded).await?;
    reader.result()?.as_string().ok_or_else(|| reader.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_name_keeps_letters_of_any_script_and_no_punctuation() {
        for (title, stem) in [("Ann v Bob", "Ann-v-Bob"), ("../Größe: 🦀?", "Größe-🦀"), ("<>", "tic")]
        {
            assert_eq!(file_stem(title), stem);
        }
    }
}
