//! Keeps the player's place in the queue while another screen is open. A tab has one such place.

use std::pin::pin;

use futures::{StreamExt, channel::mpsc, future::select};
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::protocol::{Command, Game, Status};

use super::requests::{LOOK_EVERY_MS, leave, requeue};
use crate::{
    api,
    i18n::{self, t},
    notice::Notices,
    online::{
        connection::{ConnectionState, GameConnection, GameUpdate},
        game_info,
    },
    platform::{
        self,
        storage::{self, QUEUED_GAME},
        task::CancellableTask,
    },
};

/// Stays connected to each quick match that the player waits for from another screen, so that they are present.
pub async fn stay_queued(is_disconnected: RwSignal<bool>) {
    let after_pairing = CancellableTask::new();
    loop {
        storage::until(|| QUEUED_GAME.get().is_some()).await;
        let place = QUEUED_GAME.get();
        let given_up = storage::until(|| QUEUED_GAME.get() != place);
        let waited = wait_for_opponent(place.as_deref().unwrap_or_default(), is_disconnected, after_pairing);
        select(pin!(given_up), pin!(waited)).await;
        is_disconnected.set(false);
    }
}

/// The player is out of the queue at once, whether or not the server can be reached to cancel the game.
pub fn give_up_place(id: String) {
    if QUEUED_GAME.get().as_ref() == Some(&id) {
        QUEUED_GAME.remove();
    }
    leave();
    spawn_local(async move { drop(api::command(&id, Command::Cancel).await) });
}

/// Ends any wait but that for this game, so that the player is never wanted in two games at once.
pub fn give_up_other_place(kept: &str, notices: Notices) {
    let Some(id) = QUEUED_GAME.get().filter(|id| id != kept) else { return };
    QUEUED_GAME.remove();
    spawn_local(async move {
        if let Ok(game) = api::command(&id, Command::Cancel).await {
            notices.show_info(t!(no_longer_looking, game = i18n::game_name(game.rules)));
        }
    });
}

async fn wait_for_opponent(id: &str, is_disconnected: RwSignal<bool>, after_pairing: CancellableTask) {
    let _if_page_closes = platform::on_page_closing(leave);
    let follow = |game: &Game| {
        if game.status == Status::Playing {
            after_pairing.replace(stay_online_until_first_move(game.id.clone()));
        }
        // It is another game if the other host was taken at the last moment.
        QUEUED_GAME.set(if game_info::is_queued(game) { &game.id } else { "" });
    };
    // A game that is cancelled may be making way for another, which only the answer to `requeue` names.
    let apply = |update| match update {
        GameUpdate::Fetched(game) | GameUpdate::Changed(game) if game.status == Status::Playing => {
            follow(&game)
        }
        GameUpdate::State(state) => is_disconnected.set(state == ConnectionState::Reconnecting),
        _ => {}
    };
    let look_for_other_hosts = async {
        loop {
            if let Ok(game) = requeue(id).await {
                follow(&game);
            }
            TimeoutFuture::new(LOOK_EVERY_MS).await;
        }
    };
    let connection = GameConnection::new(id);
    select(pin!(connection.run(&apply)), pin!(look_for_other_hosts)).await;
    QUEUED_GAME.remove();
}

/// The banner is calling the player to this game, so the stranger must not see them as away.
async fn stay_online_until_first_move(id: String) {
    let (has_come, mut came) = mpsc::unbounded();
    let apply = |update| {
        if let GameUpdate::Fetched(game) | GameUpdate::Changed(game) = update
            && (game.result.is_some() || game_info::has_moved(&game))
        {
            let _ = has_come.unbounded_send(());
        }
    };
    select(pin!(GameConnection::new(&id).run(&apply)), came.next()).await;
}
