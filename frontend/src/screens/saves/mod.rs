//! The guest's saves.

mod entry;
mod resume;

use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{Save, wire::StoredSave};
use web_sys::{File, HtmlInputElement};

use super::paged::Pager;
use crate::{
    api,
    browser::{files, focus},
    notice, route,
    widgets::{Look, Sheet, button, paragraph, when},
};

#[component]
pub fn Saves() -> impl IntoView {
    let saves = RwSignal::new(Vec::<StoredSave>::new());
    let pager = Pager::start(Box::new(move |cursor| {
        Box::pin(async move {
            let page = api::my_saves(&cursor).await?;
            saves.try_update(|saves| saves.extend(page.saves));
            if cursor.is_empty() {
                focus::start_over();
            }
            Ok(page.next)
        })
    }));
    let upload = move |field: HtmlInputElement| {
        let Some(file) = field.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again, once mended, counts as a change.
        field.set_value("");
        spawn_local(async move {
            store_file(&file).await.map_or_else(notice::refuse, |stored| {
                saves.try_update(|saves| saves.insert(0, stored));
                notice::say("Save uploaded.");
            });
        });
    };
    let tools = route::came_from_game().then(|| button(Look::Quiet, "Back to the game", route::go_back));
    let empty = when(
        move || pager.is_complete() && saves.read().is_empty(),
        || paragraph("empty panel", "No saves yet. Press Save during any game, and it will be here."),
    );
    view! {
        <Sheet title="Load a game" tools=tools.into_iter().collect()>
            <label class="button upload">
                "Upload a save"
                <input class="unseen" type="file" on:change:target=move |event| upload(event.target()) />
            </label>
            {empty}
            <ul class="list">
                <For each=move || saves.get() key=|stored| stored.id.clone() children=entry::entry />
            </ul>
            {pager.footer()}
        </Sheet>
    }
}

async fn store_file(file: &File) -> Result<StoredSave, String> {
    let bytes = files::read(file, Save::MAX_BYTES + 1).await.map_err(|_| "this file cannot be opened")?;
    let save = Save::from_bytes(&bytes).map_err(|cause| format!("this file cannot be loaded: {cause}"))?;
    api::create_save(&save).await.map_err(|failure| failure.to_string())
}
