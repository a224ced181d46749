use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use super::prompt::Prompt;
use crate::{i18n::t, navigation::use_navigator};

/// Opens the game that a typed code or a pasted link names.
#[component]
pub fn CodePrompt(
    /// A code to correct.
    #[prop(optional)]
    value: String,
) -> impl IntoView {
    let navigator = use_navigator();
    let open = move |typed: String| {
        Route::from_typed_code(&typed).map(|game| navigator.open(game)).ok_or(t!(game_code_missing))
    };
    view! { <Prompt label=t!(game_code) action=t!(open_game) placeholder=t!(game_code_example) value on_submit=open /> }
}
