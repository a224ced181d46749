//! Brief messages that any screen can show, and that a screen reader speaks.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::i18n::{Message, t};

const SHORTEST_MS: u32 = 3_500;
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
    News,
    Refusal,
    /// A refusal that holds only while the game stands as it does.
    PassingRefusal,
    /// A refusal that is only spoken, since the screen shows it in a place of its own.
    UnseenRefusal,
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
    /// Tells of something that worked.
    pub fn show_info(self, message: Message) {
        self.current.set(Some(ShownNotice { message, kind: NoticeKind::News }));
    }

    /// Tells why something did not.
    pub fn show_error(self, cause: impl Into<Message>) {
        self.current.set(Some(ShownNotice { message: cause.into(), kind: NoticeKind::Refusal }));
    }

    /// Tells why something cannot be done in the game as it stands.
    pub fn show_transient_error(self, cause: impl Into<Message>) {
        self.current.set(Some(ShownNotice { message: cause.into(), kind: NoticeKind::PassingRefusal }));
    }

    /// Has a screen reader say a refusal that stays on the screen.
    pub fn announce_error(self, cause: Message) {
        self.current.set(Some(ShownNotice { message: cause, kind: NoticeKind::UnseenRefusal }));
    }

    pub fn clear_transient_error(self) {
        if self
            .current
            .read_untracked()
            .as_ref()
            .is_some_and(|notice| notice.kind == NoticeKind::PassingRefusal)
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
        Some(Timeout::new(SHORTEST_MS + READING_MS_PER_CHARACTER * length, move || notices.clear()))
    });
    let shown = move |of_refusal: bool| {
        let belongs = move |notice: &ShownNotice| (notice.kind != NoticeKind::News) == of_refusal;
        move || Some(notices.current.get().filter(belongs)?.message.view())
    };
    let is_unseen = move || {
        notices.current.read().as_ref().is_some_and(|notice| notice.kind == NoticeKind::UnseenRefusal)
    };
    // A change of screen clears the notice, and may have come with a change of language.
    let label = move || notices.current.with(|_| t!(notices).to_string());
    view! {
        <aside class="notices" aria-label=label on:click=move |_| notices.clear()>
            <p aria-live="polite">{shown(false)}</p>
            <p role="alert" class="refusal" class:visually-hidden=is_unseen>{shown(true)}</p>
        </aside>
    }
}
