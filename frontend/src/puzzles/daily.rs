//! Today's two puzzles.

use leptos::prelude::*;
use tictactoe_shared::{
    lessons::{DailyKind, Day},
    protocol::Route,
};

use super::{
    calendar,
    record::{self, DailyId, DailyRecord},
    result::{HARD_FRAGMENT, ResultDialog},
};
use crate::{
    exercise::{
        AttemptPhase, ExerciseAttempt, ExerciseEvent, ExerciseOptions, ExerciseScreen, ExerciseView,
        puzzle_task,
    },
    i18n::{self, Message, t},
    navigation::use_navigator,
    platform::storage,
    widgets::{Button, DynamicText, Icon, Look, Remount, Tab},
};

#[derive(Clone, Copy)]
struct DailyState {
    today: Memo<Day>,
    /// The puzzle on the board, which may be an earlier day's.
    shown: RwSignal<(Day, DailyKind)>,
    /// Today's, unless there is none.
    streak: Memo<Option<Message>>,
}

impl DailyState {
    fn show_todays(self, kind: DailyKind) {
        self.shown.set((calendar::today(), kind));
    }
}

#[component]
pub fn DailyPuzzle() -> impl IntoView {
    let (navigator, changes, today) = (use_navigator(), storage::changes(), calendar::watch_today());
    let kind =
        if navigator.fragment().starts_with(HARD_FRAGMENT) { DailyKind::Hard } else { DailyKind::Small };
    let shown = RwSignal::new((today.get_untracked(), kind));
    Effect::new(move || {
        navigator.set_fragment(if shown.get().1 == DailyKind::Hard { HARD_FRAGMENT } else { "" })
    });
    let streak = Memo::new(move |_| {
        changes.track();
        today.track();
        Some(record::streak()).filter(|&days| days > 0).map(|days| t!(puzzle_streak, days))
    });
    let state = DailyState { today, shown, streak };
    let tab = move |kind: DailyKind, label: Message| {
        let is_done = move || (changes.track(), is_solved(today.get(), kind)).1;
        view! { <Tab label is_current=Signal::derive(move || shown.get().1 == kind) on_press=move || state.show_todays(kind) class:done=is_done /> }
    };
    let facts = Memo::new(move |_| {
        let (day, kind) = shown.get();
        let game = i18n::preset_name(DailyId::find(day, kind)?.1.game);
        Some(t!(two_facts, first = calendar::date_in_words(day), second = game))
    });
    let to_practice = move || {
        view! { <Button look=Look::Quiet icon=Icon::PUZZLE label=t!(more_puzzles) on_press=move || navigator.open(Route::MorePuzzles) /> }
    };
    view! {
        <ExerciseScreen title=t!(daily_puzzle) tools=to_practice>
            <div class="facts">
                <div class="tabs">{tab(DailyKind::Small, t!(puzzle_small))} {tab(DailyKind::Hard, t!(puzzle_hard))}</div>
                <span><DynamicText message=facts /></span>
                <b><DynamicText message=streak /></b>
            </div>
            <Remount on=move || shown.track()><PuzzleOfDay state /></Remount>
        </ExerciseScreen>
    }
}

fn is_solved(day: Day, kind: DailyKind) -> bool {
    DailyId::find(day, kind).is_some_and(|(id, _)| DailyRecord::load(id).is_solved())
}

#[component]
fn PuzzleOfDay(state: DailyState) -> impl IntoView {
    let ((day, kind), navigator) = (state.shown.get_untracked(), use_navigator());
    let (id, puzzle) = DailyId::find(day, kind)?;
    let (is_past, is_sharing) = (move || day != calendar::today(), RwSignal::new(false));
    let was_solved_late = StoredValue::new(false);
    let on_event = Callback::new(move |event| {
        was_solved_late.set_value(event == ExerciseEvent::Solved && is_past());
        record::store_event(id, event);
    });
    let attempt = ExerciseAttempt::new(puzzle.exercise(), ExerciseOptions::without_help(on_event));
    if DailyRecord::load(id).is_solved() {
        attempt.replay_solution();
    }
    // A tab that is left open moves on with the date, unless the player is in the middle of something.
    let (game, start) = (puzzle.game, puzzle.position.clone());
    let move_on = move |_: &Day, _: Option<&Day>, _| {
        let is_idle =
            attempt.state.with_untracked(|it| it.phase == AttemptPhase::Solved || it.shown == start);
        if is_past() && is_idle && !is_sharing.get_untracked() && !was_solved_late.get_value() {
            state.show_todays(kind);
        }
    };
    Effect::watch(move || state.today.get(), move_on, false);
    let other = if kind == DailyKind::Small { DailyKind::Hard } else { DailyKind::Small };
    let praise = Signal::derive(move || {
        state.today.track();
        if is_past() || !is_solved(day, other) { t!(puzzle_solved) } else { t!(puzzle_solved_today) }
    });
    let go_on = move || {
        if is_past() {
            state.show_todays(DailyKind::Small);
        } else if is_solved(day, other) {
            navigator.open_at(Route::MorePuzzles, game.id());
        } else {
            state.show_todays(other);
        }
    };
    Some(view! {
        <ExerciseView attempt task=puzzle_task(&puzzle) praise aside=i18n::rules_in_brief(game.rules()) storage_key=id.key()>
            <Button look=Look::Primary icon=Icon::SHARE label=t!(share) on_press=move || is_sharing.set(true) />
            <Button icon=Icon::ONWARD label=t!(next_puzzle) on_press=go_on />
        </ExerciseView>
        <Show when=move || is_sharing.get()>
            <ResultDialog id kind streak=state.streak on_close=move || is_sharing.set(false) />
        </Show>
    })
}
