//! An online move that the server has not answered. The tab keeps it through the menu and a reload.

use tictactoe_shared::{
    Square,
    protocol::{ClientMessage, Command, Game, Status},
};

use crate::platform::storage::UNSENT_MOVES;

/// It names the point of the game that it is for, so no copy of it can count as a later turn.
#[derive(Clone, PartialEq)]
pub struct UnsentMove {
    pub game_id: String,
    pub square: u32,
    pub ply: u32,
    pub takebacks: u32,
}

impl UnsentMove {
    pub fn new(game: &Game, square: Square) -> Self {
        let (square, ply) = (square.number().into(), game.moves.len() as u32);
        Self { game_id: game.id.clone(), square, ply, takebacks: game.takebacks }
    }

    pub fn all() -> Vec<Self> {
        UNSENT_MOVES.lines().iter().filter_map(|line| Self::from_line(line)).collect()
    }

    fn from_line(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let game_id = words.next()?.to_owned();
        let mut number = || words.next()?.parse().ok();
        Some(Self { game_id, square: number()?, ply: number()?, takebacks: number()? })
    }

    fn to_line(&self) -> String {
        format!("{} {} {} {}", self.game_id, self.square, self.ply, self.takebacks)
    }

    pub fn keep(&self) {
        let mut lines = UNSENT_MOVES.lines();
        lines.push(self.to_line());
        UNSENT_MOVES.set_lines(&lines);
    }

    pub fn forget(&self) {
        let mut lines = UNSENT_MOVES.lines();
        lines.retain(|line| *line != self.to_line());
        UNSENT_MOVES.set_lines(&lines);
    }

    pub fn to_command(&self) -> Command {
        Command::Move { square: self.square.into(), ply: Some(self.ply), takebacks: Some(self.takebacks) }
    }

    pub fn to_message(&self) -> ClientMessage {
        ClientMessage::Move {
            square: self.square.into(),
            ply: Some(self.ply),
            takebacks: Some(self.takebacks),
        }
    }

    /// Whether the game still stands where the move was made.
    pub fn is_awaited_by(&self, game: &Game) -> bool {
        game.status == Status::Playing
            && (game.moves.len() as u32, game.takebacks) == (self.ply, self.takebacks)
    }

    pub fn is_played_in(&self, game: &Game) -> bool {
        game.moves.get(self.ply as usize).is_some_and(|played| u32::from(played.number()) == self.square)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use tictactoe_shared::Rules;

    use super::*;
    use crate::online::test_games::{ann_won, game};

    fn second_move() -> UnsentMove {
        UnsentMove::new(&game(json!({"moves": [5, 1]})), Rules::CLASSIC.square(9).unwrap())
    }

    #[test]
    fn it_is_stored_until_it_is_forgotten() {
        second_move().keep();
        assert!(UnsentMove::all() == [second_move()]);
        second_move().forget();
        assert!(UnsentMove::all().is_empty());
    }

    #[test]
    fn it_is_awaited_only_where_it_was_made() {
        for (changes, is_awaited, is_played) in [
            (json!({"moves": [5, 1]}), true, false),
            (json!({"moves": [5, 1, 9]}), false, true),
            (json!({"moves": [5, 1, 2]}), false, false),
            (json!({"moves": [5, 1], "takebacks": 1}), false, false),
            (json!({"moves": [5, 1], "result": ann_won()}), false, false),
        ] {
            let (unsent, game) = (second_move(), game(changes.clone()));
            assert_eq!(
                (unsent.is_awaited_by(&game), unsent.is_played_in(&game)),
                (is_awaited, is_played),
                "{changes}"
            );
        }
    }
}
