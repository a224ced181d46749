//! One save in the list, with all that can be done to it.

use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{Name, Save, wire::StoredSave};

use super::resume;
use crate::{
    api, board,
    browser::{self, files, focus},
    notice,
    screens::local::LocalGame,
    table::Viewer,
    widgets::{Look, Prompt, button, isolated, paragraph, reactive, row},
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
    stored: RwSignal<StoredSave>,
    mode: RwSignal<Mode>,
    element: NodeRef<leptos::html::Li>,
}

pub fn entry(stored: StoredSave) -> AnyView {
    let entry =
        Entry { stored: RwSignal::new(stored), mode: RwSignal::new(Mode::Shown), element: NodeRef::new() };
    let content = reactive(move || match entry.mode.get() {
        Mode::Shown => entry.shown(),
        Mode::Renaming => entry.renaming(),
        Mode::Deleted => row(
            "choices",
            vec![
                (view! { <p>"Deleted " {isolated(&entry.save().name)} "."</p> }).into_any(),
                button(Look::Plain, "Restore", move || entry.restore()),
            ],
        ),
    });
    view! { <li class="save panel" node_ref=entry.element>{content}</li> }.into_any()
}

impl Entry {
    fn save(self) -> Save {
        self.stored.read_untracked().save.clone()
    }

    fn shown(self) -> AnyView {
        let StoredSave { save, updated_at, .. } = self.stored.get();
        let mut scene = LocalGame::resume(save.clone()).scene();
        scene.viewer = Viewer::Both;
        let status = scene.status();
        let way = |label, resume: fn(Save)| button(Look::Plain, label, move || resume(self.save()));
        let ways = vec![
            paragraph("", "Resume"),
            way("On this device", resume::on_this_device),
            way("Against the computer", resume::against_the_computer),
            way("Online", resume::online),
        ];
        let tools = vec![
            button(Look::Quiet, "Rename", move || self.switch_to(Mode::Renaming)),
            button(Look::Quiet, "Download", move || self.download()),
            button(Look::Quiet, "Delete", move || self.delete()),
        ];
        view! {
            <button type="button" class="entry" data-start on:click=move |_| resume::as_it_was(self.save())>
                {board::thumbnail(&save.position)}
                <span class="about">
                    <b>{isolated(&save.name)}</b>
                    <span class="state">{status.name.as_ref().map(isolated)} {status.rest}</span>
                    <small>{format!("{} · {}", words::game_name(save.position.rules()), browser::local_time(&updated_at))}</small>
                </span>
            </button>
            {(!save.position.is_over()).then(|| row("choices resume", ways))}
            {row("choices tools", tools)}
        }
        .into_any()
    }

    fn renaming(self) -> AnyView {
        let rename = move |typed: String| {
            let StoredSave { id, mut save, .. } = self.stored.get_untracked();
            save.name = Name::try_from(typed).map_err(|cause| cause.to_string())?;
            spawn_local(async move { self.settle(api::replace_save(&id, &save).await) });
            Ok(())
        };
        view! {
            <Prompt label="Name" action="Rename" look=Look::Primary value=self.save().name.to_string() on_submit=rename />
            {button(Look::Quiet, "Cancel", move || self.switch_to(Mode::Shown))}
        }
        .into_any()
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

    fn settle(self, answer: api::Result<StoredSave>) {
        answer.map_or_else(notice::refuse, |stored| {
            self.stored.try_set(stored);
            self.switch_to(Mode::Shown);
        });
    }

    fn download(self) {
        let save = self.save();
        if files::download_json(save.name.as_str(), &save.to_json()).is_err() {
            notice::refuse("this browser did not allow the download");
        }
    }

    fn delete(self) {
        let id = self.stored.read_untracked().id.clone();
        spawn_local(async move {
            api::delete_save(&id).await.map_or_else(notice::refuse, |()| self.switch_to(Mode::Deleted))
        });
    }

    fn restore(self) {
        let save = self.save();
        spawn_local(async move { self.settle(api::create_save(&save).await) });
    }
}
