//! What a tournament does to its games: it stops them, and changes the names in them.

use futures_util::{StreamExt, TryStreamExt, stream};
use tictactoe_shared::protocol::ErrorCode;

use super::{
    model::{GameReport, GameToStop, HostedTournament, NameInGames},
    services::TournamentServices,
};
use crate::{error::Result, game::GameAction, id::Id, store::ListRange};

const GAMES_AT_ONCE: u32 = 100;

/// A move that gets there first stands, and may end the game its own way. Reports on those that cannot be read.
pub async fn stop_games(services: &TournamentServices, to_stop: Vec<GameToStop>) -> Result<Vec<GameReport>> {
    let stops = to_stop.into_iter().map(|GameToStop { game, loser }| (game, GameAction::Stop { loser }));
    Ok(apply_each(services, stops.collect()).await?.into_iter().map(GameReport::void).collect())
}

/// The game under way comes first, since someone is looking at it.
pub async fn rename_in_games(
    services: &TournamentServices,
    tournament: &HostedTournament,
    NameInGames { entrant, name }: &NameInGames,
) -> Result<()> {
    let rename = GameAction::Rename { entrant: *entrant, name: name.as_ref() };
    let with_action = |games: Vec<Id>| games.into_iter().map(|game| (game, rename)).collect();
    apply_each(services, with_action(Vec::from_iter(tournament.game_of(*entrant)))).await?;
    let mut next = Some(i64::MAX);
    while let Some(before) = next {
        let range = ListRange { before, limit: GAMES_AT_ONCE };
        let games = services.store.games_of_entrant(tournament.id(), *entrant, range).await?;
        apply_each(services, with_action(games.ids())).await?;
        next = games.next;
    }
    Ok(())
}

/// Returns the games that cannot be read. Only an outage is a failure.
async fn apply_each(services: &TournamentServices, actions: Vec<(Id, GameAction<'_>)>) -> Result<Vec<Id>> {
    let TournamentServices { store, games, game_service, .. } = services;
    let apply = async |game, action| {
        let applying = async { game_service.apply_action(&games.open(game).await?, action).await };
        match applying.await {
            Ok(()) => Ok(None),
            Err(outage) if outage.code() == ErrorCode::Unavailable => Err(outage),
            Err(_) => Ok(Some(game)),
        }
    };
    let changes = Vec::from_iter(actions.into_iter().map(|(game, action)| apply(game, action)));
    let unreadable: Vec<Option<Id>> =
        stream::iter(changes).buffer_unordered(store.background_concurrency()).try_collect().await?;
    Ok(unreadable.into_iter().flatten().collect())
}
