//! Stepping through a game's moves, by buttons and by keys.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::i18n::{Message, t};

#[derive(Clone, Copy)]
pub enum StepCommand {
    Back,
    Forward,
    First,
    Last,
    Exit,
}

#[component]
pub fn Stepper(on_step: Callback<StepCommand>) -> impl IntoView {
    let button = move |step: StepCommand, label: Message, arrow: &'static str| {
        view! {
            <button type="button" class="button arrow" aria-label=label on:click=move |_| on_step.run(step)>
                <svg viewBox="0 0 24 24" aria-hidden="true"><path d=arrow /></svg>
            </button>
        }
    };
    (
        button(StepCommand::Back, t!(previous), "m15 5-7 7 7 7"),
        button(StepCommand::Forward, t!(next), "m9 5 7 7-7 7"),
    )
}

/// Takes the left and right arrows, Home, End and Escape for as long as the calling component lives.
///
/// It gets them before the focused element does, unless `applies` refuses or a dialog is open.
pub fn handle_step_keys(
    on_step: Callback<StepCommand>,
    applies: impl Fn(&Element, StepCommand) -> bool + 'static,
) {
    let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    StoredValue::new_local(EventListener::new_with_options(&window(), "keydown", first, move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let step = match event.key().as_str() {
            _ if event.alt_key() || event.meta_key() || event.ctrl_key() => return,
            "ArrowLeft" => StepCommand::Back,
            "ArrowRight" => StepCommand::Forward,
            "Home" => StepCommand::First,
            "End" => StepCommand::Last,
            "Escape" => StepCommand::Exit,
            _ => return,
        };
        let is_in_dialog = matches!(document().query_selector("dialog[open]"), Ok(Some(_)));
        if !is_in_dialog && document().active_element().is_none_or(|focused| applies(&focused, step)) {
            event.prevent_default();
            event.stop_propagation();
            on_step.run(step);
        }
    }));
}
