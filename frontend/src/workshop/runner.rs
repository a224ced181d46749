//! Starts the code that is in the editor, and shows where it fails.

use leptos::prelude::*;

use super::{
    console::Console,
    editor::CodeBox,
    sandbox::{Sandbox, SandboxError},
};
use crate::{
    i18n::{Message, t},
    widgets::{Button, Look},
};

#[derive(Clone, Copy)]
pub struct BotRunner {
    pub code_box: CodeBox,
    pub console: Console,
}

impl BotRunner {
    /// With the code as it is now. Later changes do not reach this sandbox.
    pub async fn start(self) -> Result<Sandbox, SandboxError> {
        self.console.clear();
        self.code_box.mark_line(None);
        let code = self.code_box.code.get_untracked();
        Sandbox::start(&code, move |line| self.console.print(line)).await
    }
}

/// Says what went wrong, and marks its line in the editor.
#[component]
pub fn SandboxErrorNote(error: RwSignal<Option<SandboxError>>, code_box: CodeBox) -> impl IntoView {
    let line = Memo::new(move |_| match *error.read() {
        Some(SandboxError::Threw { line, .. }) => line,
        _ => None,
    });
    Effect::new(move || {
        if error.read().is_some() {
            code_box.mark_line(line.get());
        }
    });
    let go_to_line_button = move |line: u32| {
        view! { <Button look=Look::Quiet label=t!(bot_go_to_line, line) on_press=move || code_box.go_to_line(line) /> }
    };
    view! {
        <div class="bot-error" class:visually-hidden=move || error.read().is_none()>
            <p aria-live="assertive">{move || error.get().map(|error| Message::from(error).view())}</p>
            {move || line.get().map(go_to_line_button)}
        </div>
    }
}
