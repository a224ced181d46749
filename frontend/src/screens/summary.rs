//! A game in a list.

use leptos::prelude::*;

use crate::{board::Thumbnail, games::Scene, text::Message, words};

/// The game's picture, its title and how it stands.
#[component]
pub fn Summary(
    scene: Scene,
    title: Message,
    /// The small print, such as when it was played.
    detail: Message,
    #[prop(optional_no_strip)] footnote: Option<Message>,
) -> impl IntoView {
    let status = words::status(&scene);
    view! {
        <Thumbnail position=scene.position />
        <span class="about">
            <b>{title}</b>
            <span class="state">{status}</span>
            <small>{detail}</small>
            {footnote.map(|footnote| view! { <small>{footnote}</small> })}
        </span>
    }
}
