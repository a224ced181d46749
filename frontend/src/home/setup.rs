//! The choices of game and start, which the browser remembers.

use serde::{Deserialize, Serialize};
use tictactoe_shared::{FairStart, Grid, Mark, Player, Preset, Rules};

use crate::{
    game::{self, ComputerOpponent},
    i18n::{self, Message, t},
    platform::{json, storage::SETUP},
};

#[derive(Clone, Copy, PartialEq)]
pub struct GameSetup {
    pub game: GameChoice,
    /// Kept while a preset is chosen, for the way back.
    pub custom: CustomGrid,
    pub opponent: ComputerOpponent,
    /// `None` leaves it to chance, here and in `mark`.
    pub first: Option<Player>,
    pub mark: Option<Mark>,
    /// Kept while a game that has none is chosen.
    pub wants_fair_start: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum GameChoice {
    Preset(Preset),
    Custom,
}

/// A grid as chosen, whose line may not fit on it.
#[derive(Clone, Copy, PartialEq)]
pub struct CustomGrid {
    pub width: usize,
    pub height: usize,
    pub line: usize,
    pub is_misere: bool,
}

/// With best play it is a draw. With a line of four, whoever starts wins on 6×5 and on anything larger.
const DEFAULT_GRID: CustomGrid = CustomGrid { width: 5, height: 5, line: 4, is_misere: false };

impl GameSetup {
    pub fn load() -> Self {
        let default = Self {
            game: GameChoice::Preset(Preset::Classic),
            custom: DEFAULT_GRID,
            opponent: ComputerOpponent::load(),
            first: None,
            mark: None,
            wants_fair_start: false,
        };
        SETUP.get().and_then(|text| json::read(&text)).map_or(default, StoredSetup::into_setup)
    }

    pub fn store(self) {
        self.opponent.store();
        SETUP.set(&json::write(&StoredSetup::of(self)));
    }

    /// The options in a few words, since they apply even while they are folded away.
    pub fn summary(self) -> Message {
        let first = self
            .first
            .map(|first| if first == Player::One { t!(options_i_start) } else { t!(options_they_start) });
        let mark = self.mark.map(|mark| t!(options_my_mark, mark));
        let fair_start = self.has_fair_start().then(|| t!(fair_start));
        t!(options, choices = i18n::add_facts(game::opponent_name(self.opponent), [first, mark, fair_start]))
    }

    pub fn offers_fair_start(self) -> bool {
        self.rules().is_some_and(FairStart::suits)
    }

    pub fn has_fair_start(self) -> bool {
        self.wants_fair_start && self.offers_fair_start()
    }

    /// `None` if the line is too long for the custom grid.
    pub fn rules(self) -> Option<Rules> {
        let CustomGrid { width, height, line, is_misere } = self.custom;
        match self.game {
            GameChoice::Preset(preset) => Some(preset.rules()),
            GameChoice::Custom => Grid::new(width, height, line, is_misere).ok().map(Rules::Grid),
        }
    }
}

/// Format 1, which keeps each choice as its index in one of the lists below. They may only grow at their ends.
#[derive(Serialize, Deserialize)]
struct StoredSetup {
    game: usize,
    /// Width, height and line, each counted from the least; then 1 for misère.
    custom: [usize; 4],
    opponent: usize,
    first: usize,
    mark: usize,
    #[serde(default)]
    fair_start: bool,
    /// Earlier releases stored their default grid even if Custom had never been opened.
    #[serde(default)]
    keeps_custom: bool,
}

pub const GAMES: [GameChoice; 6] = [
    GameChoice::Preset(Preset::Classic),
    GameChoice::Preset(Preset::Misere),
    GameChoice::Preset(Preset::FourByFour),
    GameChoice::Preset(Preset::FiveInARow),
    GameChoice::Preset(Preset::Ultimate),
    GameChoice::Custom,
];
const EARLIER_DEFAULT_GRID: CustomGrid = CustomGrid { width: 7, height: 6, line: 4, is_misere: false };
const FIRSTS: [Option<Player>; 3] = [None, Some(Player::One), Some(Player::Two)];
const MARKS: [Option<Mark>; 3] = [None, Some(Mark::X), Some(Mark::O)];

impl StoredSetup {
    fn of(GameSetup { game, custom, opponent, first, mark, wants_fair_start }: GameSetup) -> Self {
        let [width, height, line] =
            [custom.width, custom.height, custom.line].map(|length| length - Grid::MIN_SIDE);
        Self {
            game: index_in(&GAMES, game),
            custom: [width, height, line, custom.is_misere.into()],
            opponent: index_in(&ComputerOpponent::ALL, opponent),
            first: index_in(&FIRSTS, first),
            mark: index_in(&MARKS, mark),
            fair_start: wants_fair_start,
            keeps_custom: true,
        }
    }

    fn into_setup(self) -> GameSetup {
        let [width, height, line, _] = self.custom.map(|index| index.saturating_add(Grid::MIN_SIDE));
        let game = GAMES.get(self.game).copied().unwrap_or(GameChoice::Custom);
        let custom = CustomGrid { width, height, line, is_misere: self.custom[3] == 1 };
        let was_never_chosen =
            !self.keeps_custom && game != GameChoice::Custom && custom == EARLIER_DEFAULT_GRID;
        GameSetup {
            game,
            custom: if was_never_chosen { DEFAULT_GRID } else { custom },
            opponent: ComputerOpponent::load(),
            first: FIRSTS.get(self.first).copied().flatten(),
            mark: MARKS.get(self.mark).copied().flatten(),
            wants_fair_start: self.fair_start,
        }
    }
}

fn index_in<T: PartialEq>(list: &[T], value: T) -> usize {
    list.iter().position(|listed| *listed == value).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use tictactoe_shared::Level;

    use super::*;
    use crate::platform::fake_browser::load_fixture;

    #[test]
    fn the_first_releases_choices_open_whole_and_are_stored_unchanged() {
        load_fixture("browser-storage-1");
        let setup = GameSetup::load();
        assert_eq!(setup.rules(), Grid::new(7, 6, 4, true).ok().map(Rules::Grid));
        assert_eq!(setup.opponent, ComputerOpponent::Level(Level::Sharp));
        assert_eq!(setup.summary().to_string(), "Options: Sharp · I start · I play O");
        setup.store();
        assert!(GameSetup::load() == setup);
    }

    #[test]
    fn the_earlier_default_grid_gives_way_unless_it_was_chosen() {
        let stored =
            |game| format!(r#"{{"custom":[4,3,1,0],"first":0,"game":{game},"mark":0,"opponent":2}}"#);
        SETUP.set(&stored(0));
        assert!(GameSetup::load().custom == DEFAULT_GRID);
        SETUP.set(&stored(5));
        GameSetup { game: GameChoice::Preset(Preset::Classic), ..GameSetup::load() }.store();
        assert!(GameSetup::load().custom == EARLIER_DEFAULT_GRID);
    }

    #[test]
    fn a_fair_start_is_remembered_but_applies_only_to_five_in_a_row() {
        load_fixture("browser-storage-1-fair-start");
        let setup = GameSetup::load();
        assert!(setup.has_fair_start());
        assert!(!GameSetup { game: GameChoice::Preset(Preset::Classic), ..setup }.has_fair_start());
    }
}
