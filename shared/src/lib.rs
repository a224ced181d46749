//! The rules of tic-tac-toe, its computer players, the save format and the API's types.
//!
//! The page, the server and the terminal game all run this crate. It does no I/O and reads no
//! clock or global random source: callers pass those in.
//!
//! ```
//! use tictactoe_shared::{Mark, Player, Position, Rules, Save, Start};
//!
//! let mut position = Position::new(Rules::CLASSIC, Start { first: Player::Two, mark: Mark::X });
//! for number in [5, 1, 3, 4, 7] {
//!     position.play(position.rules().square(number)?)?;
//! }
//! assert_eq!(position.rows(), ["X.O", "XO.", "O.."]);
//! assert_eq!(position.winner(), Some(Player::Two));
//!
//! let file = Save::new(position.clone()).to_json();
//! assert_eq!(Save::from_bytes(file.as_bytes())?.position, position);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod bot;
mod code;
mod encoding;
pub mod engine;
mod fair_start;
mod game_result;
mod json_text;
pub mod lessons;
mod mark;
pub mod mistakes;
mod name;
mod play_error;
mod player;
mod position;
pub mod protocol;
mod rules;
mod save;
mod square;
mod start;
pub mod symmetry;
pub mod typed;
mod verdict;

pub use encoding::{EncodingError, decode_text};
pub use engine::{
    coach::{Analysis, Hint, Idea, Mistake, SquareValue},
    computer::{AdaptiveOpponent, Level, ParseLevelError},
    search::Budget,
};
pub use fair_start::FairStart;
pub use mark::{Mark, ParseMarkError};
pub use name::{Name, NameError, UNNAMED_SAVE, is_unsafe_to_show};
pub use play_error::PlayError;
pub use player::{ParsePlayerError, Player};
pub use position::{Outcome, Position};
pub use rules::{Grid, Preset, Rules, RulesError, coordinates, ultimate};
pub use save::{Contestant, Save, SaveError, position_from_cells, read_save, read_save_text};
pub use square::Square;
pub use start::{Start, Turn};
pub use verdict::Verdict;
