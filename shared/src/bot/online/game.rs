//! One game, from its first look to its end or its rematch.

use super::{
    client::{Client, Result},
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
const OVERTAKEN: [ErrorCode; 5] = [
    ErrorCode::StaleMove,
    ErrorCode::NotYourTurn,
    ErrorCode::GameOver,
    ErrorCode::TooEarly,
    ErrorCode::AlreadyStarted,
];

/// About two minutes.
const POLLS_FOR_A_REMATCH: usize = 5;

/// Plays until the game is over, counts it, and gives it as it ended.
pub(super) async fn play_out<H: BotRuntime>(
    client: &mut Client<H>,
    mut game: Game,
    tally: &mut Tally,
) -> Result<Game, H> {
    client.runtime.on_event(SessionEvent::Game(&game));
    while game.status != Status::Finished {
        game = match step(client, &game).await {
            Err(halt) if is_overtaken(&halt) => client.call(GET_GAME, &game.id, &()).await?,
            later => later?,
        };
        client.runtime.on_event(SessionEvent::Game(&game));
    }
    let counted = game.result.as_ref().filter(|it| !matches!(it.reason, Reason::Cancelled | Reason::Aborted));
    let verdict = counted.zip(game.you).map(|(result, bot)| tally.add(bot, result.winner));
    client.runtime.on_event(SessionEvent::Ended { game: &game, verdict, tally: *tally });
    Ok(game)
}

async fn step<H: BotRuntime>(client: &mut Client<H>, game: &Game) -> Result<Game, H> {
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
pub(super) async fn rematch<H: BotRuntime>(client: &mut Client<H>, ended: &Game) -> Result<Option<Game>, H> {
    client.runtime.on_event(SessionEvent::AskedForRematch);
    let mut game = client.call(ASK_REMATCH, &ended.id, &Nothing {}).await?;
    for _ in 0..POLLS_FOR_A_REMATCH {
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
pub(super) async fn give_up<H: BotRuntime>(client: &mut Client<H>, game: &Game) -> Result<(), H> {
    // Someone may take the free seat just before it is cancelled.
    let ways =
        if game.status == Status::Waiting { vec![CANCEL_GAME, RESIGN_GAME] } else { vec![RESIGN_GAME] };
    for way in ways {
        match client.call(way, &game.id, &Nothing {}).await {
            Err(halt) if is_overtaken(&halt) => {}
            ended => return ended.map(drop),
        }
    }
    Ok(())
}

fn is_overtaken<BotError>(halt: &SessionError<BotError>) -> bool {
    halt.code().is_some_and(|code| OVERTAKEN.contains(&code))
}
