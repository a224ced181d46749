use leptos::prelude::*;
use tictactoe_shared::protocol::Route;
use web_sys::MouseEvent;

use crate::navigation::{href, use_navigator};

/// A link to another screen, which can also be opened in a new tab.
#[component]
pub fn Link(to: Route, #[prop(optional)] class: &'static str, children: Children) -> impl IntoView {
    let (navigator, href) = (use_navigator(), href(&to));
    let follow = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            navigator.open(to.clone());
        }
    };
    view! { <a class=class href=href on:click=follow>{children()}</a> }
}
