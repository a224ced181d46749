//! The screen that lists the guest's saves.

mod item;
mod rows;
mod upload;

use leptos::prelude::*;

use self::{item::SaveItem, rows::SaveRows, upload::Upload};
use super::cache;
use crate::{
    i18n::t,
    platform::focus::use_focus,
    widgets::{HistoryLayout, ListFooter, Pager},
};

#[component]
pub fn Saves() -> impl IntoView {
    view! {
        <HistoryLayout>
            <section class="saves"><Upload /><SaveList /></section>
        </HistoryLayout>
    }
}

#[component]
fn SaveList() -> impl IntoView {
    let (focus, list) = (use_focus(), SaveRows::new());
    let pager = Pager::start(move |cursor| async move {
        let next = cache::fetch_page(cursor.as_deref()).await?;
        if cursor.is_none() {
            focus.start_over();
        }
        Ok(next)
    });
    view! {
        <Show when=move || pager.is_complete() && list.rows().is_empty()>
            <p class="empty panel">{t!(no_saves)}</p>
        </Show>
        <ul class="list">
            <For each=move || list.rows() key=|row| row.id.clone() let(first)>
                <SaveItem first list />
            </For>
        </ul>
        <ListFooter pager />
    }
}
