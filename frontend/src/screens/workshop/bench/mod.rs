//! Where a bot is tried on this device: checked, played against, or watched.

mod pictures;
mod report;
mod stage;
mod trial;

use leptos::prelude::*;
use tictactoe_shared::{Level, Preset, Rules};

use self::{
    report::Findings,
    stage::{Opposition, Stage},
    trial::Trials,
};
use super::runner::{FaultNote, Runner};
use crate::{
    board::Board,
    browser::{focus, local_number},
    text::t,
    widgets::{Button, LevelSelect, Line, Look, Remount, Select},
    words,
};

#[component]
pub fn Bench(rules: RwSignal<Rules>, runner: Runner) -> impl IntoView {
    let (chosen, level) = (Memo::new(move |_| rules.get()), RwSignal::new(Level::default()));
    let games = Preset::ALL.map(|preset| (preset.rules(), words::preset_name(preset).to_string())).into();
    view! {
        <div class="bench">
            <div class="options">
                <Select label=t!(setup_game) options=games value=chosen on_change=move |new| rules.set(new) />
                <LevelSelect label=t!(bot_watch_against) level />
            </div>
            <Remount on=move || chosen.track()>
                <Trying trials=Trials::new(chosen.get_untracked(), runner) level runner />
            </Remount>
        </div>
    }
}

#[component]
fn Trying(trials: Trials, level: RwSignal<Level>, runner: Runner) -> impl IntoView {
    let picture = Memo::new(move |_| pictures::of_stage(&trials.stage.read(), trials.rules));
    let status = Memo::new(move |_| Some(trials.stage.read().status()));
    let report = Memo::new(move |_| match &*trials.stage.read() {
        Stage::Report { report, .. } => Some(report.clone()),
        _ => None,
    });
    let watch = move || trials.play(Opposition::Computer(level.get_untracked()));
    view! {
        <div class="trials">
            <Button look=Look::Primary label=t!(bot_check) on_press=move || trials.check() />
            <Button label=t!(bot_play) on_press=move || trials.play(Opposition::Writer) />
            <Button label=t!(bot_watch) on_press=watch />
        </div>
        <p class="verdict" role="status"><Line message=status /></p>
        <Show when=move || *trials.stage.read() == Stage::Checking>
            <Progress trials />
        </Show>
        <FaultNote fault=trials.fault code_box=runner.code_box />
        {move || report.get().map(|report| view! { <Findings report trials /> })}
        <div class="board-space">
            <Board picture on_choose=Callback::new(move |square| trials.take(square)) />
        </div>
    }
}

#[component]
fn Progress(trials: Trials) -> impl IntoView {
    let (asked, count) = (move || trials.progress.get().0, move || trials.progress.get().1);
    let stop = move || {
        focus::move_to(".trials button");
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
