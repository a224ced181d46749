//! Shows an attempt: one sentence, the board, and the one thing to press.

use leptos::prelude::*;
use tictactoe_shared::{Position, Save, coordinates::name_of, lessons::Exercise};

use super::{
    attempt::{AttemptPhase, ExerciseAttempt, HelpLevel},
    headline::{Headline, Sentence, use_headline},
    wording,
};
use crate::{
    board::{Board, Picture},
    game::{Perspective, Scene},
    i18n::{Message, t},
    platform::{
        focus::{self, use_focus},
        sound::use_speaker,
        storage::{self, StorageKey},
    },
    table::{self, Confetti, Dialogs, KeyHelp},
    widgets::{Button, DynamicText, Icon, Look},
};

#[component]
pub fn ExerciseView(
    attempt: ExerciseAttempt,
    /// What the learner is to do.
    task: Message,
    /// What is said once they have.
    #[prop(into)]
    praise: Signal<Message>,
    /// What stands under the board, unless there is a hint.
    #[prop(optional)]
    aside: Option<Message>,
    /// Where the progress is kept.
    storage_key: StorageKey,
    /// The buttons for when it is solved.
    children: ChildrenFn,
) -> impl IntoView {
    let ExerciseAttempt { exercise, shown, stage, .. } = attempt;
    let first = exercise.get_untracked();
    let choose = Callback::new(move |square| attempt.choose(square));
    let (rules, dialogs) = (first.position.rules(), Dialogs::new());
    dialogs.handle_board_keys(rules, KeyHelp::Exercise, choose);
    accompany(attempt);

    let sentence = move || {
        let (words, class) = match stage.get() {
            AttemptPhase::Solved => (praise.get(), "solved"),
            AttemptPhase::PlayingOut(miss) | AttemptPhase::Missed(miss) => (wording::miss(miss), "missed"),
            _ if exercise.read().goal == first.goal => (task.clone(), ""),
            _ => (wording::rest_of_win(&exercise.read())?, ""),
        };
        Some(Sentence { words, class })
    };
    let Headline(headline) = use_headline();
    Effect::new(move || headline.set(sentence()));
    let remark = Memo::new(move |_| {
        let pointed_out = attempt.guide.get().filter(|_| help_shown(attempt) == HelpLevel::LinesAndSquare);
        let hint =
            pointed_out.map(|guide| t!(exercise_hint, square = name_of(shown.read().rules(), guide.square)));
        hint.or(aside.clone())
    });
    let last_move = Memo::new(move |_| last_move(&shown.read()));
    let is_solved = Memo::new(move |_| stage.get() == AttemptPhase::Solved);
    let is_missed = Memo::new(move |_| matches!(stage.get(), AttemptPhase::Missed(_)));
    let is_open = Memo::new(move |_| matches!(stage.get(), AttemptPhase::Asking | AttemptPhase::Judging));
    let may_hint = Memo::new(move |_| is_open.get() && attempt.help.get() < HelpLevel::LinesAndSquare);
    let was_solved = is_solved.get_untracked();
    view! {
        <p class="visually-hidden" aria-live="polite" aria-atomic="true"><DynamicText message=last_move /></p>
        <div class="board-space">
            <Board picture=Memo::new(move |_| picture(attempt)) on_choose=choose />
            <Show when=move || is_solved.get() && !was_solved><Confetti mark=Exercise::LEARNER.mark /></Show>
        </div>
        <div class="remarks">
            <div class="remark"><p aria-live="polite" aria-atomic="true"><DynamicText message=remark /></p></div>
            <Show when=storage::watch(move || storage_key.is_unstored())>
                <p class="warning" aria-live="polite">{t!(progress_at_risk)}</p>
            </Show>
        </div>
        <div class="actions">
            <Show when=move || may_hint.get()>
                <Button icon=Icon::HINT label=t!(hint) on_press=move || attempt.hint() />
            </Show>
            <Show when=move || is_missed.get()>
                <Button look=Look::Primary icon=Icon::AGAIN label=t!(try_again) on_press=move || attempt.try_again() />
            </Show>
            <Show when=move || is_solved.get()>{children()}</Show>
        </div>
        {dialogs.view()}
    }
}

/// Sounds the moves and the success, and takes the keyboard to whatever is to be pressed next.
fn accompany(attempt: ExerciseAttempt) {
    let (focus, speaker) = (use_focus(), use_speaker());
    let viewer = Perspective::Player(Exercise::LEARNER.player);
    table::play_game_sounds(Memo::new(move |_| Scene {
        viewer,
        ..Scene::of_save(&Save::new(attempt.shown.get()))
    }));
    Effect::new(move || {
        let stage = attempt.stage.get();
        if stage == AttemptPhase::Solved
            && attempt.shown.with_untracked(|shown| {
                !shown.is_over() && *shown != attempt.exercise.read_untracked().position
            })
        {
            speaker.play(table::WON);
        }
        if matches!(stage, AttemptPhase::Solved | AttemptPhase::Missed(_)) && focus.is_by_keyboard() {
            focus::after_render(|| _ = focus::move_to(".actions .primary"));
        }
    });
    // Hint goes once it has been pressed.
    Effect::watch(move || attempt.help.track(), move |(), _, _| focus.restore(), true);
}

fn help_shown(attempt: ExerciseAttempt) -> HelpLevel {
    if attempt.stage.get() == AttemptPhase::Asking { attempt.help.get() } else { HelpLevel::Nothing }
}

fn picture(attempt: ExerciseAttempt) -> Picture {
    let (mut picture, help) = (
        Picture::of(&attempt.shown.read(), attempt.stage.get() == AttemptPhase::Asking),
        help_shown(attempt),
    );
    if let Some(guide) = attempt.guide.get().filter(|_| help >= HelpLevel::Lines) {
        picture.sketch(&guide.hint_lines, Exercise::LEARNER.mark);
        picture.set_hint((help == HelpLevel::LinesAndSquare).then_some(guide.square));
    }
    picture
}

/// For those who cannot see it.
fn last_move(position: &Position) -> Option<Message> {
    let square = name_of(position.rules(), *position.moves().last()?);
    Some(t!(exercise_took, mark = position.turn().mark.other(), square))
}
