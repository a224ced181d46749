//! Today's puzzle.

use gloo_events::EventListener;
use leptos::prelude::*;
use tictactoe_shared::{
    lessons::{Day, Puzzle},
    protocol::Route,
};

use super::{
    calendar,
    record::{self, DayRecord},
    result::ResultDialog,
};
use crate::{
    exercise::{AttemptPhase, ExerciseAttempt, ExerciseOptions, ExerciseScreen, ExerciseView, puzzle_task},
    i18n::{self, t},
    navigation::use_navigator,
    platform::storage,
    widgets::{Button, DynamicText, Icon, Look, Remount},
};

#[component]
pub fn DailyPuzzle() -> impl IntoView {
    let (navigator, day) = (use_navigator(), RwSignal::new(calendar::today()));
    let to_practice = move || {
        view! { <Button look=Look::Quiet label=t!(more_puzzles) on_press=move || navigator.open(Route::MorePuzzles) /> }
    };
    view! {
        <ExerciseScreen title=t!(daily_puzzle) tools=to_practice>
            <Remount on=move || day.track()><PuzzleOfDay day=day.get_untracked() on_new_day=move || day.set(calendar::today()) /></Remount>
        </ExerciseScreen>
    }
}

#[component]
fn PuzzleOfDay(day: Day, #[prop(into)] on_new_day: Callback<()>) -> impl IntoView {
    let (puzzle, navigator, changes) = (Puzzle::of_day(day)?, use_navigator(), storage::changes());
    let on_event = Callback::new(move |event| record::store_event(day, event));
    let attempt = ExerciseAttempt::new(puzzle.exercise(), ExerciseOptions::without_help(on_event));
    if DayRecord::load(day).is_solved() {
        attempt.replay_solution();
    }
    let streak = Memo::new(move |_| {
        changes.track();
        Some(record::streak(day)).filter(|&days| days > 0).map(|days| t!(puzzle_streak, days))
    });
    let (game, is_sharing) = (puzzle.game, RwSignal::new(false));
    let (is_past, start) = (move || day != calendar::today(), puzzle.position.clone());
    // A tab that is left open overnight moves on when it is next looked at, unless the player is in the middle of it.
    StoredValue::new_local(EventListener::new(&document(), "visibilitychange", move |_| {
        let is_idle =
            attempt.state.with_untracked(|state| state.phase == AttemptPhase::Solved || state.shown == start);
        if is_past() && is_idle && !is_sharing.get_untracked() {
            on_new_day.run(());
        }
    }));
    let praise = Signal::derive(move || if is_past() { t!(puzzle_solved) } else { t!(puzzle_solved_today) });
    let go_on =
        move || if is_past() { on_new_day.run(()) } else { navigator.open_at(Route::MorePuzzles, game.id()) };
    Some(view! {
        <p class="facts">
            {t!(two_facts, first = calendar::date_in_words(day), second = i18n::preset_name(game))}
            <b><DynamicText message=streak /></b>
        </p>
        <ExerciseView attempt task=puzzle_task(&puzzle) praise aside=i18n::rules_in_brief(game.rules()) storage_key=record::key(day)>
            <Button look=Look::Primary icon=Icon::SHARE label=t!(share) on_press=move || is_sharing.set(true) />
            <Button icon=Icon::ONWARD label=t!(next_puzzle) on_press=go_on />
        </ExerciseView>
        <Show when=move || is_sharing.get()><ResultDialog day on_close=move || is_sharing.set(false) /></Show>
    })
}
