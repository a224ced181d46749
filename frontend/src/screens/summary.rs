//! A game in a list.

use leptos::prelude::*;

use crate::{board::Thumbnail, games::Scene, words};

/// The game's picture, its title and how it stands.
#[component]
pub fn Summary(
    scene: Scene,
    /// The small print, such as when it was played.
    detail: String,
    /// The title.
    children: Children,
) -> impl IntoView {
    let status = words::status(&scene);
    view! {
        <Thumbnail position=scene.position />
        <span class="about">
            <b>{children()}</b>
            <span class="state">{status}</span>
            <small>{detail}</small>
        </span>
    }
}
