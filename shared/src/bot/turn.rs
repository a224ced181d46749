//! What a bot is shown on its turn, and what it may answer.

use crate::{
    Mark, Name, PlayError, Player, Position, Square, Start,
    protocol::{Game, Rematch, Score, Seat, Status},
};

/// The start in which `first` moves first, with X.
pub const fn started_by(first: Player) -> Start {
    Start { first, mark: if matches!(first, Player::One) { Mark::X } else { Mark::O } }
}

/// A game that no server holds, as the API would give it to the player who is to move.
pub fn game_at(position: &Position) -> Game {
    let seat = |player| Seat {
        name: Name::of_player(player),
        mark: position.start().mark_of(player),
        computer: None,
        generated_name: None,
        entrant: None,
    };
    Game {
        id: "PRACTICE".to_owned(),
        url: String::new(),
        version: position.moves().len() as u32 + 1,
        status: Status::Playing,
        rules: position.rules(),
        players: Player::BOTH.map(seat).map(Some),
        first: position.start().first,
        you: Some(position.turn().player),
        board: position.rows(),
        moves: position.moves().to_vec(),
        turn: Some(position.turn()),
        legal: position.legal().collect(),
        result: None,
        rematch: Rematch::default(),
        rematch_barred: Vec::new(),
        score: Score::default(),
        quick_match: false,
        updated_at: "1970-01-01T00:00:00.000Z".to_owned(),
        claim_at: None,
        clock: None,
        deadline: None,
        time_left_ms: None,
        offer: None,
        declined: None,
        takebacks: 0,
        given_moves: 0,
        fair_start: false,
        tournament: None,
        reactions: Vec::new(),
    }
}

/// A number that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadSquare {
    pub error: PlayError,
    /// Whether the number would be right if squares were counted from 0, as lists are.
    pub fits_counting_from_zero: bool,
}

/// The square that a bot means by `number`.
pub fn square_chosen(position: &Position, number: i64) -> Result<Square, BadSquare> {
    let playable =
        |number| position.rules().square(number).and_then(|square| position.after(square).map(|_| square));
    playable(number).map_err(|error| BadSquare {
        error,
        fits_counting_from_zero: number == 0 || playable(number.saturating_add(1)).is_ok(),
    })
}
