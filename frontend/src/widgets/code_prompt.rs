use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use super::prompt::Prompt;
use crate::{i18n::t, navigation::use_navigator};

/// Opens the game that a typed code or a pasted link names, or the screen that takes a card.
#[component]
pub fn CodePrompt(
    /// A code to correct.
    #[prop(optional)]
    value: String,
) -> impl IntoView {
    let navigator = use_navigator();
    let open = move |typed: String| {
        if let Some(code) = Route::guest_code_in(&typed) {
            navigator.open_at(Route::Devices, &code);
            return Ok(());
        }
        Route::from_typed_code(&typed).map(|game| navigator.open(game)).ok_or(t!(game_code_missing))
    };
    view! { <Prompt label=t!(game_code) action=t!(open_game) placeholder=t!(game_code_example) value on_submit=open /> }
}
