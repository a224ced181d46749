//! What is on the board as a game begins.

use tictactoe_shared::{FairStart, Position, Rules, Start};

#[derive(Clone)]
pub struct InitialPosition {
    pub(super) position: Position,
    pub(super) fair_start: Option<FairStart>,
}

impl InitialPosition {
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The opening of `fair_start`, which must suit the rules, or else an empty board.
    pub fn new(rules: Rules, start: Start, fair_start: Option<FairStart>) -> Self {
        let position = fair_start.map_or_else(|| Position::new(rules, start), |fair| fair.position(start));
        Self { position, fair_start }
    }
}

impl From<Position> for InitialPosition {
    fn from(position: Position) -> Self {
        Self { position, fair_start: None }
    }
}
