//! A card as it is shown and printed.

use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use super::qr_code::QrCode;
use crate::{
    i18n::{self, Argument, Message, t},
    platform,
};

#[component]
pub fn PrintedCard(
    card: String,
    title: Message,
    #[prop(optional_no_strip)] subtitle: Option<Message>,
) -> impl IntoView {
    let home = platform::base_url();
    let address = home.split_once("://").map_or(home.as_str(), |(_, address)| address).trim_end_matches('/');
    view! {
        <figure class="guest-card">
            <QrCode text=card_url(&card) />
            <figcaption>
                <b>{title}</b>
                {subtitle.map(Message::view)}
                <span class="card-code" translate="no" dir="ltr">{i18n::grouped_code(&card)}</span>
                <small>{t!(card_instructions, address = Argument::Code(address.to_owned()))}</small>
            </figcaption>
        </figure>
    }
}

/// The card stands after the `#`, so that no server or proxy sees it.
pub fn card_url(card: &str) -> String {
    format!("{}{}#{card}", platform::base_url(), Route::Devices.to_path())
}
