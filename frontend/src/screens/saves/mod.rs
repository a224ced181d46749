//! The guest's saves.

mod entry;
mod list;
mod upload;

use leptos::prelude::*;

use self::{entry::SaveEntry, list::List, upload::Upload};
use super::paged::{ListFooter, Pager};
use crate::{
    browser::{Stylesheet, focus::use_focus},
    saves::known,
    text::t,
    widgets::{BackToGame, Sheet},
};

static STYLE: Stylesheet = Stylesheet::new(include_str!("../../../style/saves.css"));

#[component]
pub fn Saves() -> impl IntoView {
    STYLE.add();
    view! {
        <Sheet title=t!(load_a_game) tools=BackToGame>
            <Upload />
            <SaveList />
        </Sheet>
    }
}

#[component]
fn SaveList() -> impl IntoView {
    let (focus, list) = (use_focus(), List::new());
    let pager = Pager::start(move |cursor| async move {
        let next = known::fetch_page(cursor.as_deref()).await?;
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
                <SaveEntry first list />
            </For>
        </ul>
        <ListFooter pager />
    }
}
