//! One game, from its start to its end or its rematch.

use super::{
    client::{BotClient, Result},
    runtime::{BotRuntime, SessionError, SessionEvent},
};
use crate::{
    bot::Tally,
    protocol::{
        ErrorCode, Game, Reason, Status,
        endpoints::{
            ASK_REMATCH, CANCEL_GAME, CLAIM_WIN, END_OFFER, GET_GAME, PLAY_MOVE, REQUEUE_GAME, RESIGN_GAME,
        },
        requests::{Move, Nothing},
    },
};

/// These say only that the game is not as the bot last saw it.
const STALE_STATE_CODES: [ErrorCode; 5] = [
    ErrorCode::StaleMove,
    ErrorCode::NotYourTurn,
    ErrorCode::GameOver,
    ErrorCode::TooEarly,
    ErrorCode::AlreadyStarted,
];

/// About two minutes.
const MAX_REMATCH_POLLS: usize = 5;

/// Plays until the game is over, counts it, and gives it as it ended.
pub(super) async fn play_to_end<H: BotRuntime>(
    client: &mut BotClient<H>,
    mut game: Game,
    tally: &mut Tally,
) -> Result<Game, H> {
    client.runtime.on_event(SessionEvent::Game(&game));
    while game.status != Status::Finished {
        game = match step(client, &game).await {
            Err(error) if is_stale(&error) => client.call(GET_GAME, &game.id, &()).await?,
            later => later?,
        };
        client.runtime.on_event(SessionEvent::Game(&game));
    }
    let counted = game.result.as_ref().filter(|it| !matches!(it.reason, Reason::Cancelled | Reason::Aborted));
    let verdict = counted.zip(game.you).map(|(result, bot)| tally.add(bot, result.winner));
    client.runtime.on_event(SessionEvent::Ended { game: &game, verdict, tally: *tally });
    Ok(game)
}

async fn step<H: BotRuntime>(client: &mut BotClient<H>, game: &Game) -> Result<Game, H> {
    if game.is_my_turn() {
        let position = game.position().ok_or(SessionError::Unreadable)?;
        let square = client.runtime.choose(game, &position).await.map_err(SessionError::Bot)?.number().into();
        let (ply, takebacks) = (game.moves.len().try_into().ok(), Some(game.takebacks));
        return client.call(PLAY_MOVE, &game.id, &Move { square, ply, takebacks }).await;
    }
    // A bot cannot be asked about an offer, and its opponent should not wait for an answer.
    if game.offer.is_some() {
        return client.call(END_OFFER, &game.id, &()).await;
    }
    let latest = client.poll(GET_GAME, &game.id, game.version).await?;
    match latest.status {
        _ if latest.version != game.version => Ok(latest),
        Status::Waiting if latest.quick_match => client.call(REQUEUE_GAME, &game.id, &Nothing {}).await,
        Status::Playing if latest.claim_at.is_some() => client.call(CLAIM_WIN, &game.id, &Nothing {}).await,
        _ => Ok(latest),
    }
}

/// The next game of the series, unless the opponent declines or does not answer.
pub(super) async fn rematch<H: BotRuntime>(
    client: &mut BotClient<H>,
    ended: &Game,
) -> Result<Option<Game>, H> {
    client.runtime.on_event(SessionEvent::AskedForRematch);
    let mut game = client.call(ASK_REMATCH, &ended.id, &Nothing {}).await?;
    for _ in 0..MAX_REMATCH_POLLS {
        if game.rematch.game.is_some() || game.rematch.asked.is_empty() {
            break;
        }
        game = client.poll(GET_GAME, &game.id, game.version).await?;
    }
    if game.rematch.game.is_none() && !game.rematch.asked.is_empty() {
        // The opponent may agree just before this, and the answer then names the game.
        game = client.call(END_OFFER, &game.id, &()).await?;
    }
    let Some(next) = game.rematch.game else {
        client.runtime.on_event(SessionEvent::NoRematch);
        return Ok(None);
    };
    client.call(GET_GAME, &next, &()).await.map(Some)
}

/// Ends a game that the bot will not finish.
pub(super) async fn abandon<H: BotRuntime>(client: &mut BotClient<H>, game: &Game) -> Result<(), H> {
    // Someone may take the free seat just before it is cancelled.
    let endpoints =
        if game.status == Status::Waiting { vec![CANCEL_GAME, RESIGN_GAME] } else { vec![RESIGN_GAME] };
    for endpoint in endpoints {
        match client.call(endpoint, &game.id, &Nothing {}).await {
            Err(error) if is_stale(&error) => {}
            ended => return ended.map(drop),
        }
    }
    Ok(())
}

fn is_stale<BotError>(error: &SessionError<BotError>) -> bool {
    error.code().is_some_and(|code| STALE_STATE_CODES.contains(&code))
}
