//! The buttons that lead away from a screen.

use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use super::{
    button::{Button, Look},
    icon::Icon,
};
use crate::{i18n::t, navigation::use_navigator};

#[component]
pub fn MenuButton(
    /// Without this, it opens Home.
    #[prop(optional)]
    on_press: Option<Callback<()>>,
) -> impl IntoView {
    let navigator = use_navigator();
    let on_press = on_press.unwrap_or_else(|| Callback::new(move |()| navigator.open(Route::Home)));
    view! { <Button look=Look::Quiet icon=Icon::MENU label=t!(menu) on_press /> }
}

/// Shows only on a screen that was opened from a game.
#[component]
pub fn BackToGame() -> impl IntoView {
    let navigator = use_navigator();
    let steps = navigator.steps_back_to_game()?;
    Some(
        view! { <Button look=Look::Quiet label=t!(back_to_the_game) on_press=move || navigator.go_back_by(steps) /> },
    )
}
