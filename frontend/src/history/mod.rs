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
    widgets::{Button, HistoryLayout, ListFooter, Look},
};

const MAX_ROW_HEIGHT_REM: usize = 10;

#[component]
pub fn History() -> impl IntoView {
    let (list, focus) = (HistoryList::new(), use_focus());
    let rows = move || {
        focus.follow_link();
        list.entries.get()
    };
    // Back restores the scroll position at once, so there must be room for the online games that are still to come.
    let room_for_rows = move || format!("{}rem", list.awaited_rows().saturating_mul(MAX_ROW_HEIGHT_REM));
    view! {
        <HistoryLayout>
            <Record stored=list.stored />
            <section class="my-games" style:min-height=room_for_rows>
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
        </HistoryLayout>
    }
}
