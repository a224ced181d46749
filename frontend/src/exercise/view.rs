//! Shows an attempt: one sentence, the board, and the one thing to press.

use leptos::prelude::*;
use tictactoe_shared::{Save, lessons::Exercise};

use super::{
    attempt::ExerciseAttempt,
    headline::{Headline, Sentence, use_headline},
    state::{AttemptPhase, AttemptState},
    wording,
};
use crate::{
    board::Board,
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
    let state = attempt.state;
    let (first, phase) = (state.read_untracked().exercise.clone(), Memo::new(move |_| state.read().phase));
    let choose = Callback::new(move |square| attempt.choose(square));
    let (rules, dialogs) = (first.position.rules(), Dialogs::new());
    dialogs.handle_board_keys(rules, KeyHelp::Exercise, choose);
    play_sounds(state, phase);
    manage_focus(state, phase);

    let sentence = move || {
        let (message, class) = match phase.get() {
            AttemptPhase::Solved => (praise.get(), "solved"),
            AttemptPhase::PlayingOut(miss) | AttemptPhase::Missed(miss) => (wording::miss(miss), "missed"),
            _ if state.read().exercise.goal == first.goal => (task.clone(), ""),
            _ => (wording::rest_of_win(&state.read().exercise)?, ""),
        };
        Some(Sentence { message, class })
    };
    let Headline(headline) = use_headline();
    Effect::new(move || headline.set(sentence()));
    let remark = Memo::new(move |_| state.read().hint().or(aside.clone()));
    let last_move = Memo::new(move |_| state.read().last_move());
    let is_solved = Memo::new(move |_| phase.get() == AttemptPhase::Solved);
    let was_solved = is_solved.get_untracked();
    view! {
        <p class="visually-hidden" aria-live="polite" aria-atomic="true"><DynamicText message=last_move /></p>
        <div class="board-space">
            <Board picture=Memo::new(move |_| state.read().picture()) on_choose=choose />
            <Show when=move || is_solved.get() && !was_solved><Confetti /></Show>
        </div>
        <div class="remarks">
            <div class="remark"><p aria-live="polite" aria-atomic="true"><DynamicText message=remark /></p></div>
            <Show when=storage::watch(move || storage_key.is_unstored())>
                <p class="warning" aria-live="polite">{t!(progress_at_risk)}</p>
            </Show>
        </div>
        <div class="actions">
            <Show when=move || state.read().offers_hint()>
                <Button icon=Icon::HINT label=t!(hint) on_press=move || attempt.hint() />
            </Show>
            <Show when=move || matches!(phase.get(), AttemptPhase::Missed(_))>
                <Button look=Look::Primary icon=Icon::AGAIN label=t!(try_again) on_press=move || attempt.try_again() />
            </Show>
            <Show when=move || is_solved.get()>{children()}</Show>
        </div>
        {dialogs.view()}
    }
}

fn play_sounds(state: RwSignal<AttemptState>, phase: Memo<AttemptPhase>) {
    let (speaker, viewer) = (use_speaker(), Perspective::Player(Exercise::LEARNER.player));
    let scene =
        Memo::new(move |_| Scene { viewer, ..Scene::of_save(&Save::new(state.read().shown.clone())) });
    table::play_game_sounds(scene);
    // A solution that ends the game has had that game's sound.
    let is_mid_game = |state: &AttemptState| !state.shown.is_over() && state.shown != state.exercise.position;
    Effect::new(move || {
        if phase.get() == AttemptPhase::Solved && state.with_untracked(is_mid_game) {
            speaker.play(table::WON);
        }
    });
}

/// Takes the keyboard to whatever is to be pressed next.
fn manage_focus(state: RwSignal<AttemptState>, phase: Memo<AttemptPhase>) {
    let focus = use_focus();
    Effect::new(move || {
        if matches!(phase.get(), AttemptPhase::Solved | AttemptPhase::Missed(_)) && focus.is_by_keyboard() {
            focus::after_render(|| _ = focus::move_to(".actions .primary"));
        }
    });
    // Hint and Try again disappear once they have been pressed.
    Effect::watch(move || state.track(), move |(), _, _| focus.restore(), true);
}
