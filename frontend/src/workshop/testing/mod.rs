//! Where a bot is tried on this device: checked, played against, or watched.

mod pictures;
mod report;
mod state;
mod test_runner;

use leptos::prelude::*;
use tictactoe_shared::{Level, Preset, Rules};

use self::{
    report::Findings,
    state::{TestOpponent, TestState},
    test_runner::TestRunner,
};
use super::runner::{BotRunner, SandboxErrorNote};
use crate::{
    board::Board,
    i18n::{self, t},
    platform::{focus, locale::local_number},
    widgets::{Button, DynamicText, LevelSelect, Look, Remount, Select},
};

#[component]
pub fn TestPanel(rules: RwSignal<Rules>, runner: BotRunner) -> impl IntoView {
    let (chosen, level) = (Memo::new(move |_| rules.get()), RwSignal::new(Level::default()));
    let games = Preset::ALL.map(|preset| (preset.rules(), i18n::preset_name(preset).to_string())).into();
    view! {
        <div class="test-panel">
            <div class="options">
                <Select label=t!(setup_game) options=games value=chosen on_change=move |new| rules.set(new) />
                <LevelSelect label=t!(bot_watch_against) level />
            </div>
            <Remount on=move || chosen.track()>
                <TestView tests=TestRunner::new(chosen.get_untracked(), runner) level runner />
            </Remount>
        </div>
    }
}

#[component]
fn TestView(tests: TestRunner, level: RwSignal<Level>, runner: BotRunner) -> impl IntoView {
    let picture = Memo::new(move |_| pictures::of_state(&tests.state.read(), tests.rules));
    let status = Memo::new(move |_| Some(tests.state.read().status()));
    let report = Memo::new(move |_| match &*tests.state.read() {
        TestState::Report { report, .. } => Some(report.clone()),
        _ => None,
    });
    let watch = move || tests.play(TestOpponent::Computer(level.get_untracked()));
    view! {
        <div class="test-buttons">
            <Button look=Look::Primary label=t!(bot_check) on_press=move || tests.check() />
            <Button label=t!(bot_play) on_press=move || tests.play(TestOpponent::Person) />
            <Button label=t!(bot_watch) on_press=watch />
        </div>
        <p class="test-status" role="status"><DynamicText message=status /></p>
        <Show when=move || *tests.state.read() == TestState::Checking>
            <Progress tests />
        </Show>
        <SandboxErrorNote error=tests.error code_box=runner.code_box />
        {move || report.get().map(|report| view! { <Findings report tests /> })}
        <div class="board-space">
            <Board picture on_choose=Callback::new(move |square| tests.take(square)) />
        </div>
    }
}

#[component]
fn Progress(tests: TestRunner) -> impl IntoView {
    let (asked, count) = (move || tests.progress.get().0, move || tests.progress.get().1);
    let stop = move || {
        focus::move_to(".test-buttons button");
        tests.stop();
    };
    view! {
        <div class="checking">
            <progress aria-label=t!(bot_progress) value=move || asked().to_string() max=move || count().to_string()></progress>
            <small>{move || t!(bot_checked_so_far, asked = local_number(asked()), count = local_number(count())).to_string()}</small>
            <Button look=Look::Quiet label=t!(bot_stop) on_press=stop />
        </div>
    }
}
