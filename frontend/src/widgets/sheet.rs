use leptos::prelude::*;
use tictactoe_shared::internal::Route;

use super::{
    button::{Button, Look},
    icon::Icon,
    title::set_title,
};
use crate::{
    browser::focus::use_focus,
    navigation::use_navigator,
    text::{Message, t},
};

/// A screen that is not a game: a way back, a heading, and its content.
#[component]
pub fn Sheet(
    title: Message,
    /// What stands in the bar, beside Menu.
    #[prop(optional, into)]
    tools: ViewFn,
    children: Children,
) -> impl IntoView {
    let navigator = use_navigator();
    set_title(Some(title.clone()));
    use_focus().restore();
    view! {
        <main class="sheet">
            <div class="bar">
                <Button look=Look::Quiet icon=Icon::MENU label=t!(menu) on_press=move || navigator.open(Route::Home) />
                {tools.run()}
            </div>
            <h1 tabindex="-1" data-home>{title}</h1>
            {children()}
        </main>
    }
}
