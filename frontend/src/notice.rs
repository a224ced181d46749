//! Brief messages that any screen can show, and that a screen reader speaks.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::i18n::{Message, t};

const MIN_DURATION_MS: u32 = 3_500;
/// After this long with no answer, the player is told that their press has counted.
const SLOW_MS: u32 = 1_000;
const READING_MS_PER_CHARACTER: u32 = 50;

#[derive(Clone, PartialEq)]
struct ShownNotice {
    message: Message,
    kind: NoticeKind,
}

#[derive(Clone, Copy, PartialEq)]
enum NoticeKind {
    Info,
    Error,
    /// An error that is cleared when the game changes.
    TransientError,
    /// An error that is only spoken, since the screen shows it in a place of its own.
    SpokenError,
}

#[derive(Clone, Copy)]
pub struct Notices {
    current: RwSignal<Option<ShownNotice>>,
}

pub fn provide_notices() {
    provide_context(Notices { current: RwSignal::new(None) });
}

pub fn use_notices() -> Notices {
    expect_context()
}

impl Notices {
    pub fn show_info(self, message: Message) {
        self.current.set(Some(ShownNotice { message, kind: NoticeKind::Info }));
    }

    pub fn show_error(self, cause: impl Into<Message>) {
        self.current.set(Some(ShownNotice { message: cause.into(), kind: NoticeKind::Error }));
    }

    /// For something that cannot be done in the current position.
    pub fn show_transient_error(self, cause: impl Into<Message>) {
        self.current.set(Some(ShownNotice { message: cause.into(), kind: NoticeKind::TransientError }));
    }

    /// Has a screen reader speak an error that the screen shows elsewhere.
    pub fn announce_error(self, cause: Message) {
        self.current.set(Some(ShownNotice { message: cause, kind: NoticeKind::SpokenError }));
    }

    pub fn clear_transient_error(self) {
        if self
            .current
            .read_untracked()
            .as_ref()
            .is_some_and(|notice| notice.kind == NoticeKind::TransientError)
        {
            self.clear();
        }
    }

    /// Awaits the server, and says so meanwhile if that is slow and `is_wanted` still holds.
    pub async fn wait_for<T>(
        self,
        is_wanted: impl Fn() -> bool + 'static,
        answer: impl Future<Output = T>,
    ) -> T {
        let _slow = Timeout::new(SLOW_MS, move || {
            if is_wanted() {
                self.show_info(t!(waiting_for_server));
            }
        });
        let answer = answer.await;
        if self.is_showing(&t!(waiting_for_server)) {
            self.clear();
        }
        answer
    }

    pub fn is_showing(self, message: &Message) -> bool {
        self.current.read_untracked().as_ref().is_some_and(|notice| notice.message == *message)
    }

    pub fn clear(self) {
        self.current.set(None);
    }
}

#[component]
pub fn NoticeArea() -> impl IntoView {
    let notices = use_notices();
    // Each run drops the timeout of the run before, which cancels it.
    Effect::new(move |_: Option<Option<Timeout>>| {
        let length = notices.current.get()?.message.to_string().chars().count() as u32;
        Some(Timeout::new(MIN_DURATION_MS + READING_MS_PER_CHARACTER * length, move || notices.clear()))
    });
    let shown = move |is_error: bool| {
        let belongs = move |notice: &ShownNotice| (notice.kind != NoticeKind::Info) == is_error;
        move || Some(notices.current.get().filter(belongs)?.message.view())
    };
    let is_only_spoken =
        move || notices.current.read().as_ref().is_some_and(|notice| notice.kind == NoticeKind::SpokenError);
    // A change of screen clears the notice, and may have come with a change of language.
    let label = move || notices.current.with(|_| t!(notices).to_string());
    view! {
        <aside class="notices" aria-label=label on:click=move |_| notices.clear()>
            <p aria-live="polite">{shown(false)}</p>
            <p role="alert" class="refusal" class:visually-hidden=is_only_spoken>{shown(true)}</p>
        </aside>
    }
}
