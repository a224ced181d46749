//! The state of a hosted game, and what follows from it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tictactoe_shared::{
    Contestant, Level, PlayError, Player, Position, Square,
    wire::{GameResult, Reason, Score, Status},
};

use super::position_json;
use crate::{code::Id, guest::GuestId, time::Time};

const INVITE_LIFETIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// Its JSON is what the database keeps, so a change to these fields needs an upgrade step in `store/games.rs`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostedGame {
    pub(super) id: Id,
    pub(super) version: u32,
    #[serde(with = "position_json")]
    pub(super) position: Position,
    pub(super) seats: [Option<Occupant>; 2],
    /// How the game ended, unless the board ended it.
    pub(super) ending: Option<Ending>,
    pub(super) rematch_asked: [bool; 2],
    pub(super) next_game: Option<Id>,
    /// The series before this game.
    pub(super) earlier_score: Score,
    pub(super) quick_match: bool,
    /// While playing, only the join and moves change a game, so the turn began then.
    pub(super) updated_at: Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Occupant {
    /// `None` for the computer.
    pub guest: Option<GuestId>,
    pub contestant: Contestant,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ending {
    Resigned { by: Player },
    Claimed { by: Player },
    Cancelled,
}

/// When a slow opponent's game may be claimed.
#[derive(Clone, Copy, Debug)]
pub struct ClaimPolicy {
    /// `None` is never.
    pub after: Option<Duration>,
    /// Nobody could move while the server or its database was down, so no turn counts from before this.
    pub last_outage: Time,
}

impl HostedGame {
    pub fn new(id: Id, position: Position, seats: [Option<Occupant>; 2], now: Time) -> Self {
        Self {
            id,
            version: 1,
            position,
            seats,
            ending: None,
            rematch_asked: [false; 2],
            next_game: None,
            earlier_score: Score::default(),
            quick_match: false,
            updated_at: now,
        }
    }

    pub fn for_quick_match(self) -> Self {
        Self { quick_match: true, ..self }
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn status(&self) -> Status {
        if self.ending.is_some() {
            Status::Finished
        } else if self.free_seat().is_some() {
            Status::Waiting
        } else if self.position.is_over() {
            Status::Finished
        } else {
            Status::Playing
        }
    }

    /// Whether quick match is still looking for this game's second player.
    pub fn is_queued(&self) -> bool {
        self.quick_match && self.status() == Status::Waiting
    }

    pub fn occupant(&self, player: Player) -> Option<&Occupant> {
        self.seats[player.index()].as_ref()
    }

    pub fn guests(&self) -> [Option<GuestId>; 2] {
        Player::BOTH.map(|player| self.occupant(player)?.guest)
    }

    pub fn player_of(&self, guest: GuestId) -> Option<Player> {
        Player::BOTH.into_iter().find(|player| self.guests()[player.index()] == Some(guest))
    }

    /// When an invite that nobody has joined is deleted.
    pub fn expires_at(&self) -> Option<Time> {
        (self.status() == Status::Waiting).then(|| self.updated_at + INVITE_LIFETIME)
    }

    pub fn has_expired(&self, now: Time) -> bool {
        self.expires_at().is_some_and(|expiry| expiry <= now)
    }

    /// The computer's level, if it is to move. Such a game is never stored.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.computer_at(self.position.turn().player).filter(|_| self.status() == Status::Playing)
    }

    /// Adds the computer's move to the change that it answers.
    pub fn add_reply(&mut self, square: Square) -> Result<(), PlayError> {
        self.position.play(square)
    }

    pub(super) fn computer_at(&self, player: Player) -> Option<Level> {
        self.occupant(player)?.contestant.computer
    }

    pub(super) fn free_seat(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.occupant(player).is_none())
    }

    pub(super) fn result(&self) -> Option<GameResult> {
        let (winner, reason) = match self.ending {
            Some(Ending::Resigned { by }) => (Some(by.other()), Reason::Resigned),
            Some(Ending::Claimed { by }) => (Some(by), Reason::Claimed),
            Some(Ending::Cancelled) => (None, Reason::Cancelled),
            None => return self.position.outcome().map(GameResult::from),
        };
        Some(GameResult { winner, reason, line: Vec::new() })
    }

    pub(super) fn score(&self) -> Score {
        let played = self.result().filter(|result| result.reason != Reason::Cancelled);
        played.map_or(self.earlier_score, |result| self.earlier_score.with(result.winner))
    }

    pub fn claim_at(&self, policy: ClaimPolicy) -> Option<Time> {
        let between_people = self.guests().iter().all(Option::is_some);
        let after = policy.after.filter(|_| between_people && self.status() == Status::Playing)?;
        Some(self.updated_at.max(policy.last_outage) + after)
    }
}
