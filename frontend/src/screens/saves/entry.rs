//! One save in the list, with all that can be done to it.

use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{Name, Save, wire::StoredSave};

use super::resume;
use crate::{
    api::{self, outbox},
    board,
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
pub struct Entry {
    stored: RwSignal<StoredSave>,
    mode: RwSignal<Mode>,
    element: NodeRef<leptos::html::Li>,
}

impl Entry {
    pub fn new(stored: StoredSave) -> Self {
        Self { stored: RwSignal::new(stored), mode: RwSignal::new(Mode::Shown), element: NodeRef::new() }
    }

    pub fn view(self) -> AnyView {
        let content = reactive(move || match self.mode.get() {
            Mode::Shown => self.shown(),
            Mode::Renaming => self.renaming(),
            Mode::Deleted => row(
                "choices",
                vec![
                    view! { <p>"Deleted " {isolated(&self.save().name)} "."</p> }.into_any(),
                    button(Look::Plain, "Restore", move || self.restore()),
                ],
            ),
        });
        let escape = move |event: web_sys::KeyboardEvent| {
            if event.key() == "Escape" && self.mode.get_untracked() == Mode::Renaming {
                self.switch_to(Mode::Shown);
            }
        };
        view! { <li class="save panel" node_ref=self.element on:keydown=escape>{content}</li> }.into_any()
    }

    fn save(self) -> Save {
        self.stored.read_untracked().save.clone()
    }

    fn shown(self) -> AnyView {
        let is_waiting = outbox::is_waiting(&self.stored.read());
        let StoredSave { save, updated_at, .. } = self.stored.get();
        let stored_at = if is_waiting { "Not sent yet".to_owned() } else { browser::local_time(&updated_at) };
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
            if is_waiting {
                ().into_any()
            } else {
                button(Look::Quiet, "Rename", move || self.switch_to(Mode::Renaming))
            },
            button(Look::Quiet, "Download", move || self.download()),
            button(Look::Quiet, "Delete", move || self.delete()),
        ];
        view! {
            <button type="button" class="entry" data-start on:click=move |_| resume::as_it_was(self.save())>
                {board::thumbnail(&save.position)}
                <span class="about">
                    <b>{isolated(&save.name)}</b>
                    <span class="state">{status.name.as_ref().map(isolated)} {status.rest}</span>
                    <small>{format!("{} · {}", words::game_name(save.position.rules()), stored_at)}</small>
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
        let stored = self.stored.get_untracked();
        if outbox::is_waiting(&stored) {
            outbox::remove(&stored.save);
            return self.switch_to(Mode::Deleted);
        }
        spawn_local(async move {
            api::delete_save(&stored.id).await.map_or_else(notice::refuse, |()| self.switch_to(Mode::Deleted))
        });
    }

    fn restore(self) {
        let save = self.save();
        spawn_local(async move { self.settle(outbox::store(save).await) });
    }
}
