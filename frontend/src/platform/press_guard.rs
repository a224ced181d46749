//! Keeps the second half of a double tap from landing on whatever has replaced the pressed control.
//!
//! When the control that was pressed last disappears, a transparent element covers its place for a moment.
//! `style/press-guard.css` says for how long, and also guards the controls that appear without a press.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{DomRect, Element, Event, HtmlElement, MouseEvent, MutationObserver, MutationObserverInit};

const CONTROLS: &str = "a, button, label, .notices p";
const BROUGHT_UP_BY_OWN_PRESS: &str = ".press-guard ~ * :is(.actions, .controls, .entrant-card) > *";

struct Press {
    control: Element,
    /// Where the control was in the window.
    area: DomRect,
}

pub fn guard_presses() {
    let last_press = StoredValue::new_local(None);
    let before_any_handler = EventListenerOptions::run_in_capture_phase();
    let record = move |click: &Event| last_press.set_value(Press::of(click));
    EventListener::new_with_options(&window(), "click", before_any_handler, record).forget();
    EventListener::new(&window(), "animationstart", |start| _ = unguard_after_own_press(start)).forget();

    let on_change = Closure::<dyn Fn()>::new(move || {
        if let Some(press) = last_press.write_value().take_if(|press| press.has_disappeared()) {
            cover(&press.area);
        }
    });
    let changes = MutationObserverInit::new();
    changes.set_child_list(true);
    changes.set_subtree(true);
    let _ = MutationObserver::new(on_change.into_js_value().unchecked_ref())
        .and_then(|observer| observer.observe_with_options(&document(), &changes));
}

impl Press {
    /// `None` for a click beside any control, and for one that the keyboard made.
    fn of(click: &Event) -> Option<Self> {
        let click = click.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0)?;
        let control = click.target()?.dyn_ref::<Element>()?.closest(CONTROLS).ok()??;
        Some(Self { area: control.get_bounding_client_rect(), control })
    }

    /// Whether its control has been removed, hidden or emptied.
    fn has_disappeared(&self) -> bool {
        self.control.get_bounding_client_rect().height() == 0.0
    }
}

/// A control that the player's own press has brought up works at once.
///
/// The stylesheet cannot do this alone: an override would end with the guard, and WebKit ignores it during a press.
fn unguard_after_own_press(animation_start: &Event) -> Option<()> {
    let control = animation_start.target()?.dyn_into::<Element>().ok()?;
    control.matches(BROUGHT_UP_BY_OWN_PRESS).ok()?.then(|| control.set_attribute("data-unguarded", ""))?.ok()
}

fn cover(area: &DomRect) -> Option<()> {
    let guard: HtmlElement = document().create_element("div").ok()?.unchecked_into();
    guard.set_class_name("press-guard");
    for (property, pixels) in
        [("left", area.left()), ("top", area.top()), ("width", area.width()), ("height", area.height())]
    {
        HtmlElement::style(&guard).set_property(property, &format!("{pixels}px")).ok()?;
    }
    // `BROUGHT_UP_BY_OWN_PRESS` expects it before the screen.
    document().body()?.prepend_with_node_1(&guard).ok()?;
    EventListener::once(&guard.clone(), "animationend", move |_| guard.remove()).forget();
    Some(())
}
