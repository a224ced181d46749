//! Write a bot: an editor, a bench on which to try the code, and a way to enter it online.

mod bench;
mod console;
mod draft;
mod editor;
mod examples;
mod help;
mod online;
mod runner;

use leptos::prelude::*;

pub use self::online::bot_token;
use self::{
    bench::Bench,
    console::{Console, ConsolePanel},
    draft::Draft,
    editor::{CodeBox, Editor},
    help::{Elsewhere, GameFields},
    online::OnlinePanel,
    runner::Runner,
};
use crate::{browser::Stylesheet, text::t, widgets::Sheet};

static STYLE: Stylesheet = Stylesheet::new(concat!(
    include_str!("../../../style/workshop/layout.css"),
    include_str!("../../../style/workshop/editor.css"),
    include_str!("../../../style/workshop/bench.css"),
));

#[component]
pub fn Workshop() -> impl IntoView {
    STYLE.add();
    let draft = Draft::recall();
    let (code_box, console) = (CodeBox::new(draft.code), Console::new());
    let runner = Runner { code_box, console };
    view! {
        <Sheet title=t!(write_a_bot) attr:id="workshop">
            <p class="lead">{t!(workshop_lead)}</p>
            <div class="workbench">
                <Editor code_box />
                <Bench rules=draft.rules runner />
                <div class="aids">
                    <ConsolePanel console />
                    <GameFields />
                    <OnlinePanel name=draft.name runner />
                </div>
            </div>
            <Elsewhere />
        </Sheet>
    }
}
