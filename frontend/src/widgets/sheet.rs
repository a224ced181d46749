use leptos::prelude::*;

use super::{title::set_title, ways_back::MenuButton};
use crate::{browser::focus::use_focus, text::Message};

/// A screen that is not a game: a way back, a heading, and its content.
#[component]
pub fn Sheet(
    title: Message,
    /// What stands in the bar, beside Menu.
    #[prop(optional, into)]
    tools: ViewFn,
    children: Children,
) -> impl IntoView {
    set_title(Some(title.clone()));
    use_focus().restore();
    view! {
        <main class="sheet">
            <div class="bar">
                <MenuButton />
                {tools.run()}
            </div>
            <h1 tabindex="-1" data-home>{title}</h1>
            {children()}
        </main>
    }
}
