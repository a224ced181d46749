use leptos::prelude::*;

use super::icon::Icon;

/// Marks the computer. It is drawn, so no name can imitate it.
#[component]
pub fn ComputerBadge() -> impl IntoView {
    view! { <span class="computer-badge">{Icon::COMPUTER}</span> }
}
