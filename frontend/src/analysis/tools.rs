//! The buttons under the free board.

use leptos::prelude::*;
use tictactoe_shared::Mark;

use super::{draft::PositionDraft, import::ImportForm, state::AnalysisState};
use crate::{
    board::MarkSvg,
    coach::HelpButtons,
    i18n::t,
    saves::ResumeButtons,
    widgets::{Button, Dialog, Look, Select, StepCommand, Stepper, handle_step_keys},
};

#[component]
pub fn StudyTools(analysis: AnalysisState) -> impl IntoView {
    let step = Callback::new(move |step| analysis.step(step));
    handle_step_keys(step, |focused, step| {
        matches!(step, StepCommand::Exit) || !focused.matches(".square, select").unwrap_or(false)
    });
    let AnalysisState { is_importing, is_playing_on, .. } = analysis;
    let position = move || analysis.scene.get_untracked().position;
    let play_on = move || {
        if position().is_over() {
            analysis.notices.show_transient_error(t!(nothing_to_play_on))
        } else {
            is_playing_on.set(true)
        }
    };
    view! {
        <div class="button-rows">
            <div>
                <Stepper on_step=step />
                <HelpButtons coach=analysis.coach />
            </div>
            <div>
                <Button label=t!(set_up) on_press=move || analysis.draft.set(Some(PositionDraft::of(&position()))) />
                <Button label=t!(paste_moves) on_press=move || is_importing.set(true) />
                <Button look=Look::Primary label=t!(play_on) on_press=play_on />
            </div>
        </div>
    }
}

/// The dialogs that those buttons open.
#[component]
pub fn ToolDialogs(analysis: AnalysisState) -> impl IntoView {
    let AnalysisState { is_importing, is_playing_on, .. } = analysis;
    view! {
        <Show when=move || is_importing.get()>
            <Dialog title=t!(paste_moves) on_close=move || is_importing.set(false)>
                <ImportForm analysis />
            </Dialog>
        </Show>
        <Show when=move || is_playing_on.get()>
            <Dialog title=t!(play_on_from_here) on_close=move || is_playing_on.set(false)>
                <ResumeButtons save=Signal::stored(analysis.scene.read_untracked().to_save()) />
            </Dialog>
        </Show>
    }
}

#[component]
pub fn SetUpTools(analysis: AnalysisState) -> impl IntoView {
    let edit = move |change: &dyn Fn(&mut PositionDraft)| {
        analysis.notices.clear();
        analysis.draft.write().as_mut().map(change);
    };
    let cancel = move || {
        analysis.notices.clear();
        analysis.draft.set(None);
    };
    handle_step_keys(Callback::new(move |_| cancel()), |_, step| matches!(step, StepCommand::Exit));
    let mark_button = move |mark: Mark| {
        view! {
            <button
                type="button"
                class="button mark-choice"
                aria-label=t!(set_up_pen, mark)
                aria-pressed=move || analysis.draft.read().as_ref().is_some_and(|draft| draft.mark == mark).to_string()
                on:click=move |_| edit(&|draft| draft.mark = mark)
            >
                <MarkSvg class="badge" mark />
            </button>
        }
    };
    let forced = Memo::new(move |_| analysis.draft.read().as_ref()?.forced_mover());
    let mover = Signal::derive(move || analysis.draft.read().as_ref().map_or(Mark::X, PositionDraft::mover));
    let movers = [Mark::X, Mark::O].map(|mark| (mark, t!(status_mark_to_move, mark).to_string())).into();
    let finish = move || match analysis.draft.get_untracked().map(|draft| draft.to_study()) {
        Some(Ok((study, correction))) => {
            analysis.open(&study);
            if let Some(correction) = correction {
                analysis.notices.show_info(correction);
            }
        }
        Some(Err(error)) => analysis.notices.show_error(error),
        None => {}
    };
    view! {
        <div class="button-rows">
            <div>
                {mark_button(Mark::X)}
                {mark_button(Mark::O)}
                <fieldset disabled=move || forced.get().is_some()>
                    <Select label=t!(set_up_mover) options=movers value=mover on_change=move |mark: Mark| edit(&|draft| draft.preferred = mark) />
                </fieldset>
            </div>
            <div>
                <Button label=t!(set_up_clear) on_press=move || edit(&PositionDraft::clear) />
                <Button label=t!(cancel) on_press=cancel />
                <Button look=Look::Primary label=t!(done) on_press=finish />
            </div>
        </div>
    }
}
