//! The guest's saves.

mod entry;
mod resume;
mod upload;

use leptos::prelude::*;

use self::{entry::SaveEntry, upload::Upload};
use super::paged::{ListFooter, Pager};
use crate::{
    api,
    browser::focus::use_focus,
    navigation::use_navigator,
    outbox::{Kept, use_outbox},
    text::t,
    widgets::{Button, Look, Remount, Sheet},
};

#[component]
pub fn Saves() -> impl IntoView {
    let (navigator, outbox) = (use_navigator(), use_outbox());
    let way_back = move || {
        let go_back = move || navigator.go_back();
        navigator
            .came_from_game()
            .then(|| view! { <Button look=Look::Quiet label=t!(back_to_the_game) on_press=go_back /> })
    };
    view! {
        <Sheet title=t!(load_a_game) tools=way_back>
            <Remount on=move || outbox.track_deliveries()>
                <SaveList />
            </Remount>
        </Sheet>
    }
}

/// The saves in the order shown. Each has a key of its own, since one that is not sent yet has no id.
#[derive(Default)]
struct Listed(Vec<(usize, Kept)>);

impl Listed {
    fn add_first(&mut self, kept: Kept) {
        self.0.insert(0, (self.0.len(), kept));
    }

    fn add_last(&mut self, kept: Kept) {
        self.0.push((self.0.len(), kept));
    }
}

#[component]
fn SaveList() -> impl IntoView {
    let focus = use_focus();
    let saves = RwSignal::new(Listed::default());
    for save in use_outbox().waiting() {
        saves.write().add_first(Kept::Unsent(save));
    }
    let pager = Pager::start(move |cursor| async move {
        let page = api::my_saves(cursor.as_deref()).await?;
        saves.try_update(|saves| {
            page.saves.into_iter().for_each(|stored| saves.add_last(Kept::OnServer(stored)))
        });
        if cursor.is_none() {
            focus.start_over();
        }
        Ok(page.next)
    });
    view! {
        <Upload on_stored=Callback::new(move |kept| saves.write().add_first(kept)) />
        <Show when=move || pager.is_complete() && saves.read().0.is_empty()>
            <p class="empty panel">{t!(no_saves)}</p>
        </Show>
        <ul class="list">
            <For each=move || saves.read().0.clone() key=|(key, _)| *key let((_, kept))>
                <SaveEntry kept />
            </For>
        </ul>
        <ListFooter pager />
    }
}
