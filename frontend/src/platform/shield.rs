//! Keeps a press that was meant for one control from landing on another.
//!
//! When a control goes or moves, and another is then in its place, a transparent shield covers that place
//! for a moment. This watches the whole page, so no screen has to think of it. The keyboard is not affected.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MutationObserver, MutationObserverInit};

use super::time::monotonic_ms;

/// The board counts as one control, and so does the list of moves, which scrolls.
const CONTROLS: &str = "a, label, .button, .entry, .board, .moves, .table ~ .notices p";
/// A control that goes this soon after it was pressed has gone because of that.
const OWN_DOING_MS: f64 = 300.0;
/// A control that shifts by less than this is still where the player aimed.
const SLACK_PX: f64 = 8.0;

/// Where a control is in the window.
struct ControlRect {
    control: Element,
    left: f64,
    top: f64,
    width: f64,
    height: f64,
}

/// Where every control was, at one moment.
#[derive(Default)]
struct Layout {
    places: Vec<ControlRect>,
    scroll_top: f64,
}

pub fn shield_presses() {
    let layout = StoredValue::new_local(Layout::default());
    let last_press = StoredValue::new_local(None);
    let before_any_handler = EventListenerOptions::run_in_capture_phase();
    EventListener::new_with_options(&window(), "click", before_any_handler, move |click| {
        layout.write_value().follow_scroll();
        let control =
            click.target().and_then(|target| target.dyn_ref::<Element>()?.closest(CONTROLS).ok()?);
        let pressed = control.filter(|control| !control.class_list().contains("board"));
        // Whoever has gone on to another control is no longer aiming at an old one.
        if pressed.is_some() {
            lift_shields();
        }
        last_press.set_value(pressed.map(|control| (control, monotonic_ms())));
    })
    .forget();
    EventListener::new(&window(), "scroll", move |_| layout.write_value().follow_scroll()).forget();
    EventListener::new(&window(), "resize", move |_| {
        lift_shields();
        layout.set_value(Layout::measure());
    })
    .forget();

    let compare = Closure::<dyn Fn()>::new(move || {
        let pressed = last_press.get_value().filter(|(_, at)| monotonic_ms() - at < OWN_DOING_MS);
        let now = Layout::measure();
        layout.read_value().shield_what_is_taken(&now, pressed.map(|(control, _)| control));
        layout.set_value(now);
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

fn scroll_top() -> f64 {
    window().scroll_y().unwrap_or_default()
}

impl Layout {
    fn measure() -> Self {
        let Ok(controls) = document().query_selector_all(CONTROLS) else { return Self::default() };
        let place = |index| {
            let control: Element = controls.get(index)?.unchecked_into();
            let area = control.get_bounding_client_rect();
            Some(ControlRect {
                control,
                left: area.left(),
                top: area.top(),
                width: area.width(),
                height: area.height(),
            })
        };
        Self { places: (0..controls.length()).filter_map(place).collect(), scroll_top: scroll_top() }
    }

    /// It is much quicker than measuring again.
    fn follow_scroll(&mut self) {
        let before = std::mem::replace(&mut self.scroll_top, scroll_top());
        self.places.iter_mut().for_each(|place| place.top -= self.scroll_top - before);
    }

    fn shield_what_is_taken(&self, now: &Self, pressed: Option<Element>) {
        let scrolled = now.scroll_top - self.scroll_top;
        let mut vacated: Vec<&ControlRect> = self
            .places
            .iter()
            .filter(|place| !now.places.iter().any(|later| place.is_kept_by(later, scrolled)))
            .collect();
        // Whoever's own press has changed the page is not about to press any other control of the old one.
        if let Some(&own) = vacated.iter().find(|place| Some(&place.control) == pressed.as_ref()) {
            vacated = vec![own];
        }
        for place in vacated {
            if now.places.iter().any(|other| place.overlaps(other) && other.control != place.control) {
                place.cover();
            }
        }
    }
}

impl ControlRect {
    /// Whether `later` is this control, unmoved in the window or on the page.
    fn is_kept_by(&self, later: &Self, scrolled: f64) -> bool {
        let drop = later.top - self.top;
        (later.left - self.left).abs() < SLACK_PX
            && drop.abs().min((drop + scrolled).abs()) < SLACK_PX
            && later.control == self.control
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
