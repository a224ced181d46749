//! The guest's saves.

mod entry;
mod list;
mod upload;

use leptos::prelude::*;

use self::{entry::SaveEntry, list::List, upload::Upload};
use super::paged::{ListFooter, Pager};
use crate::{
    browser::{Stylesheet, focus::use_focus},
    navigation::use_navigator,
    saves::known,
    text::t,
    widgets::{Button, Look, Sheet},
};

static STYLE: Stylesheet = Stylesheet::new(include_str!("../../../style/saves.css"));

#[component]
pub fn Saves() -> impl IntoView {
    STYLE.add();
    let navigator = use_navigator();
    let way_back = move || {
        let go_back = move || navigator.go_back();
        navigator
            .came_from_game()
            .then(|| view! { <Button look=Look::Quiet label=t!(back_to_the_game) on_press=go_back /> })
    };
    view! {
        <Sheet title=t!(load_a_game) tools=way_back>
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
