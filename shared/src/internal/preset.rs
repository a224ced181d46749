//! The games that have a name.

use crate::{Grid, Rules};

#[derive(Clone, Copy, PartialEq)]
pub enum Preset {
    Classic,
    Misere,
    FourByFour,
    FiveInARow,
    Ultimate,
}

impl Preset {
    pub const ALL: [Self; 5] =
        [Self::Classic, Self::Misere, Self::FourByFour, Self::FiveInARow, Self::Ultimate];

    pub fn with_rules(rules: Rules) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.rules() == rules)
    }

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
