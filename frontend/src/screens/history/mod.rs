//! Every game, on this device and online.

mod list;
mod record;
mod row;

use leptos::prelude::*;

use self::{list::List, record::Record, row::HistoryRow};
use super::paged::ListFooter;
use crate::{
    browser::{Stylesheet, focus::use_focus},
    text::t,
    widgets::{Button, Look, Sheet},
};

static STYLE: Stylesheet = Stylesheet::new(include_str!("../../../style/history.css"));

#[component]
pub fn History() -> impl IntoView {
    STYLE.add();
    let (list, focus) = (List::new(), use_focus());
    let rows = move || {
        focus.follow_link();
        list.entries.get()
    };
    view! {
        <Sheet title=t!(history) attr:id="history">
            <Record shelved=list.shelved />
            <section class="my-games">
                <Show when=move || list.pager.is_complete() && list.entries.read().is_empty()>
                    <p class="empty panel">{t!(no_history)}</p>
                </Show>
                <ul class="list">
                    <For each=rows key=|entry| (entry.route.to_path(), entry.updated_at.clone()) let(entry)>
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
        </Sheet>
    }
}
