//! The sentence above the board. It outlives each exercise, since a screen reader speaks only a change to what is already there.

use leptos::prelude::*;

use crate::{i18n::Message, widgets::DynamicText};

#[derive(Clone, PartialEq)]
pub struct Sentence {
    pub message: Message,
    /// The class that colours it.
    pub class: &'static str,
}

#[derive(Clone, Copy)]
pub struct Headline(pub RwSignal<Option<Sentence>>);

pub fn provide_headline() {
    provide_context(Headline(RwSignal::new(None)));
}

pub fn use_headline() -> Headline {
    expect_context()
}

#[component]
pub fn HeadlineView() -> impl IntoView {
    let Headline(sentence) = use_headline();
    let message = Memo::new(move |_| sentence.get().map(|sentence| sentence.message));
    let class = move || format!("status {}", sentence.get().map_or("", |sentence| sentence.class));
    view! { <p class=class role="status"><DynamicText message=message /></p> }
}
