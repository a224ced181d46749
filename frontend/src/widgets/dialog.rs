use leptos::{html, prelude::*};
use web_sys::{Event, MouseEvent};

use super::button::{Button, Look};
use crate::{
    i18n::{Message, t},
    platform::focus::use_focus,
};

/// Lies over the screen until it is closed: by its button, by Escape or by a press beside it.
#[component]
pub fn Dialog(title: Message, #[prop(into)] on_close: Callback<()>, children: Children) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || _ = dialog.get().map(|dialog| dialog.show_modal()));
    // The browser then puts the focus back where it was.
    let close = move || _ = dialog.get_untracked().inspect(|dialog| dialog.close());
    let close_if_outside = move |press: MouseEvent| {
        if press.target() == press.current_target() {
            close();
        }
    };
    let focus = use_focus();
    let closed = move |_: Event| {
        on_close.try_run(());
        // The button that opened it may have gone with its dropdown.
        focus.restore();
    };
    view! {
        <dialog aria-label=title.clone() node_ref=dialog on:close=closed on:mousedown=close_if_outside>
            <div class="panel">
                <h2>{title.clone()}</h2>
                {children()}
                <Button look=Look::Quiet name="close" label=t!(close) on_press=close />
            </div>
            // The second half of a double press must not close it, or press what is in it.
            <div class="press-guard" on:mousedown=|press| press.prevent_default()></div>
        </dialog>
    }
}
