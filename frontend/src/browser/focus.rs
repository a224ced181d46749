//! Keeps the keyboard's focus on the page when the element that had it goes away.

use std::cell::Cell;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

thread_local! {
    static USES_KEYBOARD: Cell<bool> = const { Cell::new(false) };
}

pub fn watch_input() {
    for (event, is_keyboard) in [("keydown", true), ("pointerdown", false)] {
        EventListener::new(&window(), event, move |_| USES_KEYBOARD.set(is_keyboard)).forget();
    }
}

/// Once the view has settled, and if nothing has the focus, gives it to the screen's `data-home` element.
///
/// Someone on the keyboard gets the `data-start` element instead, where they can act at once.
pub fn restore() {
    after_render(|| {
        if document().active_element().is_none_or(|active| active.tag_name() == "BODY")
            && !(USES_KEYBOARD.get() && move_to("[data-start]"))
        {
            let in_place = FocusOptions::new();
            in_place.set_prevent_scroll(true);
            let _ = find("[data-home]").map(|home| home.focus_with_options(&in_place));
        }
    });
}

/// For content that arrives late: moves the keyboard on from `data-home` to the new `data-start`.
pub fn start_over() {
    after_render(|| {
        if USES_KEYBOARD.get()
            && document().active_element().is_some_and(|active| active.has_attribute("data-home"))
        {
            move_to("[data-start]");
        }
    });
}

pub fn after_render(action: impl FnOnce() + 'static) {
    Timeout::new(0, action).forget();
}

/// Says whether there was such an element.
pub fn move_to(selector: &str) -> bool {
    find(selector).is_some_and(|element| element.focus().is_ok())
}

fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// Focuses the first field or button within `parent`, and selects a field's text.
pub fn move_into(parent: &web_sys::Element) {
    let Ok(Some(control)) = parent.query_selector("input, button") else { return };
    let _ = control.unchecked_ref::<HtmlElement>().focus();
    if let Some(field) = control.dyn_ref::<web_sys::HtmlInputElement>() {
        field.select();
    }
}

/// Scrolls to the current item of a list, and moves the focus along if it is on another of its items.
pub fn follow(selector: &'static str) {
    after_render(move || {
        let Some(current) = find(selector) else { return };
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        options.set_inline(web_sys::ScrollLogicalPosition::Center);
        current.scroll_into_view_with_scroll_into_view_options(&options);
        if document()
            .active_element()
            .is_some_and(|active| active.parent_element() == current.parent_element())
        {
            let _ = current.focus();
        }
    });
}
