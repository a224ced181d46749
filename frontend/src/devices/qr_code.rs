//! A QR code that is drawn in the page, since a card must never be in an address that is fetched.

use fast_qr::{ECL, QRBuilder};
use leptos::prelude::*;

use crate::i18n::t;

/// The blank border that a scanner needs, in modules.
const MARGIN: usize = 4;

#[component]
pub fn QrCode(text: String) -> impl IntoView {
    let code = QRBuilder::new(text).ecl(ECL::M).build().ok()?;
    let modules = (0..code.size).flat_map(|row| (0..code.size).map(move |column| (row, column)));
    let dark = modules.filter(|&(row, column)| code[row][column].value());
    let path =
        String::from_iter(dark.map(|(row, column)| format!("M{} {}h1v1h-1z", column + MARGIN, row + MARGIN)));
    let side = code.size + 2 * MARGIN;
    Some(view! {
        <svg class="qr-code" role="img" aria-label=t!(invite_qr_code) viewBox=format!("0 0 {side} {side}")>
            <path d=path />
        </svg>
    })
}
