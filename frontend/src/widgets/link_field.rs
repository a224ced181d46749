use leptos::{html::Input, prelude::*, task::spawn_local};

use super::button::{Button, Look};
use crate::{
    i18n::{Message, t},
    platform::clipboard,
};

/// A link to hand to someone, with a button that copies it.
#[component]
pub fn LinkField(
    label: Message,
    url: String,
    /// Gets a message that says whether it was copied.
    #[prop(into)]
    on_copy: Callback<(Message,)>,
) -> impl IntoView {
    let field = NodeRef::<Input>::new();
    let copy = move || {
        let copying = clipboard::copy_field(field.get_untracked().map(Into::into));
        spawn_local(async move {
            on_copy.try_run((if copying.await { t!(link_copied) } else { t!(link_not_copied) },));
        });
    };
    view! {
        <div class="prompt">
            <input aria-label=label readonly value=url node_ref=field />
            <Button look=Look::Primary label=t!(copy_link) on_press=copy />
        </div>
    }
}
