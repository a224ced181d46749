//! Brief messages that float over any screen, and that a screen reader speaks.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

#[derive(Clone, Default)]
struct Notice {
    text: String,
    is_refusal: bool,
}

thread_local! {
    static CURRENT: ArcRwSignal<Notice> = ArcRwSignal::default();
}

/// Tells of something that worked.
pub fn say(text: impl ToString) {
    show(Notice { text: text.to_string(), is_refusal: false });
}

/// Tells why something did not.
pub fn refuse(cause: impl ToString) {
    show(Notice { text: crate::words::sentence(&cause.to_string()), is_refusal: true });
}

/// Takes a refusal down early, once it is no longer true.
pub fn withdraw(cause: &str) {
    if CURRENT.with(|current| current.read_untracked().text == crate::words::sentence(cause)) {
        clear();
    }
}

pub fn clear() {
    show(Notice::default());
}

fn show(notice: Notice) {
    CURRENT.with(|current| current.set(notice));
}

#[component]
pub fn Notices() -> impl IntoView {
    let current: RwSignal<Notice> = CURRENT.with(|current| current.into());
    // Each run drops the timeout of the run before, which cancels it.
    Effect::new(move |_: Option<Option<Timeout>>| {
        let length = current.read().text.len() as u32;
        (length > 0).then(|| Timeout::new(3_500 + 50 * length, clear))
    });
    let text = move |of_refusal: bool| {
        move || {
            let Notice { text, is_refusal } = current.get();
            if is_refusal == of_refusal { text } else { String::new() }
        }
    };
    view! {
        <aside class="notices" aria-label="Messages">
            <p aria-live="polite">{text(false)}</p>
            <p role="alert" class="refusal">{text(true)}</p>
        </aside>
    }
}
