//! What the player asks of an online game, other than a move.

use gloo_events::EventListener;
use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{
    Name,
    protocol::{Command, Game, Proposal, Rematch, Route},
};

use super::{
    connection::{ConnectionState, GameConnection},
    game_info,
    live_game::LiveGame,
    quick_match,
};
use crate::{
    api::{self, identity},
    i18n::{self, t},
    platform::{on_page_closing, storage::QUEUED_GAME},
};

impl LiveGame {
    pub fn send(self, command: Command) {
        spawn_local(self.send_and_wait(command));
    }

    pub async fn send_and_wait(self, command: Command) {
        let Some(id) = self.id.try_get_value() else { return };
        match api::command(&id, command).await {
            Ok(game) if self.id.is_disposed() => withdraw_rematch_request(&game),
            Ok(game) => self.accept(game),
            Err(error) => self.notices.show_error(error),
        }
    }

    pub fn join(self, name: Option<Name>) {
        let clock_shown = self.game.read_untracked().as_ref().and_then(|game| game.clock);
        spawn_local(async move {
            self.send_and_wait(Command::Join { name }).await;
            // Even if the answer was lost, the seat may be ours, by a token that the socket has not seen.
            self.connection.try_with_value(GameConnection::identify);
            // The host may have picked another clock while the request was on its way.
            if let Some(Some(Game { clock, you: Some(_), .. })) = self.game.try_get_untracked()
                && clock != clock_shown
            {
                self.notices.show_info(t!(clock_has_changed, clock = i18n::clock_name(clock)));
            }
        });
    }

    /// Closes the question even on an error, so that it does not hide a lost connection.
    pub fn resign(self) {
        spawn_local(async move {
            self.send_and_wait(Command::Resign).await;
            self.is_resigning.try_set(false);
        });
    }

    /// Asks for a rematch, or goes to it if it has begun.
    pub fn play_again(self) {
        match self.game.get_untracked() {
            Some(Game { rematch: Rematch { game: Some(next), .. }, .. }) => {
                self.navigator.replace(Route::OnlineGame(next));
            }
            Some(game) if game_info::may_ask_rematch(&game) => self.send(Command::Rematch),
            _ => {}
        }
    }

    pub fn set_paused(self, is_paused: bool) {
        self.tournament.inspect(|tournament| tournament.set_paused.run(is_paused));
    }

    pub fn show_standings(self) {
        match (self.tournament, self.game.get_untracked().and_then(|game| game.tournament)) {
            (Some(tournament), _) => tournament.close.run(()),
            (None, Some(id)) => self.navigator.open(Route::Tournament(id)),
            (None, None) => {}
        }
    }

    /// Takes the free seat of the viewer's own game, as a guest that only this tab is.
    pub fn join_as_second_guest(self) {
        let id = self.id.get_value();
        spawn_local(async move {
            if let Err(error) = identity::become_second_guest(&id).await {
                return self.notices.show_error(error);
            }
            match api::command(&id, Command::Join { name: None }).await {
                Err(error) if !error.is_retryable() => {
                    identity::stop_being_second_guest(&id);
                    self.notices.show_error(error);
                }
                _ if self.id.is_disposed() => {}
                // With no answer the seat may be taken or not. The new guest finds out, and can still press Join.
                _ => {
                    // Afresh, so that nothing addressed to the first guest is still on its way.
                    self.navigator.replace(Route::OnlineGame(id));
                    self.notices.show_info(t!(tab_plays_other_side));
                }
            }
        });
    }

    /// A quick match is left even if the server cannot be reached.
    pub fn cancel(self) {
        let id = self.id.get_value();
        if !self.game_is(game_info::is_queued) {
            self.send(Command::Cancel);
        } else {
            quick_match::give_up_place(id);
            self.navigator.replace(Route::Home);
        }
    }

    /// Moves to another waiting host's game, should there be one.
    pub fn requeue(self) {
        let id = self.id.get_value();
        spawn_local(async move {
            if let Ok(game) = quick_match::requeue(&id).await
                && game.id != id
                && !self.id.is_disposed()
            {
                self.begin(game.id);
            }
        });
    }

    /// Takes the game over from the background watcher, and tells the server when the screen or the page closes.
    pub fn take_over(self) {
        if QUEUED_GAME.get() == Some(self.id.get_value()) {
            QUEUED_GAME.remove();
        }
        // The page may only be reloading, and the server gives a socket a moment to come back.
        StoredValue::new_local(on_page_closing(move || {
            if self.state.get_untracked() != ConnectionState::Live {
                self.notify_leaving();
            }
        }));
        on_cleanup(move || {
            if !self.navigator.is_refresh() {
                self.notify_leaving();
            }
        });
    }

    /// A request for a rematch lapses while its tab is hidden, so it is made again on return.
    pub fn keep_rematch_request(self) {
        let was_asking = StoredValue::new(false);
        StoredValue::new_local(EventListener::new(&document(), "visibilitychange", move |_| {
            let is_asking = self.game.get_untracked().is_some_and(|game| is_asking_for_rematch(&game));
            if std::mem::replace(&mut *was_asking.write_value(), document().hidden() && is_asking) {
                let id = self.id.get_value();
                // It is refused if it has been declined meanwhile, and the screen shows that.
                spawn_local(async move { drop(api::command(&id, Command::Rematch).await) });
            }
        }));
    }

    /// Makes sure that no game starts against a player who is no longer there.
    fn notify_leaving(self) {
        match self.game.get_untracked() {
            Some(game) if !game_info::is_queued(&game) => withdraw_rematch_request(&game),
            // A place that the background watcher holds must stay.
            _ if QUEUED_GAME.get().is_some() => {}
            // The link may be dead, and then closing it tells nobody. A game that has not opened may be a quick match.
            _ => quick_match::leave(),
        }
    }
}

fn is_asking_for_rematch(game: &Game) -> bool {
    game.you.is_some() && game_info::rematch_asker(game) == game.you
}

fn withdraw_rematch_request(game: &Game) {
    if is_asking_for_rematch(game) {
        let id = game.id.clone();
        spawn_local(async move { drop(api::command(&id, Command::EndOffer(Some(Proposal::Rematch))).await) });
    }
}
