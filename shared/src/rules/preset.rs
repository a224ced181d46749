//! The games that have a name.
#![allow(missing_docs, reason = "a field or variant is documented only where its name does not say enough")]

use crate::{Grid, Rules};

/// A game that the menus offer by name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preset {
    Classic,
    Misere,
    FourByFour,
    FiveInARow,
    Ultimate,
}

impl Preset {
    /// In the order of the menus.
    pub const ALL: [Self; 5] =
        [Self::Classic, Self::Misere, Self::FourByFour, Self::FiveInARow, Self::Ultimate];

    /// Its name in addresses and in browser storage, which must never change.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Misere => "misere",
            Self::FourByFour => "4x4",
            Self::FiveInARow => "five-in-a-row",
            Self::Ultimate => "ultimate",
        }
    }

    /// The preset with this [`id`](Self::id).
    pub fn with_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.id() == id)
    }

    /// The preset that a person has named in English, such as `Five in a row`, `4×4` or `Misère`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let simplify = |letter: char| match letter {
            '×' => Some('x'),
            'è' | 'È' => Some('e'),
            _ => letter.is_ascii_alphanumeric().then(|| letter.to_ascii_lowercase()),
        };
        Self::ALL
            .into_iter()
            .find(|preset| preset.id().chars().filter_map(simplify).eq(name.chars().filter_map(simplify)))
    }

    /// The preset with these rules, if any has them.
    pub fn with_rules(rules: Rules) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.rules() == rules)
    }

    /// Its board, and what wins on it.
    pub fn rules(self) -> Rules {
        let square =
            |side, line, misere| Grid::new(side, side, line, misere).map_or(Rules::CLASSIC, Rules::Grid);
        match self {
            Self::Classic => Rules::CLASSIC,
            Self::Misere => square(3, 3, true),
            Self::FourByFour => square(4, 4, false),
            Self::FiveInARow => square(15, 5, false),
            Self::Ultimate => Rules::Ultimate,
        }
    }
}
