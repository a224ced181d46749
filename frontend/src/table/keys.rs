//! Playing by typing, as in the terminal: a square's number, -1, -2, Y and N.

use leptos::prelude::*;
use tictactoe_shared::Rules;

use super::{
    controls::Controls,
    typing::{self, Typed},
};
use crate::{board, notice::use_notices, text::t};

/// Makes the keys work, and shows their reminder.
#[component]
pub fn Keys(rules: Rules, controls: Controls) -> impl IntoView {
    let notices = use_notices();
    let has_single_digits = rules.size() <= 9;
    let obey = move |typed| match typed {
        Typed::Yes => controls.answer(true),
        Typed::No => controls.answer(false),
        Typed::Number(-1) => controls.save(),
        Typed::Number(-2) => controls.load(),
        Typed::Number(number) => match rules.square(number) {
            Ok(square) if has_single_digits => controls.choose(square),
            Ok(square) => board::focus_square(square.index()),
            Err(cause) => {
                // The number's first digits may have led to a square that was not meant.
                if !has_single_digits {
                    board::focus_no_square();
                }
                notices.refuse(cause);
            }
        },
    };
    typing::listen(if has_single_digits { 1 } else { 3 }, Callback::new(obey));
    view! { <p class="keys">{if has_single_digits { t!(keys_small_board) } else { t!(keys_large_board) }}</p> }
}
