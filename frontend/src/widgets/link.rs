use leptos::prelude::*;
use tictactoe_shared::protocol::Route;
use web_sys::MouseEvent;

use crate::navigation::{href_at, use_navigator};

/// A link to another screen, which can also be opened in a new tab.
#[component]
pub fn Link(
    to: Route,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] fragment: String,
    children: Children,
) -> impl IntoView {
    let (navigator, href) = (use_navigator(), href_at(&to, &fragment));
    let follow = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            navigator.open_at(to.clone(), &fragment);
        }
    };
    view! { <a class=class href=href on:click=follow>{children()}</a> }
}
