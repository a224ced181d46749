//! An online move that the server has not answered. The browser keeps it, and any tab may send it.

use gloo_timers::future::TimeoutFuture;
use tictactoe_shared::{
    Square,
    protocol::{ClientMessage, Command, ErrorCode, Game},
};

use crate::{
    api::{self, ApiResult, Backoff, identity::ActingGuest},
    platform::{storage::UNSENT_MOVES, with_timeout},
};

/// An answer that takes longer than this may not be coming.
pub const OVERDUE_MS: u32 = 1_000;
/// After an outage the server gives the mover 10 s, and a lost request must not use them up.
const REQUEST_TIMEOUT_MS: u32 = 4_000;
/// A game that the server cannot read would otherwise keep its move for ever.
const MAX_INTERNAL_ERRORS: u32 = 5;

/// It names its guest and the point of the game that it is for, so no copy of it can count as another turn.
#[derive(Clone, PartialEq)]
pub struct UnsentMove {
    pub game_id: String,
    pub square: u32,
    ply: u32,
    takebacks: u32,
    token: String,
}

impl UnsentMove {
    pub fn new(game: &Game, square: Square) -> Self {
        let (square, ply, token) = (square.number().into(), game.moves.len() as u32, token_in(&game.id));
        Self { game_id: game.id.clone(), square, ply, takebacks: game.takebacks, token }
    }

    pub fn all() -> Vec<Self> {
        UNSENT_MOVES.values().iter().filter_map(|text| Self::from_text(text)).collect()
    }

    pub fn in_game(id: &str) -> Option<Self> {
        Self::from_text(&UNSENT_MOVES.item(id).get()?)
    }

    fn from_text(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let game_id = words.next()?.to_owned();
        let mut number = || words.next()?.parse().ok();
        let (square, ply, takebacks) = (number()?, number()?, number()?);
        Some(Self { game_id, square, ply, takebacks, token: words.next()?.to_owned() })
    }

    pub fn keep(&self) {
        let Self { game_id, square, ply, takebacks, token } = self;
        UNSENT_MOVES.item(game_id).set(&format!("{game_id} {square} {ply} {takebacks} {token}"));
    }

    /// Another tab may have made the next move meanwhile, and that one stays.
    pub fn forget(&self) {
        if Self::in_game(&self.game_id).as_ref() == Some(self) {
            UNSENT_MOVES.item(&self.game_id).remove();
        }
    }

    /// Sends it until the server decides. `send_on_socket` says whether there was a socket to send on.
    ///
    /// A socket is quicker, but answers with a snapshot, on which the caller drops this future.
    /// Only a request's refusal is surely about this move.
    pub async fn deliver(&self, send_on_socket: impl Fn(ClientMessage) -> bool) -> ApiResult<Game> {
        let (square, ply, takebacks) = (self.square.into(), Some(self.ply), Some(self.takebacks));
        let (mut backoff, mut internal_errors) = (Backoff::new(), 0);
        loop {
            if send_on_socket(ClientMessage::Move { square, ply, takebacks }) {
                TimeoutFuture::new(OVERDUE_MS).await;
            }
            let request =
                api::command_as(&self.token, &self.game_id, Command::Move { square, ply, takebacks });
            match with_timeout(REQUEST_TIMEOUT_MS, request).await {
                Some(Err(error)) if error.is_retryable() && internal_errors < MAX_INTERNAL_ERRORS => {
                    internal_errors += u32::from(error.is(ErrorCode::Internal));
                    backoff.pause().await;
                }
                Some(answer) => return answer,
                None => {}
            }
        }
    }

    /// It is not if another tab plays the other side, or the browser has since become another guest.
    pub fn is_of_this_tabs_seat(&self) -> bool {
        self.token == token_in(&self.game_id)
    }

    /// Whether the game stands where the move was made.
    pub fn is_awaited_by(&self, game: &Game) -> bool {
        game.result.is_none() && progress_of(game) == (self.takebacks, self.ply)
    }

    /// Whether the game has gone past that point. A snapshot may also be from before it, in a tab that is behind.
    pub fn is_decided_in(&self, game: &Game) -> bool {
        game.result.is_some() || progress_of(game) > (self.takebacks, self.ply)
    }

    pub fn is_played_in(&self, game: &Game) -> bool {
        game.moves.get(self.ply as usize).is_some_and(|played| u32::from(played.number()) == self.square)
    }
}

fn token_in(game_id: &str) -> String {
    ActingGuest::in_game(game_id).token().unwrap_or_default()
}

const fn progress_of(game: &Game) -> (u32, u32) {
    (game.takebacks, game.moves.len() as u32)
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use tictactoe_shared::Rules;

    use super::*;
    use crate::{
        api::tokens,
        online::test_games::{ann_won, game},
    };

    fn move_after(moves: &[u32]) -> UnsentMove {
        UnsentMove::new(&game(json!({"moves": moves})), Rules::CLASSIC.square(9).unwrap())
    }

    #[test]
    fn a_late_answer_does_not_remove_the_next_move() {
        let (first, second) = (move_after(&[]), move_after(&[5, 1]));
        first.keep();
        second.keep();
        first.forget();
        assert!(UnsentMove::all() == [second.clone()]);
        second.forget();
        assert!(UnsentMove::all().is_empty());
    }

    #[test]
    fn it_stays_its_guests_until_that_guest_is_forgotten() {
        tokens::switch_to("ann");
        move_after(&[]).keep();
        assert!(UnsentMove::all()[0].is_of_this_tabs_seat());
        tokens::switch_to("bob");
        assert!(!UnsentMove::all()[0].is_of_this_tabs_seat());
        tokens::forget("bob");
        assert_eq!(UnsentMove::all()[0].token, "ann");
        tokens::forget("ann");
        assert!(UnsentMove::all().is_empty());
    }

    #[test]
    fn it_is_awaited_where_it_was_made_and_decided_only_after_that() {
        let wave = json!([{"kind": "wave", "by": 2}]);
        for (changes, awaited_decided_played) in [
            (json!({"moves": [5]}), [false, false, false]),
            (json!({"moves": [5, 1]}), [true, false, false]),
            (json!({"moves": [5, 1], "version": 6, "reactions": wave}), [true, false, false]),
            (json!({"moves": [5, 1, 9]}), [false, true, true]),
            (json!({"moves": [5, 1, 2]}), [false, true, false]),
            (json!({"moves": [], "takebacks": 1}), [false, true, false]),
            (json!({"moves": [5, 1], "result": ann_won()}), [false, true, false]),
        ] {
            let (unsent, game) = (move_after(&[5, 1]), game(changes.clone()));
            assert_eq!(
                [unsent.is_awaited_by(&game), unsent.is_decided_in(&game), unsent.is_played_in(&game)],
                awaited_decided_played,
                "{changes}"
            );
        }
    }
}
