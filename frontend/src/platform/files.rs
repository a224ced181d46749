//! Files that go to the user's disk, and come from it.

use encoding_rs::Encoding;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use tictactoe_shared::EncodingError;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, TextDecoder, TextDecoderOptions, Url};

/// Downloads `json` under a file name made from `title`.
pub fn download_json(title: &str, json: &str) -> Result<(), JsValue> {
    download(&format!("{}.json", file_stem(title)), "application/json", json)
}

pub fn download(file_name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    download_blob(file_name, &Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?)
}

pub fn download_blob(file_name: &str, blob: &Blob) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(blob)?;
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

/// As `tictactoe_shared::decode_text`, but with the browser's decoder, which the page need not download.
pub fn decode_text(bytes: &[u8]) -> Result<String, EncodingError> {
    let encoding = Encoding::for_bom(bytes).map_or("utf-8", |(encoding, _)| encoding.name());
    let options = TextDecoderOptions::new();
    options.set_fatal(true);
    let decoder = TextDecoder::new_with_label_and_options(encoding, &options);
    decoder.and_then(|decoder| decoder.decode_with_u8_array(bytes)).map_err(|_| EncodingError)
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
