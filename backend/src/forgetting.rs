//! Forgets a guest. Games and standings are other people's too, so those stay, without the guest's name.

use futures_util::{StreamExt, TryStreamExt, stream};
use tictactoe_shared::wire::ErrorCode;

use crate::{
    code::Id,
    error::Result,
    guest::{Device, GuestId},
    hosted::Action,
    http::App,
    store::Span,
    time::Time,
    tournament::TournamentCommand,
};

const GAMES_AT_ONCE: u32 = 100;

/// The tokens end only once the names are gone, so a caller whose request fails can send it again.
pub async fn forget(app: &App, device: Device) -> Result<()> {
    remove_names(app, device.guest).await?;
    app.tokens.forget(device).await?;
    // Another device may have begun a game meanwhile.
    remove_names(app, device.guest).await?;
    app.store.remove_traces().await;
    Ok(())
}

/// Tournaments come first, since they make new games.
async fn remove_names(app: &App, guest: GuestId) -> Result<()> {
    for id in app.store.tournaments_of(guest).await? {
        let forgetting = async { app.director.desk(id).await?.send(guest, TournamentCommand::Forget).await };
        unless_unreadable(forgetting.await)?;
    }
    let mut next = Some(i64::MAX);
    while let Some(before) = next {
        let games =
            app.store.games_of(guest, None, Span { before, limit: GAMES_AT_ONCE }, Time::LONG_AGO).await?;
        let changes = stream::iter(games.ids()).map(|id| forget_in_game(app, id, guest));
        changes.buffer_unordered(app.store.room_for_chores()).try_collect::<()>().await?;
        next = games.next;
    }
    Ok(())
}

async fn forget_in_game(app: &App, id: Id, guest: GuestId) -> Result<()> {
    let forgetting = async { app.referee.intervene(&app.hall.enter(id).await?, Action::Forget(guest)).await };
    unless_unreadable(forgetting.await)
}

/// What is gone or damaged shows no name, and must not keep the rest from being forgotten.
fn unless_unreadable(outcome: Result<()>) -> Result<()> {
    outcome.or_else(|error| match error.code() {
        ErrorCode::NotFound | ErrorCode::Internal => Ok(()),
        _ => Err(error),
    })
}
