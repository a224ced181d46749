use leptos::{html, prelude::*};
use web_sys::{Event, MouseEvent};

use super::{button::Look, icon::Icon};
use crate::{i18n::Message, platform::focus::use_focus};

/// A button that opens a list of others beside it. A press on one of them, or anywhere else, closes the list.
///
/// The list is a modal dialog, so the browser sees to Escape and the focus, and a press beside it plays no move.
#[component]
pub fn Dropdown(
    /// For the stylesheet.
    name: &'static str,
    icon: Icon,
    label: Message,
    #[prop(optional)] look: Look,
    children: ChildrenFn,
) -> impl IntoView {
    let (button, list, focus) = (NodeRef::<html::Button>::new(), NodeRef::<html::Dialog>::new(), use_focus());
    // Where the list stands, while it is open.
    let inset = RwSignal::new(None);
    Effect::new(move || _ = list.get().map(|list| list.show_modal()));
    let close = move |press: MouseEvent| {
        // Not for the second half of a double press on the button.
        if press.detail() <= 1 {
            list.get_untracked().inspect(|list| list.close());
        }
    };
    let closed = move |_: Event| {
        inset.try_set(None);
        focus.restore();
    };
    let list_label = label.clone();
    let open_list = move || {
        let inset: String = inset.get()?;
        Some(view! {
            <dialog class="dropdown" aria-label=list_label.clone() style:inset=inset node_ref=list on:click:capture=close on:close=closed>
                {untrack(&*children)}
            </dialog>
        })
    };
    view! {
        <button
            type="button"
            class=look.class_with_icon()
            name=name
            aria-haspopup="dialog"
            node_ref=button
            on:click=move |_| inset.set(button.get_untracked().and_then(|button| inset_beside(&button)))
        >
            {icon}
            {label}
        </button>
        {open_list}
    }
}

/// Above or below the button and flush with one of its sides, towards the middle of the window.
fn inset_beside(button: &web_sys::Element) -> Option<String> {
    let (area, root) = (button.get_bounding_client_rect(), document().document_element()?);
    let (width, height) = (f64::from(root.client_width()), f64::from(root.client_height()));
    // The limit keeps it in view if the window shrinks.
    let pixels = |length: f64| format!("clamp(0px, {}px, 100% - 12rem)", length as u32);
    let auto = || "auto".to_owned();
    let (top, bottom) = if area.top() < height / 2.0 {
        (pixels(area.bottom()), auto())
    } else {
        (auto(), pixels(height - area.top()))
    };
    let (left, right) = if area.right() < width / 2.0 {
        (pixels(area.left()), auto())
    } else {
        (auto(), pixels(width - area.right()))
    };
    Some([top, right, bottom, left].join(" "))
}
