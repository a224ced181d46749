//! The shortest game in which a bot loses.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::exhaustive::is_exhaustive;
use crate::{Player, Position, Rules, Square, Start};

/// A bot's answer to each board, by its rows.
pub(super) type Answers = BTreeMap<Vec<String>, Square>;

/// Whether the bot can be beaten, if it always answers as it did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Defeat {
    /// A finished game that it loses. None is shorter.
    Shortest(Position),
    /// No opponent can beat it.
    Impossible,
    /// It was not asked about every position.
    Unknown,
}

impl Defeat {
    pub(super) fn find(rules: Rules, answers: &Answers) -> Self {
        if !is_exhaustive(rules) {
            return Self::Unknown;
        }
        let mut games = VecDeque::from(Player::BOTH.map(|bot| (bot, Position::new(rules, Start::X_FIRST))));
        let mut seen = BTreeSet::new();
        while let Some((bot, position)) = games.pop_front() {
            if position.winner() == Some(bot.other()) {
                return Self::Shortest(position);
            }
            let answer = answers.get(&position.rows());
            let is_played = |square: &Square| position.turn().player != bot || answer == Some(square);
            let next = position.legal().filter(is_played).filter_map(|square| position.after(square).ok());
            games.extend(next.filter(|next| seen.insert((bot.index(), next.rows()))).map(|next| (bot, next)));
        }
        Self::Impossible
    }
}
