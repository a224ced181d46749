//! What an address shows when it leads to nothing that this page can show.

use leptos::prelude::*;

use super::{
    button::{Button, Look},
    code_prompt::CodePrompt,
    page_layout::PageLayout,
};
use crate::{
    i18n::{Message, t},
    platform,
};

#[component]
pub fn NotFound(
    detail: Message,
    /// The code that led here, if one did.
    #[prop(optional)]
    code: String,
) -> impl IntoView {
    view! {
        <PageLayout title=t!(not_found)>
            <p class="lead">{detail}</p>
            <CodePrompt value=code />
        </PageLayout>
    }
}

/// For a screen that keeps trying to reach the server.
#[component]
pub fn OutOfReach(cause: Message, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <PageLayout title=t!(out_of_reach)>
            <p class="lead">{t!(two_sentences, first = cause, second = t!(keeps_trying))}</p>
            {children.map(|children| children())}
        </PageLayout>
    }
}

/// For a game from a later version than this page.
#[component]
pub fn OutOfDate() -> impl IntoView {
    view! {
        <PageLayout title=t!(out_of_date)>
            <p class="lead">{t!(game_unreadable)}</p>
            <div class="choices">
                <Button look=Look::Primary label=t!(reload) on_press=platform::reload />
            </div>
        </PageLayout>
    }
}
