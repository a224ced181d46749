//! What goes on for an online game after its screen has been left.

use std::pin::pin;

use futures::future::select;
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation, task::spawn_local};
use tictactoe_shared::protocol::{Command, Game, Route};

use crate::{
    api::{
        self, Backoff, REQUEUE_EVERY_MS,
        connection::{Connection, News, State},
    },
    browser::{
        self,
        storage::{self, OWN_TOURNAMENT, PLACE_IN_LINE},
    },
    games::{UnsentMove, online},
    navigation::{Navigator, use_navigator},
    notice::{Notices, use_notices},
    text::{Message, t},
};

const TOURNAMENT_CHECK_MS: u32 = 10_000;

/// They run for as long as the calling component lives.
pub fn run_chores(is_cut_off: RwSignal<bool>) {
    let (navigator, notices) = (use_navigator(), use_notices());
    spawn_local_scoped_with_cancellation(keep_place_in_line(is_cut_off));
    Effect::new(move || {
        let _ = (navigator.track(), navigator.inner_game.track());
        spawn_local_scoped_with_cancellation(send_moves(navigator, notices));
        spawn_local_scoped_with_cancellation(forget_tournament_once_over(navigator));
    });
}

fn is_on_screen(navigator: Navigator, id: &str) -> bool {
    matches!(navigator.route(), Some(Route::OnlineGame(shown)) if shown == id)
        || navigator.inner_game.read().as_deref() == Some(id)
}

/// A tournament's screen opens each of its games by itself, and tells how they ended.
pub fn is_attended(navigator: Navigator, game: &Game) -> bool {
    is_on_screen(navigator, &game.id)
        || matches!(navigator.route(), Some(Route::Tournament(id)) if Some(&id) == game.tournament.as_ref())
}

/// A game's own screen sends its move, so this is one of the others.
pub fn move_left_behind(navigator: Navigator) -> Option<UnsentMove> {
    UnsentMove::all().into_iter().find(|unsent| !is_on_screen(navigator, &unsent.game_id))
}

pub fn tournament_left_behind(navigator: Navigator) -> Option<String> {
    OWN_TOURNAMENT.get().filter(|_| !matches!(navigator.route(), Some(Route::Tournament(_))))
}

async fn forget_tournament_once_over(navigator: Navigator) {
    while let Some(id) = tournament_left_behind(navigator) {
        if api::tournaments::is_over(&id).await {
            OWN_TOURNAMENT.remove();
        }
        TimeoutFuture::new(TOURNAMENT_CHECK_MS).await;
    }
}

/// Sends each move that was left behind until the server answers, and tells of a refusal.
async fn send_moves(navigator: Navigator, notices: Notices) {
    let mut backoff = Backoff::new();
    while let Some(unsent) = move_left_behind(navigator) {
        match api::command(&unsent.game_id, unsent.to_command()).await {
            Err(failure) if failure.may_pass() => backoff.pause().await,
            answer => {
                unsent.forget();
                if let Err(failure) = answer {
                    notices.refuse(t!(move_was_not_played, cause = Message::from(failure)));
                }
            }
        }
    }
}

/// Stays connected to each quick match that the player waits for from another screen, so that they keep its place.
async fn keep_place_in_line(is_cut_off: RwSignal<bool>) {
    loop {
        storage::until(|| PLACE_IN_LINE.get().is_some()).await;
        let place = PLACE_IN_LINE.get();
        let given_up = storage::until(|| PLACE_IN_LINE.get() != place);
        let waited = wait_in_line(place.as_deref().unwrap_or_default(), is_cut_off);
        select(pin!(given_up), pin!(waited)).await;
        is_cut_off.set(false);
    }
}

/// The place stays on show until the server has let it go, since till then a stranger may be paired with it.
pub fn give_up_place(id: String, notices: Notices) {
    spawn_local(async move {
        match notices.wait_for(|| true, api::command(&id, Command::Cancel)).await {
            Ok(_) if PLACE_IN_LINE.get() == Some(id) => PLACE_IN_LINE.remove(),
            Ok(_) => {}
            Err(failure) => notices.refuse(failure),
        }
    });
}

async fn wait_in_line(id: &str, is_cut_off: RwSignal<bool>) {
    let _if_page_closes = browser::on_page_closing(api::leave_quick_match);
    let hear = |news| match news {
        News::Fetched(game) | News::Changed(game) if !online::is_queued(&game) => PLACE_IN_LINE.remove(),
        News::State(state) => is_cut_off.set(state == State::Reconnecting),
        _ => {}
    };
    let look_for_other_hosts = async {
        loop {
            if let Ok(game) = api::requeue(id).await
                && online::is_queued(&game)
            {
                // It is another game if the other host was taken at the last moment.
                PLACE_IN_LINE.set(&game.id);
            }
            TimeoutFuture::new(REQUEUE_EVERY_MS).await;
        }
    };
    let connection = Connection::new(id);
    select(pin!(connection.run(&hear)), pin!(look_for_other_hosts)).await;
    PLACE_IN_LINE.remove();
}
