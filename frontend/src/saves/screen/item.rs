//! One save in the list, with all that can be done to it.

use leptos::prelude::*;
use tictactoe_shared::{Name, Save};
use web_sys::KeyboardEvent;

use super::rows::{SaveRow, SaveRows, SaveStatus};
use crate::{
    game::Scene,
    i18n::{self, t},
    local::{LocalGame, start_local_game},
    navigation::use_navigator,
    notice::use_notices,
    platform::{files, focus, locale},
    saves::{change::SaveChange, outbox::use_outbox, resume::ResumeButtons},
    widgets::{Button, GameSummary, Look, Prompt, Remount},
};

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Shown,
    Renaming,
    Deleted,
}

#[derive(Clone, Copy)]
struct RowState {
    row: Memo<SaveRow>,
    is_renaming: RwSignal<bool>,
    list: SaveRows,
}

#[component]
pub fn SaveItem(
    /// The row as it is at first. The entry follows it by its id.
    first: SaveRow,
    list: SaveRows,
) -> impl IntoView {
    let id = first.id.clone();
    let row = Memo::new(move |_| list.row(&first.id).unwrap_or_else(|| first.clone()));
    let entry = RowState { row, is_renaming: RwSignal::new(false), list };
    let mode = Memo::new(move |_| match row.read().state {
        SaveStatus::Deleted => Mode::Deleted,
        _ if entry.is_renaming.get() => Mode::Renaming,
        _ => Mode::Shown,
    });
    let escape = move |event: KeyboardEvent| {
        // While an input method is composing, Escape is its own.
        if event.key() == "Escape" && !event.is_composing() && entry.is_renaming.get_untracked() {
            entry.set_renaming(false);
        }
    };
    view! {
        <li class="save panel" data-save=id on:keydown=escape>
            <Remount on=move || mode.track()>
                {match mode.get_untracked() {
                    Mode::Shown => view! { <Shown entry /> }.into_any(),
                    Mode::Renaming => view! { <Renaming entry /> }.into_any(),
                    Mode::Deleted => view! { <Deleted entry /> }.into_any(),
                }}
            </Remount>
        </li>
    }
}

#[component]
fn Shown(entry: RowState) -> impl IntoView {
    let (navigator, notices) = (use_navigator(), use_notices());
    let summary = move || {
        let SaveRow { save, state, .. } = entry.row.get();
        let game = i18n::game_name(save.position.rules());
        let detail = match state {
            SaveStatus::Sent(time) => t!(two_facts, first = game, second = locale::local_time(&time)),
            SaveStatus::Orphaned => t!(two_facts, first = game, second = t!(only_on_this_device)),
            _ => t!(two_facts, first = game, second = t!(not_sent_yet)),
        };
        view! { <GameSummary scene=Scene::of_save(&save) title=t!(verbatim, text = save.name) detail /> }
    };
    let open = move |_| start_local_game(navigator, LocalGame::resume(entry.save()));
    let download = move || {
        let save = entry.save();
        if files::download_json(save.name.as_str(), &save.to_json()).is_err() {
            notices.show_error(t!(download_refused));
        }
    };
    let delete = move || {
        entry.keep_focus();
        entry.list.delete(entry.row.get_untracked());
    };
    view! {
        <button type="button" class="entry" data-start on:click=open>{summary}</button>
        <Show when=move || !entry.row.read().save.is_over()>
            <ResumeButtons save=Signal::derive(move || entry.row.get().save) />
        </Show>
        <div class="choices tools">
            <Button look=Look::Quiet label=t!(rename) on_press=move || entry.set_renaming(true) />
            <Button look=Look::Quiet label=t!(download) on_press=download />
            <Button look=Look::Quiet label=t!(delete) on_press=delete />
        </div>
    }
}

#[component]
fn Renaming(entry: RowState) -> impl IntoView {
    let outbox = use_outbox();
    let rename = move |typed: String| {
        let SaveRow { id, mut save, .. } = entry.row.get_untracked();
        save.name = Name::try_from(typed)?;
        outbox.post(&SaveChange::renaming(&id, save));
        entry.set_renaming(false);
        Ok(())
    };
    view! {
        <Prompt label=t!(save_name) action=t!(rename) look=Look::Primary value=i18n::display_name(&entry.save().name) on_submit=rename />
        <Button look=Look::Quiet label=t!(cancel) on_press=move || entry.set_renaming(false) />
    }
}

#[component]
fn Deleted(entry: RowState) -> impl IntoView {
    let restore = move || focus_save(entry.list.restore(entry.row.get_untracked()));
    view! {
        <div class="choices">
            <p>{t!(deleted, name = entry.save().name)}</p>
            <Button label=t!(restore) on_press=restore />
        </div>
    }
}

impl RowState {
    fn save(self) -> Save {
        self.row.get_untracked().save
    }

    fn set_renaming(self, is_renaming: bool) {
        self.is_renaming.set(is_renaming);
        self.keep_focus();
    }

    fn keep_focus(self) {
        focus_save(self.row.get_untracked().id);
    }
}

/// Moves the focus into a save's entry, once that has been drawn anew.
fn focus_save(id: String) {
    focus::after_render(move || focus::move_into(&format!("[data-save='{id}']")));
}
