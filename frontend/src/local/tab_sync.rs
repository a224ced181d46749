//! Synchronises a game with other tabs, and has the computer move in it.

use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use tictactoe_shared::protocol::Route;

use super::{
    game::LocalGame,
    stored_games::{self, FindError},
};
use crate::{
    engine::use_engine,
    navigation::{Navigator, use_navigator},
};

/// Long enough to see one's own mark drawn before the answer.
const COMPUTER_PAUSE_MS: u32 = 550;
/// The tab in which the player moved answers that move. Any other waits this long, in case that one has closed.
const FOLLOWER_PAUSE_MS: u32 = 3_000;

/// A game that is synchronised with its stored copy, which other tabs change too.
#[derive(Clone, Copy)]
pub struct TabSync {
    game: RwSignal<LocalGame>,
    /// What another tab made of the game, until this one changes it.
    followed: StoredValue<Option<LocalGame>>,
    navigator: Navigator,
}

impl TabSync {
    pub fn new(game: RwSignal<LocalGame>) -> Self {
        let tab_sync = Self { game, followed: StoredValue::new(None), navigator: use_navigator() };
        Effect::new(move || {
            // Writing another tab's change back could undo its next one.
            if !tab_sync.is_following() {
                tab_sync.followed.set_value(None);
                stored_games::put(&game.read());
            }
        });
        StoredValue::new_local(EventListener::new(&window(), "storage", move |_| tab_sync.reload()));
        tab_sync
    }

    fn is_following(self) -> bool {
        self.followed.read_value().as_ref() == Some(&*self.game.read())
    }

    pub fn reload(self) {
        let shown = self.game.get_untracked();
        match stored_games::find(shown.series) {
            Ok(latest) if latest != shown => {
                self.followed.set_value(Some(latest.clone()));
                self.game.set(latest);
            }
            Err(FindError::Unreadable) => self.navigator.replace(Route::LocalGame(shown.series)),
            _ => {}
        }
    }
}

/// Any change to the game, and leaving the screen, cancels the move that was on its way.
pub fn let_computer_move(tab_sync: TabSync) {
    let (engine, game) = (use_engine(), tab_sync.game);
    Effect::new(move || {
        let (asked, is_following) = (game.get(), tab_sync.is_following());
        let Some(level) = asked.level_to_move() else { return };
        spawn_local_scoped_with_cancellation(async move {
            if is_following {
                TimeoutFuture::new(FOLLOWER_PAUSE_MS).await;
            }
            let (pause, position) = (TimeoutFuture::new(COMPUTER_PAUSE_MS), &asked.save.position);
            let chosen = engine.choose(level, position).await;
            pause.await;
            tab_sync.reload();
            if let Some(chosen) = chosen.filter(|_| *game.read_untracked() == asked) {
                game.update(|game| game.play_for_computer(chosen));
            }
        });
    });
}
