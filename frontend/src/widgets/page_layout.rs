use leptos::prelude::*;

use super::{back_buttons::MenuButton, language_choice::LanguageChoice, title::set_title};
use crate::{i18n::Message, platform::focus::use_focus};

/// A screen that is not a game: a way back, a heading, and its content.
#[component]
pub fn PageLayout(
    title: Message,
    /// What stands in the bar, beside Menu.
    #[prop(optional, into)]
    tools: ViewFn,
    /// Whether its content has the list of languages, so that the bar needs none.
    #[prop(optional)]
    has_languages: bool,
    children: Children,
) -> impl IntoView {
    set_title(Some(title.clone()));
    use_focus().restore();
    view! {
        <main class="page">
            <div class="bar">
                <MenuButton />
                {tools.run()}
                {(!has_languages).then(LanguageChoice)}
            </div>
            <h1 tabindex="-1" data-home>{title}</h1>
            {children()}
        </main>
    }
}
