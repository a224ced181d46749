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
pub async fn stay_queued(is_disconnected: RwSignal<bool>) {
    loop {
        storage::until(|| QUEUED_GAME.get().is_some()).await;
        let place = QUEUED_GAME.get();
        let given_up = storage::until(|| QUEUED_GAME.get() != place);
        let waited = wait_for_opponent(place.as_deref().unwrap_or_default(), is_disconnected);
        select(pin!(given_up), pin!(waited)).await;
        is_disconnected.set(false);
    }
}

/// The banner stays until the server has cancelled the game, since until then a stranger may join it.
pub fn cancel_queued_game(id: String, notices: Notices) {
    spawn_local(async move {
        match notices.wait_for(|| true, api::command(&id, Command::Cancel)).await {
            Ok(_) if QUEUED_GAME.get() == Some(id) => QUEUED_GAME.remove(),
            Ok(_) => {}
            Err(error) => notices.show_error(error),
        }
    });
}

async fn wait_for_opponent(id: &str, is_disconnected: RwSignal<bool>) {
    let _if_page_closes = platform::on_page_closing(leave);
    let apply = |update| match update {
        GameUpdate::Fetched(game) | GameUpdate::Changed(game) if !game_info::is_queued(&game) => {
            QUEUED_GAME.remove()
        }
        GameUpdate::State(state) => is_disconnected.set(state == ConnectionState::Reconnecting),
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
    select(pin!(connection.run(&apply)), pin!(look_for_other_hosts)).await;
    QUEUED_GAME.remove();
}
