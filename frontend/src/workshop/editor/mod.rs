//! The code, with its line numbers and its tools.

mod code_box;
mod example_buttons;
mod history;
mod indentation;
mod keys;

use leptos::{html::Pre, prelude::*};

pub use self::code_box::CodeBox;
use self::{example_buttons::ExampleButtons, keys::Keys};
use crate::{
    i18n::t,
    notice::use_notices,
    platform::{
        files,
        storage::{self, BOT},
    },
    widgets::{Button, Look},
};

/// Makes a downloaded bot a program that `tictactoe bot` and `tictactoe check` can run.
const TERMINAL_PRELUDE: &str = include_str!("../../../bots/terminal.js");

#[component]
pub fn Editor(code_box: CodeBox) -> impl IntoView {
    let notices = use_notices();
    let undo = move || _ = code_box.undo().ok_or_else(|| notices.show_info(t!(nothing_typed_to_undo)));
    let redo = move || _ = code_box.redo().ok_or_else(|| notices.show_info(t!(nothing_to_redo)));
    let download = move || {
        let code = code_box.code.get_untracked();
        let program =
            if code.contains(TERMINAL_PRELUDE) { code } else { format!("{TERMINAL_PRELUDE}\n{code}") };
        if files::download("bot.js", "text/javascript", &program).is_err() {
            notices.show_error(t!(download_refused));
        }
    };
    let is_unstored = storage::watch(|| BOT.is_unstored());
    view! {
        <div class="editor">
            <ExampleButtons code_box />
            <NumberedText code_box />
            <div class="tools">
                <Button look=Look::Quiet is_repeatable=true label=t!(undo) on_press=undo />
                <Button look=Look::Quiet is_repeatable=true label=t!(redo) on_press=redo />
                <Button look=Look::Quiet label=t!(download) on_press=download />
                <small id="editor-keys">{t!(bot_editor_keys)}</small>
            </div>
            <p class="at-risk" hidden=move || !is_unstored()>{t!(bot_code_at_risk)}</p>
        </div>
    }
}

#[component]
fn NumberedText(code_box: CodeBox) -> impl IntoView {
    let (gutter, keys) = (NodeRef::<Pre>::new(), Keys::new(code_box));
    let lines = Memo::new(move |_| code_box.code.read().split('\n').count());
    let numbers = move || String::from_iter((1..=lines.get()).map(|number| format!("{number}\n")));
    let follow_scroll = move |_| {
        if let (Some(gutter), Some(area)) = (gutter.get_untracked(), code_box.area.get_untracked()) {
            gutter.set_scroll_top(area.scroll_top());
        }
    };
    view! {
        <div
            class="code-box"
            class:marked=move || code_box.marked_line().is_some()
            style=("--marked-line", move || code_box.marked_line().unwrap_or_default().to_string())
            dir="ltr"
        >
            <pre aria-hidden="true" node_ref=gutter>{numbers}</pre>
            <textarea
                aria-label=t!(bot_code)
                aria-describedby="editor-keys"
                data-start
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                {leptos::attr::custom::custom_attribute("autocorrect", "off")}
                node_ref=code_box.area
                on:input=move |_| code_box.record_typing()
                on:beforeinput=move |event| keys.before_input(&event)
                on:keydown=move |event| keys.press(&event)
                on:pointerdown=move |_| keys.let_tab_indent(true)
                on:blur=move |_| keys.let_tab_indent(false)
                on:scroll=follow_scroll
            ></textarea>
        </div>
    }
}
