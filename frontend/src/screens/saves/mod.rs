//! The guest's saves.

mod entry;
mod resume;

use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{Save, wire::StoredSave};
use web_sys::{File, HtmlInputElement};

use self::entry::Entry;
use super::paged::Pager;
use crate::{
    api::{self, outbox},
    browser::{files, focus},
    notice, route,
    widgets::{Look, Sheet, button, paragraph, reactive, when},
};

#[component]
pub fn Saves() -> impl IntoView {
    let tools = route::came_from_game().then(|| button(Look::Quiet, "Back to the game", route::go_back));
    let list = reactive(|| {
        outbox::track_deliveries();
        untrack(list)
    });
    view! { <Sheet title="Load a game" tools=tools.into_iter().collect()>{list}</Sheet> }
}

fn list() -> AnyView {
    let saves = RwSignal::new(Vec::<Entry>::new());
    let owner = Owner::current().unwrap_or_default();
    // An entry's state belongs to the list, so that it outlasts a redraw.
    let adopt = StoredValue::new(move |stored| owner.with(|| Entry::new(stored)));
    let adopt = move |stored| adopt.try_with_value(|adopt| adopt(stored));
    saves.write().extend(outbox::waiting().into_iter().rev().filter_map(adopt));
    let pager = Pager::start(Box::new(move |cursor| {
        Box::pin(async move {
            let page = api::my_saves(&cursor).await?;
            let entries: Vec<Entry> = page.saves.into_iter().filter_map(adopt).collect();
            saves.try_update(|saves| saves.extend(entries));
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
                adopt(stored).inspect(|&entry| saves.write().insert(0, entry));
                notice::say("Save uploaded.");
            });
        });
    };
    let empty = when(
        move || pager.is_complete() && saves.read().is_empty(),
        || paragraph("empty panel", "No saves yet. Press Save during any game, and it will be here."),
    );
    view! {
        <label class="button upload">
            "Upload a save"
            <input class="unseen" type="file" on:change:target=move |event| upload(event.target()) />
        </label>
        {empty}
        <ul class="list">
            {reactive(move || saves.get().into_iter().map(Entry::view).collect::<Vec<_>>().into_any())}
        </ul>
        {pager.footer()}
    }
    .into_any()
}

async fn store_file(file: &File) -> Result<StoredSave, String> {
    let bytes = files::read(file, Save::MAX_BYTES + 1).await.map_err(|_| "this file cannot be opened")?;
    let save = Save::from_bytes(&bytes).map_err(|cause| format!("this file cannot be loaded: {cause}"))?;
    outbox::store(save).await.map_err(|failure| failure.to_string())
}
