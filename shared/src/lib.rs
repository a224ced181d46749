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

mod coach;
mod computer;
#[doc(hidden)]
pub mod internal;
mod json_text;
mod mark;
mod name;
mod play_error;
mod player;
mod position;
mod rules;
mod save;
mod search;
mod square;
mod start;
mod verdict;
pub mod wire;

pub use coach::{Analysis, Hint, Idea, Mistake, SquareValue};
pub use computer::{Level, ParseLevelError, Rival};
pub use json_text::{EncodingError, decode_json_text};
pub use mark::{Mark, ParseMarkError};
pub use name::{Name, NameError};
pub use play_error::PlayError;
pub use player::{ParsePlayerError, Player};
pub use position::{Outcome, Position};
pub use rules::{Grid, Rules, RulesError};
pub use save::{Contestant, Save, SaveError};
pub use search::Budget;
pub use square::Square;
pub use start::{Start, Turn};
pub use verdict::Verdict;
