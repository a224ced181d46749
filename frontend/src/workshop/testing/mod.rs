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
                <TestView trials=TestRunner::new(chosen.get_untracked(), runner) level runner />
            </Remount>
        </div>
    }
}

#[component]
fn TestView(trials: TestRunner, level: RwSignal<Level>, runner: BotRunner) -> impl IntoView {
    let picture = Memo::new(move |_| pictures::of_stage(&trials.stage.read(), trials.rules));
    let status = Memo::new(move |_| Some(trials.stage.read().status()));
    let report = Memo::new(move |_| match &*trials.stage.read() {
        TestState::Report { report, .. } => Some(report.clone()),
        _ => None,
    });
    let watch = move || trials.play(TestOpponent::Computer(level.get_untracked()));
    view! {
        <div class="test-buttons">
            <Button look=Look::Primary label=t!(bot_check) on_press=move || trials.check() />
            <Button label=t!(bot_play) on_press=move || trials.play(TestOpponent::Writer) />
            <Button label=t!(bot_watch) on_press=watch />
        </div>
        <p class="test-status" role="status"><DynamicText message=status /></p>
        <Show when=move || *trials.stage.read() == TestState::Checking>
            <Progress trials />
        </Show>
        <SandboxErrorNote fault=trials.fault code_box=runner.code_box />
        {move || report.get().map(|report| view! { <Findings report trials /> })}
        <div class="board-space">
            <Board picture on_choose=Callback::new(move |square| trials.take(square)) />
        </div>
    }
}

#[component]
fn Progress(trials: TestRunner) -> impl IntoView {
    let (asked, count) = (move || trials.progress.get().0, move || trials.progress.get().1);
    let stop = move || {
        focus::move_to(".test-buttons button");
        trials.stop();
    };
    view! {
        <div class="checking">
            <progress aria-label=t!(bot_progress) value=move || asked().to_string() max=move || count().to_string()></progress>
            <small>{move || t!(bot_checked_so_far, asked = local_number(asked()), count = local_number(count())).to_string()}</small>
            <Button look=Look::Quiet label=t!(bot_stop) on_press=stop />
        </div>
    }
}
