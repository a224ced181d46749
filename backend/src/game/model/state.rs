//! The state of a hosted game, and who sits at it.

use serde::{Deserialize, Serialize};
use tictactoe_shared::{
    Contestant, FairStart, Level, Player, Position,
    protocol::{Reaction, Score, TimeControl},
};

use super::{
    clock::GameClock,
    context::{GameContext, Policy},
    initial_position::InitialPosition,
    offers::Offers,
    position_json,
};
use crate::{
    id::{GuestId, Id},
    language::Language,
    time::{PlayTime, Time},
};

/// Its JSON is what the database keeps, so a change to these fields needs a step in `game/sql/document.rs`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostedGame {
    pub(super) id: Id,
    pub(super) version: u32,
    #[serde(with = "position_json")]
    pub(super) position: Position,
    /// How many of the moves came with the save or the fair start that the game began from.
    pub(super) given_moves: u32,
    pub(super) fair_start: Option<FairStart>,
    pub(super) takebacks: u32,
    pub(super) seats: [Option<Occupant>; 2],
    pub(super) clock: Option<GameClock>,
    /// The clock, or else a claim, counts from here. An extension moves it on.
    pub(super) turn_began: PlayTime,
    #[serde(default, skip_serializing_if = "Offers::is_unused")]
    pub(super) offers: Offers,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) reactions: Vec<Reaction>,
    /// How the game ended, unless the board ended it.
    pub(super) ending: Option<Ending>,
    pub(super) rematch_asked: [bool; 2],
    pub(super) next_game: Option<Id>,
    pub(super) series: Series,
    /// The score of the series before this game.
    pub(super) earlier_score: Score,
    pub(super) quick_match: bool,
    pub(super) tournament: Option<TournamentLink>,
    pub(super) updated_at: Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Occupant {
    /// `None` for the computer, for a guest who has been forgotten, and in a forfeit for someone who has been
    /// removed from the tournament.
    pub guest: Option<GuestId>,
    pub contestant: Contestant,
}

impl Occupant {
    /// Without a typed name, if the policy forbids storing one.
    pub(super) fn under_policy(self, player: Player, policy: Policy) -> Self {
        let is_forbidden = policy.generated_names && self.guest.is_some();
        if is_forbidden { Self { contestant: Contestant::person(player, None), ..self } } else { self }
    }
}

/// A game's place in a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentLink {
    pub id: Id,
    /// What the entrants' generated names follow from.
    pub name_seed: Id,
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
    /// The numbers of players 1 and 2.
    pub entrants: [u32; 2],
    /// In a class's tournament, their generated names follow from these instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name_numbers: Option<[u32; 2]>,
}

/// What a game shares with all its rematches.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Series {
    /// The id of the first game.
    pub id: Id,
    pub between_strangers: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ending {
    Resigned { by: Player },
    Claimed { by: Player },
    TimedOut { loser: Player },
    Forfeited { loser: Player },
    Aborted,
    Agreed,
    Cancelled,
}

impl HostedGame {
    /// A game with the context's `new_game_id`.
    pub fn new(
        initial: impl Into<InitialPosition>,
        [one, two]: [Option<Occupant>; 2],
        control: Option<TimeControl>,
        GameContext { now, policy, new_game_id: id, .. }: GameContext,
    ) -> Self {
        let InitialPosition { position, fair_start } = initial.into();
        Self {
            id,
            version: 1,
            given_moves: position.moves().len() as u32,
            position,
            fair_start,
            takebacks: 0,
            seats: [(Player::One, one), (Player::Two, two)]
                .map(|(player, seat)| Some(seat?.under_policy(player, policy))),
            clock: control.map(GameClock::new),
            turn_began: now.play_time(),
            offers: Offers::default(),
            reactions: Vec::new(),
            ending: None,
            rematch_asked: [false; 2],
            next_game: None,
            series: Series { id, between_strangers: false },
            earlier_score: Score::default(),
            quick_match: false,
            tournament: None,
            updated_at: now.time,
        }
    }

    pub fn for_quick_match(self) -> Self {
        Self { quick_match: true, series: Series { between_strangers: true, ..self.series }, ..self }
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    /// The game that began its series, if it is a rematch.
    pub fn first_of_series(&self) -> Option<Id> {
        Some(self.series.id).filter(|&first| first != self.id)
    }

    pub fn next_game(&self) -> Option<Id> {
        self.next_game
    }

    pub fn updated_at(&self) -> Time {
        self.updated_at
    }

    pub fn position(&self) -> &Position {
        &self.position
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

    pub(super) fn time_control(&self) -> Option<TimeControl> {
        self.clock.map(|clock| clock.control)
    }

    pub(super) fn computer_at(&self, player: Player) -> Option<Level> {
        self.occupant(player)?.contestant.computer
    }

    pub(super) fn free_seat(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.occupant(player).is_none())
    }
}
