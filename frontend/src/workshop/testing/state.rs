//! What the test panel is showing.

use tictactoe_shared::{Level, Player, Position, bot::check::Report};

use crate::{
    i18n::{self, Message, t},
    workshop::wording,
};

/// The bot's seat in a test game.
pub const BOT: Player = Player::One;

#[derive(Clone, PartialEq)]
pub enum TestState {
    Idle,
    Checking,
    /// `shown` is the index of a finding. After the findings comes the shortest loss.
    Report {
        report: Report,
        shown: usize,
    },
    Game {
        position: Position,
        opponent: TestOpponent,
    },
    /// The bot has failed, in this position if it got as far as one.
    Stopped(Option<Position>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum TestOpponent {
    /// Whoever is writing the bot.
    Person,
    Computer(Level),
}

impl TestState {
    pub fn status(&self) -> Message {
        match self {
            Self::Idle => t!(bot_is_idle),
            Self::Checking => t!(bot_is_being_checked),
            Self::Report { report, .. } => wording::headline(report),
            Self::Game { position, opponent } => status_of_game(position, *opponent),
            Self::Stopped(None) => t!(bot_did_not_start),
            Self::Stopped(Some(position)) => t!(bot_stopped_here, mark = position.turn().mark),
        }
    }
}

fn status_of_game(position: &Position, opponent: TestOpponent) -> Message {
    let mark = position.turn().mark;
    match (position.winner(), opponent) {
        (Some(BOT), _) => t!(bot_wins),
        (Some(_), TestOpponent::Person) => t!(status_you_win),
        (Some(_), TestOpponent::Computer(level)) => t!(status_they_win, name = i18n::level_name(level)),
        (None, _) if position.is_over() => t!(status_draw),
        (None, _) if position.turn().player == BOT => t!(bot_turn, mark),
        (None, TestOpponent::Person) => t!(status_your_turn, mark),
        (None, TestOpponent::Computer(level)) => t!(status_their_turn, name = i18n::level_name(level), mark),
    }
}
