use leptos::prelude::*;

use crate::i18n::Message;

/// Words that change. They come as a memo, so that they are redrawn, spoken and translated only when they do.
#[component]
pub fn DynamicText(message: Memo<Option<Message>>) -> impl IntoView {
    move || message.get().map(Message::view)
}
