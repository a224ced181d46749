//! What a bot's writer has to look up.

use leptos::prelude::*;

use crate::i18n::{Argument, t};

#[component]
pub fn GameFields() -> impl IntoView {
    let fields = [
        ("game.board", t!(bot_help_board)),
        ("game.legal", t!(bot_help_legal)),
        ("game.turn.mark", t!(bot_help_mark)),
        ("game.moves", t!(bot_help_moves)),
        ("game.rules", t!(bot_help_rules)),
    ];
    let row = |(field, meaning)| view! { <dt translate="no">{field}</dt><dd>{meaning}</dd> };
    view! {
        <details class="game-fields">
            <summary>{t!(bot_help, game = Argument::Code("game".to_owned()))}</summary>
            <dl>{fields.map(row).collect_view()}</dl>
        </details>
    }
}

#[component]
pub fn OtherLanguages() -> impl IntoView {
    let command = Argument::Code("tictactoe check --help".to_owned());
    view! {
        <footer>
            <p>{t!(bot_other_languages, command)}</p>
            <a href="api/docs/" target="_blank">{t!(api_reference)}</a>
        </footer>
    }
}
