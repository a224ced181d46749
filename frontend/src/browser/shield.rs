//! Keeps a press that was meant for one control from landing on another.
//!
//! When a control goes or moves, and another is then in its place, a transparent shield covers that place
//! for a moment. This watches the whole page, so no screen has to think of it. The keyboard is not affected.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MutationObserver, MutationObserverInit};

use super::time::steady_ms;

/// The board counts as one control, and so does the review's row of moves, which scrolls.
const CONTROLS: &str = "a, label, .button, .entry, .board, .timeline";
/// A change this soon after a press is that press's own doing.
const OWN_DOING_MS: f64 = 300.0;
/// A control that shifts by less than this is still where the player aimed.
const SLACK_PX: f64 = 8.0;

/// Where a control is on the page, however that is scrolled.
struct Place {
    control: Element,
    left: f64,
    top: f64,
    width: f64,
    height: f64,
}

pub fn shield_presses() {
    let places = StoredValue::new_local(Vec::new());
    let last_press = StoredValue::new_local(None);
    let before_any_handler = EventListenerOptions::run_in_capture_phase();
    EventListener::new_with_options(&window(), "click", before_any_handler, move |click| {
        let control =
            click.target().and_then(|target| target.dyn_ref::<Element>()?.closest(CONTROLS).ok()?);
        let pressed = control.filter(|control| !is_board(control));
        // Whoever has gone on to another control is no longer aiming at an old one.
        if pressed.is_some() {
            lift_shields();
        }
        last_press.set_value(pressed.map(|control| (control, steady_ms())));
    })
    .forget();
    EventListener::new(&window(), "resize", move |_| {
        lift_shields();
        places.set_value(measure());
    })
    .forget();

    let compare = Closure::<dyn Fn()>::new(move || {
        let now = measure();
        let pressed = last_press.get_value().filter(|(_, at)| steady_ms() - at < OWN_DOING_MS);
        for before in places.read_value().iter() {
            // Whoever has just pressed one control is not about to press any other.
            let may_be_meant = pressed.as_ref().is_none_or(|(control, _)| *control == before.control);
            if may_be_meant && before.is_taken_among(&now) {
                let _ = before.cover();
            }
        }
        places.set_value(now);
    });
    let changes = MutationObserverInit::new();
    changes.set_child_list(true);
    changes.set_subtree(true);
    let _ = MutationObserver::new(compare.into_js_value().unchecked_ref())
        .and_then(|observer| observer.observe_with_options(&document(), &changes));
}

fn lift_shields() {
    while let Ok(Some(shield)) = document().query_selector(".shield") {
        shield.remove();
    }
}

fn is_board(control: &Element) -> bool {
    control.class_list().contains("board")
}

fn measure() -> Vec<Place> {
    let (Ok(controls), Some(root)) = (document().query_selector_all(CONTROLS), document().document_element())
    else {
        return Vec::new();
    };
    let page = root.get_bounding_client_rect();
    let place = |index| {
        let control: Element = controls.get(index)?.unchecked_into();
        let area = control.get_bounding_client_rect();
        let (left, top) = (area.left() - page.left(), area.top() - page.top());
        Some(Place { control, left, top, width: area.width(), height: area.height() })
    };
    (0..controls.length()).filter_map(place).collect()
}

impl Place {
    fn is_taken_among(&self, now: &[Self]) -> bool {
        let has_stayed = |later: &Self| {
            (later.left - self.left).abs() < SLACK_PX
                && (later.top - self.top).abs() < SLACK_PX
                && later.control == self.control
        };
        !now.iter().any(has_stayed)
            && now.iter().any(|other| self.overlaps(other) && other.control != self.control)
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.left.max(other.left) < (self.left + self.width).min(other.left + other.width)
            && self.top.max(other.top) < (self.top + self.height).min(other.top + other.height)
    }

    /// The stylesheet decides for how long.
    fn cover(&self) -> Option<()> {
        let shield: web_sys::HtmlElement = document().create_element("div").ok()?.unchecked_into();
        shield.set_class_name("shield");
        for (side, length) in
            [("left", self.left), ("top", self.top), ("width", self.width), ("height", self.height)]
        {
            web_sys::HtmlElement::style(&shield).set_property(side, &format!("{}px", length as i32)).ok()?;
        }
        document().body()?.append_child(&shield).ok()?;
        EventListener::once(&shield.clone(), "animationend", move |_| shield.remove()).forget();
        Some(())
    }
}
