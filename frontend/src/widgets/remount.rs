use leptos::prelude::*;

/// Throws its children away and builds them anew whenever a signal that `on` reads changes.
///
/// Left alone, Leptos would patch the old elements, which then keep their focus and typed text.
#[component]
pub fn Remount(#[prop(into)] on: Callback<()>, children: ChildrenFn) -> impl IntoView {
    move || {
        on.run(());
        let children = children.clone();
        // Leptos patches a view, but replaces a closure.
        move || untrack(&*children)
    }
}
