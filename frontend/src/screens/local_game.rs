//! Two players on this device, or one against the computer. No server takes part.

use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use tictactoe_shared::{Level, Rules, internal::Route};

use super::not_found::{NotFound, OutOfDate};
use crate::{
    engine::use_engine,
    games::{
        LocalGame, Opponent,
        shelf::{self, Absence},
    },
    navigation::{Navigator, use_navigator},
    notice::use_notices,
    starter::use_starter,
    table::{Handlers, NextStep, Table},
    text::t,
    widgets::{Button, Icon, Look, OpponentSelect},
    words,
};

/// Long enough to see one's own mark drawn before the answer.
const COMPUTER_PAUSE_MS: u32 = 550;
/// The tab in which the player moved answers that move. Any other waits this long, in case that one has closed.
const FOLLOWER_PAUSE_MS: u32 = 3_000;

#[component]
pub fn LocalGameScreen(series: u32) -> impl IntoView {
    match shelf::find(series) {
        Ok(game) => view! { <LocalTable game=RwSignal::new(game) /> }.into_any(),
        Err(Absence::NotHere) => view! { <NotFound detail=t!(game_not_on_this_device) /> }.into_any(),
        Err(Absence::Unreadable) => view! { <OutOfDate /> }.into_any(),
    }
}

#[component]
fn LocalTable(game: RwSignal<LocalGame>) -> impl IntoView {
    let (navigator, notices, starter) = (use_navigator(), use_notices(), use_starter());
    let in_step = InStep::new(game);
    let_computer_move(in_step);

    let handlers = Handlers {
        play: Callback::new(move |square| game.update(|game| game.play(square))),
        play_again: Callback::new(move |()| game.update(play_again)),
        try_from: Callback::new(move |position| {
            starter.on_this_device(game.get_untracked().branch(position))
        }),
        leave: Callback::new(move |()| navigator.open(Route::Home)),
    };
    let undo = move || match take_back(&game.get_untracked()) {
        Some(undone) => game.set(undone),
        None => notices.refuse_for_now(t!(nothing_to_undo)),
    };
    let choose_opponent = move |opponent: Opponent| {
        opponent.remember();
        game.write().set_opponent(opponent);
    };
    let level_picker = move || {
        view! {
            <OpponentSelect
                label=t!(level)
                value=Signal::derive(move || game.read().chosen_opponent().unwrap_or_default())
                on_change=choose_opponent
            />
        }
    };
    let step_up = Callback::new(move |()| match challenge(&game.get_untracked()) {
        Some(Challenge::Level(level)) => {
            game.update(play_again);
            choose_opponent(Opponent::Level(level));
        }
        Some(Challenge::Ultimate) => {
            let ultimate = LocalGame::new(Rules::Ultimate, None, None);
            let has_computer = game.read_untracked().opponent().is_some();
            starter.on_this_device(if has_computer {
                ultimate.against(Opponent::default())
            } else {
                ultimate
            });
        }
        None => {}
    });
    let next_step = Signal::derive(move || {
        let label = match challenge(&game.read())? {
            Challenge::Level(level) => t!(next_step_level, level = words::level_name(level)),
            Challenge::Ultimate => t!(next_step_ultimate),
        };
        Some(NextStep { label, take: step_up })
    });
    let (scene, kept_in) =
        (Memo::new(move |_| game.read().scene()), shelf::key_of(game.read_untracked().series));
    view! {
        <Table scene handlers kept_in is_coached=true level_picker next_step>
            <Button name="undo" is_repeatable=true icon=Icon::UNDO label=t!(undo) on_press=undo />
            <Show when=move || game.read().save.position.is_over()>
                <Button look=Look::Primary icon=Icon::AGAIN label=t!(play_again) on_press=handlers.play_again />
            </Show>
        </Table>
    }
}

/// Undoes a move, or else Play again. A game that had ended stays in the history as it ended.
fn take_back(game: &LocalGame) -> Option<LocalGame> {
    let mut undone = game.clone();
    if !undone.undo() {
        return shelf::take_previous(game);
    }
    if game.save.position.is_over() {
        shelf::put_from(game.series, &game.detached());
    }
    Some(undone)
}

fn play_again(game: &mut LocalGame) {
    if game.save.position.is_over() {
        shelf::put_from(game.series, &game.play_again());
    }
}

/// Something harder than the game that has just ended.
enum Challenge {
    Level(Level),
    Ultimate,
}

/// A win calls for the next level. Where there is none, a win or a draw calls for a deeper game.
fn challenge(game: &LocalGame) -> Option<Challenge> {
    let position = &game.save.position;
    let has_won = position.winner().is_some_and(|winner| game.save.computer() == Some(winner.other()));
    let stronger = match game.opponent() {
        Some(Opponent::Level(level)) => Level::ALL.iter().skip_while(|&&other| other != level).nth(1),
        _ => None,
    };
    match stronger {
        Some(&level) => has_won.then_some(Challenge::Level(level)),
        None if position.rules() == Rules::Ultimate || !position.is_over() => None,
        None => (has_won || position.winner().is_none()).then_some(Challenge::Ultimate),
    }
}

/// A game that is kept in step with its copy on the shelf, which other tabs change too.
#[derive(Clone, Copy)]
struct InStep {
    game: RwSignal<LocalGame>,
    /// What another tab made of the game, until this one changes it.
    followed: StoredValue<Option<LocalGame>>,
    navigator: Navigator,
}

impl InStep {
    fn new(game: RwSignal<LocalGame>) -> Self {
        let in_step = Self { game, followed: StoredValue::new(None), navigator: use_navigator() };
        Effect::new(move || {
            // Writing another tab's change back could undo its next one.
            if !in_step.is_following() {
                in_step.followed.set_value(None);
                shelf::put(&game.read());
            }
        });
        StoredValue::new_local(EventListener::new(&window(), "storage", move |_| in_step.catch_up()));
        in_step
    }

    fn is_following(self) -> bool {
        self.followed.read_value().as_ref() == Some(&*self.game.read())
    }

    fn catch_up(self) {
        let shown = self.game.get_untracked();
        match shelf::find(shown.series) {
            Ok(latest) if latest != shown => {
                self.followed.set_value(Some(latest.clone()));
                self.game.set(latest);
            }
            Err(Absence::Unreadable) => self.navigator.replace(Route::LocalGame(shown.series)),
            _ => {}
        }
    }
}

/// Any change to the game, and leaving the screen, cancels the move that was on its way.
fn let_computer_move(in_step: InStep) {
    let (engine, game) = (use_engine(), in_step.game);
    Effect::new(move || {
        let (asked, is_following) = (game.get(), in_step.is_following());
        let Some(level) = asked.level_to_move() else { return };
        spawn_local_scoped_with_cancellation(async move {
            if is_following {
                TimeoutFuture::new(FOLLOWER_PAUSE_MS).await;
            }
            let (pause, position) = (TimeoutFuture::new(COMPUTER_PAUSE_MS), &asked.save.position);
            let square = engine.choose(level, position).await;
            pause.await;
            in_step.catch_up();
            if let Some(square) = square.filter(|_| *game.read_untracked() == asked) {
                game.update(|game| game.play(square));
            }
        });
    });
}
