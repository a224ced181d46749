//! The list of languages. Choosing one changes the page in place, so nothing that only this tab holds is lost.

use futures::{FutureExt, future::LocalBoxFuture};
use leptos::prelude::*;
use tictactoe_shared::protocol::Route;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, Response};

use crate::{
    i18n::{self, t},
    navigation::{Navigator, use_navigator},
    notice::use_notices,
    on_demand::{load, on_demand},
    platform::{self, focus, locale, offline, task::CancellableTask},
    widgets::Icon,
};

const TIMEOUT_MS: u32 = 10_000;

// Most players never change the language.
on_demand!(in language: switcher(navigator: Navigator, list: Element)
    -> LocalBoxFuture<'static, Option<()>> => switch(navigator, list).boxed_local());

#[component]
pub fn LanguageChoice() -> impl IntoView {
    let (navigator, notices, task) = (use_navigator(), use_notices(), CancellableTask::new());
    let change = move |event: Event| {
        let list: Element = event_target(&event);
        task.replace(async move {
            let switching = async { load(switcher(navigator, list.clone())).await?.await };
            if switching.await.is_none() {
                list.set_inner_html(&options());
                notices.show_error(t!(language_not_loaded));
            }
        });
    };
    view! {
        <label class="choice language">
            {Icon::LANGUAGE}
            <select aria-label=t!(language) translate="no" inner_html=options() on:change=change></select>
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
    let fetching = async {
        // Offline the messages may be at hand, but the copy could not take the language, and a reload would undo it.
        fetch_text("./").await?;
        fetch_text(&option.get_attribute("value")?).await
    };
    i18n::replace_messages(&platform::with_timeout(TIMEOUT_MS, fetching).await??);
    locale::set_language(&option.get_attribute("lang")?, &option.get_attribute("data-direction")?);
    offline::renew_pages();

    // The next list is made from the template, and must have this language selected.
    list.query_selector("[selected]").ok()??.remove_attribute("selected").ok()?;
    option.set_attribute("selected", "").ok()?;
    template()?.set_inner_html(&list.inner_html());
    navigator.replace(navigator.route().unwrap_or(Route::Home));
    focus::after_render(|| _ = focus::move_to(".language select"));
    Some(())
}

async fn fetch_text(address: &str) -> Option<String> {
    let response: Response = JsFuture::from(window().fetch_with_str(address)).await.ok()?.unchecked_into();
    JsFuture::from(response.text().ok()?).await.ok()?.as_string().filter(|_| response.ok())
}
