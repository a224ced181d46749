//! Asks who is there, once nothing has been pressed for a while.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Interval;
use leptos::{html, prelude::*};
use tictactoe_shared::protocol::Route;
use web_sys::{Event, KeyboardEvent};

use crate::{
    api::holder,
    i18n::{Message, t},
    navigation::use_navigator,
    platform::{self, storage::LAST_PRESS},
    widgets::{Button, Look},
};

/// About the break between two lessons.
const IDLE_MS: f64 = 5.0 * 60_000.0;
/// Each write wakes everything that watches storage, in every tab.
const PRESS_PRECISION_MS: f64 = 5_000.0;
const CHECK_MS: u32 = 1_000;

/// A clock that was set back counts as time that has passed.
fn idle_ms() -> f64 {
    LAST_PRESS.get().map_or(f64::INFINITY, |time| platform::milliseconds_since(&time).abs())
}

#[component]
pub fn IdlePrompt(name: Memo<Message>) -> impl IntoView {
    let (navigator, dialog) = (use_navigator(), NodeRef::<html::Dialog>::new());
    let is_idle = RwSignal::new(idle_ms() > IDLE_MS);
    let check = move || {
        is_idle.maybe_update(|was_idle| std::mem::replace(was_idle, idle_ms() > IDLE_MS) != *was_idle)
    };
    let note_press = move |_: &Event| {
        check();
        if (PRESS_PRECISION_MS..IDLE_MS).contains(&idle_ms()) {
            LAST_PRESS.set(&platform::now());
        }
    };
    let before_any_handler = EventListenerOptions::run_in_capture_phase();
    StoredValue::new_local((
        ["pointerdown", "keydown"]
            .map(|event| EventListener::new_with_options(&window(), event, before_any_handler, note_press)),
        EventListener::new(&document(), "visibilitychange", move |_| check()),
        Interval::new(CHECK_MS, check),
    ));
    // Whoever has just scanned a card is about to say who they are.
    let is_asking = Memo::new(move |_| {
        navigator.track();
        is_idle.get() && !matches!(navigator.route(), Some(Route::Devices | Route::NextCard))
    });
    let open = move || _ = dialog.try_get_untracked().flatten().map(|dialog| dialog.show_modal());
    Effect::new(move || _ = (dialog.track(), open()));
    let go_on = move || {
        LAST_PRESS.set(&platform::now());
        check();
    };
    view! {
        <Show when=move || is_asking.get()>
            // Escape is no answer, and no key may reach the game behind it.
            <dialog class="idle-prompt" aria-labelledby="idle-question" node_ref=dialog on:close=move |_: Event| open() on:keydown=|key: KeyboardEvent| key.stop_propagation()>
                <div class="panel">
                    <h2 id="idle-question" tabindex="-1" autofocus>{t!(idle_question, name = name.get_untracked())}</h2>
                    <div class="choices">
                        <Button label=t!(not_you) on_press=|| holder::leave("") />
                        <Button look=Look::Primary label=t!(idle_answer, name = name.get_untracked()) on_press=go_on />
                    </div>
                </div>
                <div class="press-guard"></div>
            </dialog>
        </Show>
    }
}
