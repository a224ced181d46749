//! A tournament, as the API shows it and takes it.
//!
//! The doc comments here are also the descriptions in the OpenAPI document.
#![allow(missing_docs, reason = "a doc comment on a schema would become part of the OpenAPI description")]

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    Level, Name, Rules, Square,
    mistakes::MistakeCounts,
    protocol::{GameResult, Problem, Status, TimeControl, Unchecked},
};

/// A tournament's clock, unless the host chooses one.
pub const DEFAULT_CLOCK: TimeControl = TimeControl::Turn { seconds: 30 };
/// An arena's length, unless the host chooses one.
pub const DEFAULT_MINUTES: u32 = 10;
/// The games of each pair in a round robin, unless the host chooses.
pub const DEFAULT_GAMES: u32 = 2;
/// The lengths that an arena may have.
pub const MINUTES: RangeInclusive<u32> = 1..=1_440;
/// How many games each pair may play in a round robin.
pub const GAMES: RangeInclusive<u32> = 1..=100;
/// The most computer entrants in one tournament.
pub const MAX_COMPUTERS: usize = 8;
/// The most live boards in one message.
pub const MAX_BOARDS: usize = 24;

/// An `arena` pairs whoever is free, for some minutes. In a `round_robin` everyone plays everyone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Arena,
    RoundRobin,
}

/// Whether entrants may choose their names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Names {
    #[default]
    Typed,
    Generated,
}

/// What orders entrants with equal points. A tournament keeps the one that it started with, so that no upgrade
/// changes a place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    /// Fewer mistakes, then more wins.
    MistakeCount,
    /// Having played at all, then fewer games given up, then fewer mistakes for each game played, then more wins.
    #[default]
    MistakeRate,
}

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(examples(json!({"name": "Period 3", "minutes": 10}))))]
#[serde(deny_unknown_fields)]
pub struct NewTournament {
    /// The tournament's name.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Name>))]
    pub name: Option<String>,
    /// `arena` unless given.
    pub format: Option<Format>,
    /// How long an arena lasts: 10 unless given.
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 1_440))]
    pub minutes: Option<i64>,
    /// How many games each pair plays in a round robin: 2 unless given.
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 100))]
    pub games: Option<i64>,
    /// The classic game unless given.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Rules>))]
    pub rules: Option<Unchecked<Rules>>,
    /// 30 s a move unless given.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<TimeControl>))]
    pub clock: Option<Unchecked<TimeControl>>,
    /// `typed` unless given.
    pub names: Option<Names>,
    /// Begins each game of five in a row from an even opening of four marks.
    pub fair_start: Option<bool>,
    /// The id of a class that the caller teaches. Only its pupils may then enter, under their generated names.
    pub class: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(examples(json!({"level": "casual"}))))]
#[serde(deny_unknown_fields)]
pub struct NewComputer {
    /// `casual` unless given.
    pub level: Option<Level>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(examples(json!({"open": false}))))]
#[serde(deny_unknown_fields)]
pub struct Entries {
    /// Whether anyone new may join.
    pub open: bool,
}

