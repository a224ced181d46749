//! Keeps a game in step with other tabs, and has the computer move in it.

use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use tictactoe_shared::protocol::Route;

use crate::{
    engine::use_engine,
    games::{
        LocalGame,
        shelf::{self, Absence},
    },
    navigation::{Navigator, use_navigator},
};

/// Long enough to see one's own mark drawn before the answer.
const COMPUTER_PAUSE_MS: u32 = 550;
/// The tab in which the player moved answers that move. Any other waits this long, in case that one has closed.
const FOLLOWER_PAUSE_MS: u32 = 3_000;

/// A game that is kept in step with its copy on the shelf, which other tabs change too.
#[derive(Clone, Copy)]
pub struct InStep {
    game: RwSignal<LocalGame>,
    /// What another tab made of the game, until this one changes it.
    followed: StoredValue<Option<LocalGame>>,
    navigator: Navigator,
}

impl InStep {
    pub fn new(game: RwSignal<LocalGame>) -> Self {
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

    pub fn catch_up(self) {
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
pub fn let_computer_move(in_step: InStep) {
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
