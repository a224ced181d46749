use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use super::{icon::Icon, link::Link};
use crate::i18n::Message;

/// A panel that leads to another screen, and says what is there.
#[component]
pub fn ScreenLink(to: Route, label: Message, about: Message) -> impl IntoView {
    view! {
        <section class="panel screen-link">
            <Link to>{label}{Icon::ONWARD}</Link>
            <p>{about}</p>
        </section>
    }
}