/// A tournament, whole, as one caller sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Tournament {
    /// The tournament's code. Whoever has it may watch or join.
    pub id: String,
    /// The tournament's page, which is also the way in.
    pub url: String,
    /// Starts at 1, and grows when a game starts or ends or an entrant changes, but not with each move.
    pub version: u32,
    pub status: Status,
    pub name: Option<Name>,
    pub format: Format,
    /// How long an arena lasts.
    pub minutes: Option<u32>,
    /// How many games each pair plays in a round robin.
    pub games: Option<u32>,
    pub rules: Rules,
    pub clock: TimeControl,
    pub names: Names,
    /// The language of the generated names, which is the host's, such as `en` or `zh-Hans`.
    #[serde(default)]
    pub language: String,
    /// Whether the host has closed the entries. Then nobody new can join, and no entrant can change their name.
    #[serde(default)]
    pub entries_closed: bool,
    #[serde(default)]
    pub tie_break: TieBreak,
    /// Whether each game begins from an even opening.
    #[serde(default)]
    pub fair_start: bool,
    /// The id of its class. It is left out if there is none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
    /// When an arena that has started ends, or ended, in RFC 3339. An outage moves it.
    #[cfg_attr(feature = "openapi", schema(format = DateTime))]
    pub ends_at: Option<String>,
    /// While an arena's last games are being finished after `ends_at`, when they are called off, in RFC 3339.
    #[cfg_attr(feature = "openapi", schema(format = DateTime))]
    pub overtime_until: Option<String>,
    /// While a round robin has no game left but those of absent entrants.
    pub wait: Option<ForfeitWait>,
    /// How many games the standings count.
    pub games_played: u32,
    /// How many games of a round robin have yet to end.
    pub games_left: Option<u32>,
    /// The id of the tournament with which the host ran this one again.
    pub next: Option<String>,
    pub you: You,
    /// In order of rank.
    // The server writes this field once for all callers, which needs it to be the last.
    pub entrants: Vec<Entrant>,
}

impl Tournament {
    /// The caller's row of the standings.
    pub fn own_entrant(&self) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| Some(entrant.number) == self.you.entrant)
    }
}

/// The time that absent entrants get to return, before they forfeit their games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ForfeitWait {
    /// The numbers of those who are away or paused, and have games left.
    pub entrants: Vec<u32>,
    /// When it ends, in RFC 3339. The host or an outage can move that. It has no end while nobody at all is present.
    #[cfg_attr(feature = "openapi", schema(format = DateTime))]
    pub until: Option<String>,
}

/// The caller's part in a tournament.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct You {
    pub host: bool,
    /// The caller's `number` among the entrants.
    pub entrant: Option<u32>,
    /// The id of the caller's unfinished game.
    pub game: Option<String>,
    /// Whether the host has removed the caller.
    pub removed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Entrant {
    /// Counts from 1, in order of arrival, and never changes.
    pub number: u32,
    pub name: Name,
    /// The level, if it is the computer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computer: Option<Level>,
    /// By points, then having `played` at all, then fewest `given_up`, then fewest `mistakes` for each game `played`,
    /// then `wins`. Those who are level on all share it.
    pub rank: u32,
    /// A win is 2, and a draw 1.
    pub points: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The games that count and in which they made a move.
    #[serde(default)]
    pub played: u32,
    /// The losses by resignation, on time or by forfeit.
    #[serde(default)]
    pub given_up: u32,
    /// On a board of up to 16 squares, the moves that turned a win or a draw into something worse.
    pub mistakes: Option<u32>,
    /// The same by kind, if there are any.
    #[serde(default, skip_serializing_if = "MistakeCounts::is_empty")]
    pub mistake_kinds: MistakeCounts,
    pub state: EntrantState,
    /// Whether they get no new game until they join again. One under way goes on.
    pub paused: bool,
}

/// Only the `free` are paired. The `away` show no sign of life, and the `done` have no game left to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum EntrantState {
    Free,
    Playing,
    Paused,
    Away,
    Done,
}

/// One page of the tournaments that the caller hosts, newest first.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TournamentList {
    pub tournaments: Vec<TournamentSummary>,
    /// The `cursor` of the next page, if there is one.
    pub next: Option<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TournamentSummary {
    pub id: String,
    pub name: Option<Name>,
    pub status: Status,
    pub entrant_count: u32,
    #[cfg_attr(feature = "openapi", schema(format = DateTime))]
    pub created_at: String,
}

/// A game on the wall of live boards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LiveBoard {
    pub game: String,
    /// The numbers of players 1 and 2.
    pub entrants: [u32; 2],
    pub moves: Vec<Square>,
    pub result: Option<GameResult>,
}

/// What the server sends on a tournament's WebSocket.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TournamentMessage {
    Tournament {
        tournament: Box<Tournament>,
    },
    Boards {
        boards: Vec<LiveBoard>,
    },
    Error(Problem),
    Pong,
    Time {
        time: String,
    },
    #[serde(other)]
    Unknown,
}
