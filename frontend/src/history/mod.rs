//! Every game, on this device and online.

mod list;
mod record;
mod row;

use leptos::prelude::*;
use tictactoe_shared::Player;

use self::{list::HistoryList, record::Record, row::HistoryRow};
use crate::{
    i18n::t,
    platform::{focus::use_focus, storage::EVICTED_GAMES},
    widgets::{Button, ListFooter, Look, PageLayout},
};

#[component]
pub fn History() -> impl IntoView {
    let (list, focus) = (HistoryList::new(), use_focus());
    let rows = move || {
        focus.follow_link();
        list.entries.get()
    };
    view! {
        <PageLayout title=t!(history) attr:id="history">
            <Record stored=list.stored />
            <section class="my-games">
                {Some(EVICTED_GAMES.count()).filter(|&count| count > 0).map(|count| view! { <p class="aside">{t!(games_evicted, count)}</p> })}
                <Show when=move || list.pager.is_complete() && list.entries.read().is_empty()>
                    <p class="empty panel">{t!(no_history)}</p>
                </Show>
                <ul class="list">
                    <For each=rows key=|entry| (entry.route.to_path(), entry.updated_at.clone(), Player::BOTH.map(|player| entry.scene.name_of(player).to_string())) let(entry)>
                        <HistoryRow entry list />
                    </For>
                </ul>
                <Show when=move || list.has_more()>
                    <Button look=Look::Quiet label=t!(show_more) on_press=move || list.show_more() />
                </Show>
                <Show when=move || !list.pager.has_more()>
                    <ListFooter pager=list.pager />
                </Show>
            </section>
        </PageLayout>
    }
}
