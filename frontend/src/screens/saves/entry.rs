//! One save in the list, with all that can be done to it.

use leptos::{html::Li, prelude::*, task::spawn_local};
use tictactoe_shared::{Name, Save, wire::StoredSave};
use web_sys::KeyboardEvent;

use super::resume::ResumeButtons;
use crate::{
    api,
    browser::{self, files, focus},
    games::{LocalGame, Scene},
    notice::{Notices, use_notices},
    outbox::{Kept, Outbox, use_outbox},
    screens::summary::Summary,
    starter::use_starter,
    text::{Message, t},
    widgets::{Button, Look, Prompt, Remount},
    words,
};

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Shown,
    Renaming,
    /// Gone from the server, but still here to be put back.
    Deleted,
}

#[derive(Clone, Copy)]
struct Entry {
    kept: StoredValue<Kept>,
    mode: RwSignal<Mode>,
    element: NodeRef<Li>,
    notices: Notices,
    outbox: Outbox,
}

#[component]
pub fn SaveEntry(kept: Kept) -> impl IntoView {
    let entry = Entry {
        kept: StoredValue::new(kept),
        mode: RwSignal::new(Mode::Shown),
        element: NodeRef::new(),
        notices: use_notices(),
        outbox: use_outbox(),
    };
    let escape = move |event: KeyboardEvent| {
        if event.key() == "Escape" && entry.mode.get_untracked() == Mode::Renaming {
            entry.switch_to(Mode::Shown);
        }
    };
    view! {
        <li class="save panel" node_ref=entry.element on:keydown=escape>
            <Remount on=move || entry.mode.track()>
                {match entry.mode.get_untracked() {
                    Mode::Shown => view! { <Shown entry /> }.into_any(),
                    Mode::Renaming => view! { <Renaming entry /> }.into_any(),
                    Mode::Deleted => view! { <Deleted entry /> }.into_any(),
                }}
            </Remount>
        </li>
    }
}

#[component]
fn Shown(entry: Entry) -> impl IntoView {
    let (starter, save) = (use_starter(), entry.save());
    let (is_on_server, when) = match entry.kept.get_value() {
        Kept::OnServer(stored) => (true, browser::local_time(&stored.updated_at)),
        Kept::Unsent(_) => (false, t!(not_sent_yet).to_string()),
    };
    let detail = t!(two_facts, first = words::game_name(save.position.rules()), second = when).to_string();
    let (scene, name) = (Scene::of_save(&save), save.name.to_string());
    let open = move |_| starter.on_this_device(LocalGame::resume(entry.save()));
    view! {
        <button type="button" class="entry" data-start on:click=open>
            <Summary scene detail><bdi>{name}</bdi></Summary>
        </button>
        {(!save.position.is_over()).then(|| view! { <ResumeButtons save /> })}
        <div class="choices tools">
            <Show when=move || is_on_server>
                <Button look=Look::Quiet label=t!(rename) on_press=move || entry.switch_to(Mode::Renaming) />
            </Show>
            <Button look=Look::Quiet label=t!(download) on_press=move || entry.download() />
            <Button look=Look::Quiet label=t!(delete) on_press=move || entry.delete() />
        </div>
    }
}

#[component]
fn Renaming(entry: Entry) -> impl IntoView {
    view! {
        <Prompt
            label=t!(save_name)
            action=t!(rename)
            look=Look::Primary
            value=entry.save().name.to_string()
            on_submit=move |typed: String| entry.rename(typed)
        />
        <Button look=Look::Quiet label=t!(cancel) on_press=move || entry.switch_to(Mode::Shown) />
    }
}

#[component]
fn Deleted(entry: Entry) -> impl IntoView {
    view! {
        <div class="choices">
            <p>{t!(deleted, name = entry.save().name)}</p>
            <Button label=t!(restore) on_press=move || entry.restore() />
        </div>
    }
}

impl Entry {
    fn save(self) -> Save {
        self.kept.read_value().save().clone()
    }

    /// Changes what the entry shows, and keeps the focus within it.
    fn switch_to(self, mode: Mode) {
        self.mode.try_set(mode);
        focus::after_render(move || {
            if let Some(Some(element)) = self.element.try_get_untracked() {
                focus::move_into(&element);
            }
        });
    }

    fn settle(self, answer: api::Result<Kept>) {
        match answer {
            Ok(kept) => {
                self.kept.try_set_value(kept);
                self.switch_to(Mode::Shown);
            }
            Err(failure) => self.notices.refuse(failure),
        }
    }

    fn rename(self, typed: String) -> Result<(), Message> {
        if let Kept::OnServer(StoredSave { id, mut save, .. }) = self.kept.get_value() {
            save.name = Name::try_from(typed)?;
            spawn_local(async move { self.settle(api::replace_save(&id, &save).await.map(Kept::OnServer)) });
        }
        Ok(())
    }

    fn download(self) {
        let save = self.save();
        if files::download_json(save.name.as_str(), &save.to_json()).is_err() {
            self.notices.refuse(t!(download_refused));
        }
    }

    fn delete(self) {
        match self.kept.get_value() {
            Kept::Unsent(save) => {
                self.outbox.remove(&save);
                self.switch_to(Mode::Deleted);
            }
            Kept::OnServer(stored) => spawn_local(async move {
                match api::delete_save(&stored.id).await {
                    Ok(()) => self.switch_to(Mode::Deleted),
                    Err(failure) => self.notices.refuse(failure),
                }
            }),
        }
    }

    fn restore(self) {
        let save = self.save();
        spawn_local(async move { self.settle(self.outbox.store(save).await) });
    }
}
