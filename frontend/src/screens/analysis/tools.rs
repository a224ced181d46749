//! The buttons under the free board.

use leptos::prelude::*;
use tictactoe_shared::Mark;

use super::{desk::Desk, draft::Draft, opening::OpenRecord};
use crate::{
    board::InkMark,
    coach::HelpButtons,
    screens::resume::ResumeButtons,
    text::t,
    widgets::{Button, Dialog, Look, Select, Step, Stepper, steer_by_keys},
};

#[component]
pub fn StudyTools(desk: Desk) -> impl IntoView {
    let step = Callback::new(move |step| desk.step(step));
    steer_by_keys(step, |focused, step| {
        matches!(step, Step::Out) || !focused.matches(".square, select").unwrap_or(false)
    });
    let Desk { is_opening, is_playing_on, .. } = desk;
    let position = move || desk.scene.get_untracked().position;
    let play_on = move || {
        if position().is_over() {
            desk.notices.refuse_for_now(t!(nothing_to_play_on))
        } else {
            is_playing_on.set(true)
        }
    };
    view! {
        <div class="button-rows">
            <div>
                <Stepper on_step=step />
                <HelpButtons coach=desk.coach />
            </div>
            <div>
                <Button label=t!(set_up) on_press=move || desk.draft.set(Some(Draft::of(&position()))) />
                <Button label=t!(paste_moves) on_press=move || is_opening.set(true) />
                <Button look=Look::Primary label=t!(play_on) on_press=play_on />
            </div>
        </div>
    }
}

/// The dialogs that those buttons open.
#[component]
pub fn ToolDialogs(desk: Desk) -> impl IntoView {
    let Desk { is_opening, is_playing_on, .. } = desk;
    view! {
        <Show when=move || is_opening.get()>
            <Dialog title=t!(paste_moves) on_close=move || is_opening.set(false)>
                <OpenRecord desk />
            </Dialog>
        </Show>
        <Show when=move || is_playing_on.get()>
            <Dialog title=t!(play_on_from_here) on_close=move || is_playing_on.set(false)>
                <ResumeButtons save=Signal::stored(desk.scene.read_untracked().to_save()) />
            </Dialog>
        </Show>
    }
}

#[component]
pub fn SetUpTools(desk: Desk) -> impl IntoView {
    let edit = move |change: &dyn Fn(&mut Draft)| {
        desk.notices.clear();
        desk.draft.write().as_mut().map(change);
    };
    let cancel = move || {
        desk.notices.clear();
        desk.draft.set(None);
    };
    steer_by_keys(Callback::new(move |_| cancel()), |_, step| matches!(step, Step::Out));
    let pen = move |mark: Mark| {
        view! {
            <button
                type="button"
                class="button pen"
                aria-label=t!(set_up_pen, mark)
                aria-pressed=move || desk.draft.read().as_ref().is_some_and(|draft| draft.pen == mark).to_string()
                on:click=move |_| edit(&|draft| draft.pen = mark)
            >
                <InkMark class="badge" mark />
            </button>
        }
    };
    let forced = Memo::new(move |_| desk.draft.read().as_ref()?.forced_mover());
    let mover = Signal::derive(move || {
        forced.get().or(desk.draft.read().as_ref().map(|draft| draft.preferred)).unwrap_or(Mark::X)
    });
    let movers = [Mark::X, Mark::O].map(|mark| (mark, t!(status_mark_to_move, mark).to_string())).into();
    let finish = move || match desk.draft.get_untracked().map(|draft| draft.to_study()) {
        Some(Ok(study)) => {
            let (asked, position) = (mover.get_untracked(), study.position());
            desk.open(&study);
            if position.turn().mark != asked {
                desk.notices.say(t!(set_up_other_mover, mark = asked));
            }
        }
        Some(Err(fault)) => desk.notices.refuse(fault),
        None => {}
    };
    view! {
        <div class="button-rows">
            <div>
                {pen(Mark::X)}
                {pen(Mark::O)}
                <fieldset disabled=move || forced.get().is_some()>
                    <Select label=t!(set_up_mover) options=movers value=mover on_change=move |mark: Mark| edit(&|draft| draft.preferred = mark) />
                </fieldset>
            </div>
            <div>
                <Button label=t!(set_up_clear) on_press=move || edit(&Draft::clear) />
                <Button label=t!(cancel) on_press=cancel />
                <Button look=Look::Primary label=t!(done) on_press=finish />
            </div>
        </div>
    }
}
