//! Write a bot: an editor, a panel in which to test the code, and a way to enter it online.

mod console;
mod draft;
mod editor;
mod examples;
mod help;
mod online;
mod runner;
mod sandbox;
mod testing;
mod wording;

use leptos::prelude::*;

use self::{
    console::{Console, ConsolePanel},
    draft::BotDraft,
    editor::{CodeBox, Editor},
    help::{GameFields, OtherLanguages},
    online::OnlinePanel,
    runner::BotRunner,
    testing::TestPanel,
};
pub use self::{draft::keep_both_bots, online::bot_token};
use crate::{i18n::t, widgets::PageLayout};

#[component]
pub fn Workshop() -> impl IntoView {
    let draft = BotDraft::load();
    let (code_box, console) = (CodeBox::new(draft.code), Console::new());
    let runner = BotRunner { code_box, console };
    view! {
        <PageLayout title=t!(write_a_bot) attr:id="workshop">
            <p class="lead">{t!(workshop_lead)}</p>
            <div class="workshop-columns">
                <Editor code_box />
                <TestPanel rules=draft.rules runner />
                <div class="workshop-extras">
                    <ConsolePanel console />
                    <GameFields />
                    <OnlinePanel name=draft.name runner />
                </div>
            </div>
            <OtherLanguages />
        </PageLayout>
    }
}
