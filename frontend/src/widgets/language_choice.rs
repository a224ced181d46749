//! The list of languages. Choosing one builds the screen anew, since a reload would lose what only this tab holds.

use leptos::prelude::*;
use web_sys::{Element, Event};

use super::icon::Icon;
use crate::{
    i18n::{self, t},
    navigation::{Navigator, use_navigator},
    notice::use_notices,
    platform::{self, fetch_text, focus, locale, offline, task::CancellableTask},
};

const TIMEOUT_MS: u32 = 10_000;

/// In a bar, only its icon shows.
#[component]
pub fn LanguageChoice() -> impl IntoView {
    let (navigator, notices, task) = (use_navigator(), use_notices(), CancellableTask::new());
    let change = move |event: Event| {
        let list: Element = event_target(&event);
        task.replace(async move {
            if switch(navigator, list.clone()).await.is_none() {
                list.set_inner_html(&options());
                notices.show_error(t!(language_not_loaded));
            }
        });
    };
    view! {
        <label class="choice language">
            {Icon::LANGUAGE}
            <select aria-label=t!(language) translate="no" inner_html=options() disabled=navigator.is_refresh_blocked on:change=change></select>
        </label>
    }
}

/// The build has made one for each language, whose value is the address of its messages.
fn options() -> String {
    template().map(|template| template.inner_html()).unwrap_or_default()
}

fn template() -> Option<Element> {
    document().get_element_by_id("languages")
}

async fn switch(navigator: Navigator, list: Element) -> Option<()> {
    let option = list.query_selector(":checked").ok()??;
    let tag = option.get_attribute("lang")?;
    let fetching = async {
        let messages = fetch_text(&option.get_attribute("value")?).await?;
        // The server sets the cookie. Offline the messages may be at hand, but a reload would undo the choice.
        platform::reaches_server(&format!("./?language={tag}")).await.then_some(messages)
    };
    i18n::set_messages(&platform::with_timeout(TIMEOUT_MS, fetching).await??);
    locale::set_language(&tag, &option.get_attribute("data-direction")?);
    offline::renew_pages();

    // The next list is made from the template, and must have this language selected.
    list.query_selector("[selected]").ok()??.remove_attribute("selected").ok()?;
    option.set_attribute("selected", "").ok()?;
    template()?.set_inner_html(&list.inner_html());
    navigator.refresh();
    focus::after_render(|| _ = focus::move_to(".language select"));
    Some(())
}
