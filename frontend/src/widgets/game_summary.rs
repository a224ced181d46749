//! A game in a list.

use leptos::prelude::*;

use crate::{
    board::Thumbnail,
    game::{self, Scene},
    i18n::Message,
};

/// The game's picture, its title and how it stands.
#[component]
pub fn GameSummary(
    scene: Scene,
    title: Message,
    /// The small print, such as when it was played.
    detail: Message,
    #[prop(optional_no_strip)] footnote: Option<Message>,
) -> impl IntoView {
    let status = game::status(&scene);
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
