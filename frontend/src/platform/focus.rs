//! Keeps the keyboard's focus on the page when the element that had it goes away.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

#[derive(Clone, Copy)]
pub struct Focus {
    /// Whether the last input was a key, rather than a pointer.
    uses_keyboard: StoredValue<bool>,
}

pub fn provide_focus() {
    let uses_keyboard = StoredValue::new(false);
    for (event, is_keyboard) in [("keydown", true), ("pointerdown", false)] {
        EventListener::new(&window(), event, move |_| uses_keyboard.set_value(is_keyboard)).forget();
    }
    provide_context(Focus { uses_keyboard });
}

pub fn use_focus() -> Focus {
    expect_context()
}

impl Focus {
    pub fn is_by_keyboard(self) -> bool {
        self.uses_keyboard.get_value()
    }

    /// Once the view has settled, and if nothing has the focus, gives it to the screen's `data-home` element.
    ///
    /// Someone on the keyboard gets the `data-start` element instead, where they can act at once.
    pub fn restore(self) {
        after_render(move || {
            if document().active_element().is_none_or(|active| active.tag_name() == "BODY")
                && !(self.uses_keyboard.get_value() && move_to("[data-start]"))
            {
                let in_place = FocusOptions::new();
                in_place.set_prevent_scroll(true);
                let _ = find("[data-home]").map(|home| home.focus_with_options(&in_place));
            }
        });
    }

    /// For a list that is about to change: if the link that has the focus is replaced, its successor gets it.
    pub fn follow_link(self) {
        if let Some(href) = document().active_element().and_then(|active| active.get_attribute("href")) {
            after_render(move || _ = move_to(&format!("main [href='{href}']")));
            self.restore();
        }
    }

    /// For content that arrives late: moves the keyboard on from `data-home` to the new `data-start`.
    pub fn start_over(self) {
        after_render(move || {
            if self.uses_keyboard.get_value()
                && document().active_element().is_some_and(|active| active.has_attribute("data-home"))
            {
                move_to("[data-start]");
            }
        });
    }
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

/// Focuses the first field or button within the element that `parent` selects, and selects a field's text.
pub fn move_into(parent: &str) {
    let Some(control) = find(&format!("{parent} :is(input, button)")) else { return };
    let _ = control.focus();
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
