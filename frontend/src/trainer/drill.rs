//! Shows an attempt: one sentence, the board, and the one thing to press.

use leptos::prelude::*;
use tictactoe_shared::{Position, Save, coordinates::name_of, lessons::Exercise};

use super::{
    attempt::{Attempt, Help, Stage},
    headline::{Headline, Sentence, use_headline},
};
use crate::{
    board::{Board, Picture},
    browser::{
        focus::{self, use_focus},
        sound::use_speaker,
        storage::{self, Key},
    },
    games::{Scene, Viewer},
    table::{self, Confetti, Dialogs, Keyed},
    text::{Message, t},
    widgets::{Button, Icon, Line, Look},
    words,
};

#[component]
pub fn Drill(
    attempt: Attempt,
    /// What the learner is to do.
    task: Message,
    /// What is said once they have.
    #[prop(into)]
    praise: Signal<Message>,
    /// What stands under the board, unless there is a hint.
    #[prop(optional)]
    aside: Option<Message>,
    /// Where the progress is kept.
    kept_in: Key,
    /// The buttons for when it is solved.
    children: ChildrenFn,
) -> impl IntoView {
    let Attempt { exercise, shown, stage, .. } = attempt;
    let first = exercise.get_untracked();
    let choose = Callback::new(move |square| attempt.choose(square));
    let (rules, dialogs) = (first.position.rules(), Dialogs::new());
    dialogs.obey_board_keys(rules, Keyed::Exercise, choose);
    accompany(attempt);

    let sentence = move || {
        let (words, tone) = match stage.get() {
            Stage::Solved => (praise.get(), "solved"),
            Stage::PlayingOut(miss) | Stage::Missed(miss) => (words::learning::miss(miss), "missed"),
            _ if exercise.read().goal == first.goal => (task.clone(), ""),
            _ => (words::learning::rest_of_win(&exercise.read())?, ""),
        };
        Some(Sentence { words, tone })
    };
    let Headline(headline) = use_headline();
    Effect::new(move || headline.set(sentence()));
    let remark = Memo::new(move |_| {
        let pointed_out = attempt.guide.get().filter(|_| help_shown(attempt) == Help::LinesAndSquare);
        let hint =
            pointed_out.map(|guide| t!(exercise_hint, square = name_of(shown.read().rules(), guide.square)));
        hint.or(aside.clone())
    });
    let last_move = Memo::new(move |_| last_move(&shown.read()));
    let is_solved = Memo::new(move |_| stage.get() == Stage::Solved);
    let is_missed = Memo::new(move |_| matches!(stage.get(), Stage::Missed(_)));
    let is_open = Memo::new(move |_| matches!(stage.get(), Stage::Asking | Stage::Judging));
    let may_hint = Memo::new(move |_| is_open.get() && attempt.help.get() < Help::LinesAndSquare);
    let was_solved = is_solved.get_untracked();
    view! {
        <p class="unseen" aria-live="polite" aria-atomic="true"><Line message=last_move /></p>
        <div class="board-space">
            <Board picture=Memo::new(move |_| picture(attempt)) on_choose=choose />
            <Show when=move || is_solved.get() && !was_solved><Confetti mark=Exercise::LEARNER.mark /></Show>
        </div>
        <div class="remarks">
            <div class="remark"><p aria-live="polite" aria-atomic="true"><Line message=remark /></p></div>
            <Show when=storage::watch(move || kept_in.is_unstored())>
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
fn accompany(attempt: Attempt) {
    let (focus, speaker) = (use_focus(), use_speaker());
    let viewer = Viewer::Player(Exercise::LEARNER.player);
    table::accompany(Memo::new(move |_| Scene { viewer, ..Scene::of_save(&Save::new(attempt.shown.get())) }));
    Effect::new(move || {
        let stage = attempt.stage.get();
        if stage == Stage::Solved
            && attempt.shown.with_untracked(|shown| {
                !shown.is_over() && *shown != attempt.exercise.read_untracked().position
            })
        {
            speaker.play(table::WON);
        }
        if matches!(stage, Stage::Solved | Stage::Missed(_)) && focus.is_by_keyboard() {
            focus::after_render(|| _ = focus::move_to(".actions .primary"));
        }
    });
    // Hint goes once it has been pressed.
    Effect::watch(move || attempt.help.track(), move |(), _, _| focus.restore(), true);
}

fn help_shown(attempt: Attempt) -> Help {
    if attempt.stage.get() == Stage::Asking { attempt.help.get() } else { Help::Nothing }
}

fn picture(attempt: Attempt) -> Picture {
    let (mut picture, help) =
        (Picture::of(&attempt.shown.read(), attempt.stage.get() == Stage::Asking), help_shown(attempt));
    if let Some(guide) = attempt.guide.get().filter(|_| help >= Help::Lines) {
        picture.sketch(&guide.sketch, Exercise::LEARNER.mark);
        picture.point_out((help == Help::LinesAndSquare).then_some(guide.square));
    }
    picture
}

/// For those who cannot see it.
fn last_move(position: &Position) -> Option<Message> {
    let square = name_of(position.rules(), *position.moves().last()?);
    Some(t!(exercise_took, mark = position.turn().mark.other(), square))
}
