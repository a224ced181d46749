//! What an address shows when it leads to nothing that this page can show.

use leptos::prelude::*;

use crate::{
    browser,
    text::{Message, t},
    widgets::{Button, CodePrompt, Look, Sheet},
};

#[component]
pub fn NotFound(
    detail: Message,
    /// The code that led here, if one did.
    #[prop(optional)]
    code: String,
) -> impl IntoView {
    view! {
        <Sheet title=t!(not_found)>
            <p class="lead">{detail}</p>
            <CodePrompt value=code />
        </Sheet>
    }
}

/// For a screen that keeps trying to reach the server.
#[component]
pub fn OutOfReach(cause: Message, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <Sheet title=t!(out_of_reach)>
            <p class="lead">{t!(two_sentences, first = cause, second = t!(keeps_trying))}</p>
            {children.map(|children| children())}
        </Sheet>
    }
}

/// For a game from a later version than this page.
#[component]
pub fn OutOfDate() -> impl IntoView {
    view! {
        <Sheet title=t!(out_of_date)>
            <p class="lead">{t!(game_unreadable)}</p>
            <div class="choices">
                <Button look=Look::Primary label=t!(reload) on_press=browser::reload />
            </div>
        </Sheet>
    }
}
