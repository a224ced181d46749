//! A tournament, from joining it to its end.

use super::{
    client::{BotClient, Result},
    game::play_to_end,
    runtime::{BotRuntime, SessionEvent},
};
use crate::{
    bot::Tally,
    protocol::{
        Status,
        endpoints::{GET_GAME, GET_TOURNAMENT, JOIN_TOURNAMENT, LEAVE_TOURNAMENT},
        requests::{Join, Nothing},
    },
};

/// Stays until it is finished, or until the bot has played `games`.
pub(super) async fn play_tournament<H: BotRuntime>(
    client: &mut BotClient<H>,
    id: &str,
    join: &Join,
    games: u32,
) -> Result<(), H> {
    let mut tally = Tally::default();
    let mut tournament = client.call(JOIN_TOURNAMENT, id, join).await?;
    loop {
        client.runtime.on_event(SessionEvent::Tournament(&tournament));
        if tournament.status == Status::Finished || tally.games() >= games {
            return Ok(());
        }
        tournament = if let Some(game) = &tournament.you.game {
            // Before its last game, or it would be paired again the moment that ends.
            if tally.games() + 1 == games {
                client.call(LEAVE_TOURNAMENT, id, &Nothing {}).await?;
            }
            let game = client.call(GET_GAME, game, &()).await?;
            play_to_end(client, game, &mut tally).await?;
            client.call(GET_TOURNAMENT, id, &()).await?
        } else if tournament.own_entrant().is_none_or(|entrant| entrant.paused) {
            // This ends a pause, as after a missed game. One whom the host has removed is told so.
            client.call(JOIN_TOURNAMENT, id, join).await?
        } else {
            client.poll(GET_TOURNAMENT, id, tournament.version).await?
        };
    }
}
