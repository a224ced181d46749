//! Puzzles by game and difficulty, one after another. The choice is in the address, such as `#ultimate-hard`.

use leptos::prelude::*;
use tictactoe_shared::{
    Preset,
    lessons::{Difficulty, Puzzle},
};

use crate::{
    exercise::{
        ExerciseAttempt, ExerciseEvent, ExerciseOptions, ExerciseScreen, ExerciseView, difficulty_name,
        puzzle_task,
    },
    i18n::{self, t},
    navigation::use_navigator,
    platform::storage::PRACTICE,
    progress::request_sync,
    widgets::{Button, Icon, Look, Remount, Select},
};

#[derive(Clone, Copy, PartialEq)]
struct PuzzleKind {
    game: Preset,
    difficulty: Difficulty,
}

impl PuzzleKind {
    /// What the fragment leaves open is the simplest.
    fn from_fragment(fragment: &str) -> Self {
        let game = Preset::ALL.into_iter().find(|game| fragment.starts_with(game.id()));
        let difficulty = Difficulty::ALL.into_iter().find(|difficulty| fragment.ends_with(difficulty.id()));
        Self::nearest(game.unwrap_or(Preset::Classic), difficulty.unwrap_or(Difficulty::Easy))
    }

    fn nearest(game: Preset, wanted: Difficulty) -> Self {
        Self {
            game,
            difficulty: if difficulties_of(game).contains(&wanted) { wanted } else { Difficulty::Medium },
        }
    }

    fn id(self) -> String {
        format!("{}-{}", self.game.id(), self.difficulty.id())
    }
}

fn difficulties_of(game: Preset) -> Vec<Difficulty> {
    Difficulty::ALL
        .into_iter()
        .filter(|&difficulty| !Puzzle::for_practice(game, difficulty).is_empty())
        .collect()
}

#[component]
pub fn MorePuzzles() -> impl IntoView {
    let navigator = use_navigator();
    let kind = RwSignal::new(PuzzleKind::from_fragment(&navigator.fragment()));
    Effect::new(move || navigator.set_fragment(&kind.get().id()));
    let (game, difficulty) = (Memo::new(move |_| kind.get().game), Memo::new(move |_| kind.get().difficulty));
    view! {
        <ExerciseScreen title=t!(more_puzzles)>
            <div class="facts options">
                <Select
                    label=t!(setup_game)
                    options=Preset::ALL.map(|game| (game, i18n::preset_name(game).to_string())).into()
                    value=game
                    on_change=move |game: Preset| kind.set(PuzzleKind::nearest(game, difficulty.get_untracked()))
                />
                <Remount on=move || game.track()>
                    <Select
                        label=t!(puzzle_difficulty)
                        options=difficulties_of(game.get_untracked()).into_iter().map(|it| (it, difficulty_name(it).to_string())).collect()
                        value=difficulty
                        on_change=move |difficulty: Difficulty| kind.write().difficulty = difficulty
                    />
                </Remount>
            </div>
            <Remount on=move || kind.track()>
                <NextUnsolved kind=kind.get_untracked() on_next=move || kind.notify() />
            </Remount>
        </ExerciseScreen>
    }
}

/// After the last of its kind comes the first again.
#[component]
fn NextUnsolved(kind: PuzzleKind, #[prop(into)] on_next: Callback<()>) -> impl IntoView {
    let (puzzles, key) = (Puzzle::for_practice(kind.game, kind.difficulty), PRACTICE.item(&kind.id()));
    let (solved, count, storage_key) = (key.count(), puzzles.len(), key.clone());
    let index = solved.checked_rem(count)?;
    let on_event = Callback::new(move |event| {
        if event == ExerciseEvent::Solved {
            key.raise_count_to(solved.saturating_add(1));
            request_sync();
        }
    });
    let puzzle = puzzles.get(index)?;
    let attempt = ExerciseAttempt::new(puzzle.exercise(), ExerciseOptions::without_help(on_event));
    let praise = if index + 1 == count { t!(puzzle_set_solved) } else { t!(puzzle_solved) };
    let aside = t!(
        two_facts,
        first = t!(puzzle_number, number = index + 1, count),
        second = i18n::rules_in_brief(kind.game.rules())
    );
    Some(view! {
        <ExerciseView attempt task=puzzle_task(puzzle) praise aside storage_key>
            <Button look=Look::Primary icon=Icon::ONWARD label=t!(next_puzzle) on_press=on_next />
        </ExerciseView>
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_names_a_kind_and_what_it_leaves_open_is_the_simplest() {
        for (fragment, expected) in [
            ("ultimate-hard", "ultimate-hard"),
            ("five-in-a-row", "five-in-a-row-easy"),
            ("misere-hard", "misere-medium"),
            ("hexagons", "classic-easy"),
        ] {
            assert_eq!(PuzzleKind::from_fragment(fragment).id(), expected);
        }
    }
}
