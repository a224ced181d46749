//! Keeps the player's place in the queue while another screen is open.

use std::pin::pin;

use futures::future::select;
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::protocol::Command;

use super::{REQUEUE_EVERY_MS, leave, requeue};
use crate::{
    api,
    notice::Notices,
    online::{
        connection::{ConnectionState, GameConnection, GameUpdate},
        game_info,
    },
    platform::{
        self,
        storage::{self, QUEUED_GAME},
    },
};

/// Stays connected to each quick match that the player waits for from another screen, so that they keep its place.
pub async fn stay_queued(is_cut_off: RwSignal<bool>) {
    loop {
        storage::until(|| QUEUED_GAME.get().is_some()).await;
        let place = QUEUED_GAME.get();
        let given_up = storage::until(|| QUEUED_GAME.get() != place);
        let waited = wait_for_opponent(place.as_deref().unwrap_or_default(), is_cut_off);
        select(pin!(given_up), pin!(waited)).await;
        is_cut_off.set(false);
    }
}

/// The place stays on show until the server has let it go, since till then a stranger may be paired with it.
pub fn cancel_queued_game(id: String, notices: Notices) {
    spawn_local(async move {
        match notices.wait_for(|| true, api::command(&id, Command::Cancel)).await {
            Ok(_) if QUEUED_GAME.get() == Some(id) => QUEUED_GAME.remove(),
            Ok(_) => {}
            Err(failure) => notices.show_error(failure),
        }
    });
}

async fn wait_for_opponent(id: &str, is_cut_off: RwSignal<bool>) {
    let _if_page_closes = platform::on_page_closing(leave);
    let hear = |news| match news {
        GameUpdate::Fetched(game) | GameUpdate::Changed(game) if !game_info::is_queued(&game) => {
            QUEUED_GAME.remove()
        }
        GameUpdate::State(state) => is_cut_off.set(state == ConnectionState::Reconnecting),
        _ => {}
    };
    let look_for_other_hosts = async {
        loop {
            if let Ok(game) = requeue(id).await
                && game_info::is_queued(&game)
            {
                // It is another game if the other host was taken at the last moment.
                QUEUED_GAME.set(&game.id);
            }
            TimeoutFuture::new(REQUEUE_EVERY_MS).await;
        }
    };
    let connection = GameConnection::new(id);
    select(pin!(connection.run(&hear)), pin!(look_for_other_hosts)).await;
    QUEUED_GAME.remove();
}
