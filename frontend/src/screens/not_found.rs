use leptos::prelude::*;

use super::menu::CodePrompt;
use crate::widgets::{Sheet, paragraph};

#[component]
pub fn NotFound(detail: String) -> impl IntoView {
    view! {
        <Sheet title="Not found">
            {paragraph("lead", detail)}
            <CodePrompt />
        </Sheet>
    }
}
