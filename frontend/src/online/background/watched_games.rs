//! Keeps the current guest's games up to date.

use futures::{StreamExt, channel::mpsc, future::join};
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use tictactoe_shared::protocol::{ErrorCode, Game, OpenGames, Route, Status};

use super::{news::unseen_change, open_games};
use crate::{
    api::{
        self, Backoff, ServerClock,
        identity::{self, ActingGuest},
        tokens,
    },
    game::GameListItem,
    i18n::t,
    notice::use_notices,
    online::{game_info, seen},
    platform::storage::{
        self, AWAITED_RESULTS, LAST_ANNOUNCED, OWN_TOURNAMENT, QUEUED_GAME, SEEN_IN_BROWSER, StorageKey,
    },
};

/// How many of the games that have ended stay in the list.
const MAX_ENDED: usize = 20;
/// The open screen may be about to go to a new game, as to a rematch, and then it needs no alert.
const NEW_GAME_DELAY_MS: u32 = 500;

/// The unfinished games, the most urgent first, and then those that have ended since. `None` until they are known.
pub fn watch_games(clock: ServerClock) -> RwSignal<Option<Vec<Game>>> {
    let (games, notices, changes) = (RwSignal::new(None), use_notices(), storage::changes());
    let token = Memo::new(move |_| {
        changes.track();
        tokens::current()
    });
    // Becoming another guest, or none, cancels the watch.
    Effect::new(move |run_before: Option<()>| {
        games.set(None);
        if run_before.is_some() {
            [QUEUED_GAME, OWN_TOURNAMENT, SEEN_IN_BROWSER, LAST_ANNOUNCED, AWAITED_RESULTS]
                .iter()
                .for_each(StorageKey::remove);
        }
        let Some(token) = token.get() else { return };
        spawn_local_scoped_with_cancellation(async move {
            let (sender, mut snapshots) = mpsc::unbounded();
            let follow = async {
                let error = open_games::subscribe_to_open_games(&token, clock, &|open| {
                    drop(sender.unbounded_send(open))
                })
                .await;
                // The notice about saves already says this.
                if error.is(ErrorCode::SignedOut) && !notices.is_showing(&t!(save_owner_signed_out)) {
                    notices.show_error(error);
                }
            };
            let apply = async {
                while let Some(open) = snapshots.next().await {
                    let known: Option<Vec<Game>> = games.get_untracked();
                    if known.as_ref().is_some_and(|known| has_new_game(&open.games, known)) {
                        TimeoutFuture::new(NEW_GAME_DELAY_MS).await;
                    }
                    games.set(Some(with_ended(open, known, &token).await));
                }
            };
            join(follow, apply).await;
        });
    });
    games
}

fn has_new_game(open: &[Game], known: &[Game]) -> bool {
    open.iter().any(|game| game.status == Status::Playing && !known.iter().any(|old| old.id == game.id))
}

/// Adds the games that are no longer open, each with its result. At first those are the ones of the last visit.
async fn with_ended(open: OpenGames, known: Option<Vec<Game>>, token: &str) -> Vec<Game> {
    let _ = identity::find_second_seats().await;
    let mut games = open.games;
    games.sort_by_cached_key(urgency);
    for game in &games {
        match game.status {
            Status::Waiting => seen::mark(game),
            // It may have begun long ago, on another device.
            _ if known.is_none() => seen::mark_start(game),
            _ => {}
        }
    }
    games.extend(open.rematch_requests);
    let ids_of = |games: &[Game]| games.iter().map(|game| game.id.clone()).collect::<Vec<_>>();
    let (listed_ids, earlier_ids) =
        (ids_of(&games), known.as_deref().map_or_else(|| AWAITED_RESULTS.lines(), ids_of));
    // A request for a rematch that is no longer listed has been answered or withdrawn.
    let is_up_to_date = |game: &&Game| game.result.is_some() && !game_info::is_asked_for_rematch(game);
    for id in earlier_ids.iter().filter(|id| !listed_ids.contains(id)).take(MAX_ENDED) {
        match known.iter().flatten().filter(is_up_to_date).find(|game| game.id == *id) {
            Some(ended) => games.push(ended.clone()),
            None => games.extend(fetch_ended(id, token).await),
        }
    }
    // A result is still announced on later visits, until some tab has shown the game or dismissed it.
    let awaited = AWAITED_RESULTS.lines();
    let is_awaited =
        |game: &&Game| game.result.is_none() || awaited.contains(&game.id) && unseen_change(game).is_some();
    AWAITED_RESULTS.set_lines(&Vec::from_iter(games.iter().filter(is_awaited).map(|game| game.id.clone())));
    games
}

/// The player's own turns sort first, and then the nearest time limits. The server's order decides the rest.
fn urgency(game: &Game) -> (bool, bool, Option<String>) {
    let limit = game_info::time_limit(game).cloned();
    (!as_this_tab_plays(game).is_my_turn(), limit.is_none(), limit)
}

/// `None` if the game has expired, is damaged, is another guest's, or has only dropped off the end of the server's list.
///
/// A tournament's game is not kept either, since its host may yet change a name in it, or delete it.
async fn fetch_ended(id: &str, token: &str) -> Option<Game> {
    let mut backoff = Backoff::new();
    loop {
        match api::game(token, id).await {
            Err(error) if error.is_retryable() && !error.is(ErrorCode::Internal) => backoff.pause().await,
            answer => {
                return answer
                    .ok()
                    .filter(|game| game.result.is_some() && game.you.is_some() && game.tournament.is_none());
            }
        }
    }
}

/// The server lists the main guest's games, but in some of them this tab plays the other side.
pub fn as_this_tab_plays(game: &Game) -> Game {
    let mut game = game.clone();
    if ActingGuest::in_game(&game.id) == ActingGuest::Second {
        game.you = game.you.map(|main| main.other());
    }
    game
}

/// `None` for a game that there is no reason to go back to.
pub fn list_item_of(game: &Game) -> Option<GameListItem> {
    let scene = game_info::scene_of(&as_this_tab_plays(game))
        .filter(|_| !game_info::is_cancelled(game) && !game_info::is_queued(game))?;
    Some(GameListItem {
        route: Route::OnlineGame(game.id.clone()),
        scene,
        how_played: Some(t!(played_online)),
        updated_at: Some(game.updated_at.clone()),
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::online::test_games::{ann_alone, game};

    #[test]
    fn own_turns_come_first_and_then_the_nearest_time_limit() {
        let mut games = [
            json!({"id": "no limit"}),
            json!({"id": "a day", "deadline": "2030-01-02T00:00:00.000Z"}),
            json!({"id": "a claim", "claim_at": "2030-01-01T00:02:00.000Z"}),
            json!({"id": "30 s", "deadline": "2030-01-01T00:00:30.000Z"}),
            json!({"id": "theirs", "first": 2}),
            json!({"id": "their 10 s", "first": 2, "deadline": "2030-01-01T00:00:10.000Z"}),
            json!({"id": "invite", "players": ann_alone()}),
        ]
        .map(game);
        games.sort_by_cached_key(urgency);
        assert_eq!(
            games.map(|game| game.id),
            ["30 s", "a claim", "a day", "no limit", "their 10 s", "theirs", "invite"]
        );
    }
}
