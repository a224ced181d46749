//! The harder game that is suggested after one that was too easy.

use tictactoe_shared::{Level, Rules};

use super::game::LocalGame;
use crate::game::ComputerOpponent;

/// Something harder than the game that has just ended.
#[derive(Debug, PartialEq)]
pub enum Challenge {
    Level(Level),
    Ultimate,
}

/// After a win, the next level. If there is no next level, Ultimate after a win or a draw.
pub fn challenge(game: &LocalGame) -> Option<Challenge> {
    let position = &game.save.position;
    let has_won = position.winner().is_some_and(|winner| game.save.computer() == Some(winner.other()));
    let stronger = match game.opponent() {
        Some(ComputerOpponent::Level(level)) => Level::ALL.iter().skip_while(|&&other| other != level).nth(1),
        _ => None,
    };
    match stronger {
        Some(&level) => has_won.then_some(Challenge::Level(level)),
        None if position.rules() == Rules::Ultimate || !position.is_over() => None,
        None => (has_won || position.winner().is_none()).then_some(Challenge::Ultimate),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::local::test_games::{DRAW, O_WINS, X_WINS, against, two_players};

    #[test]
    fn something_harder_is_suggested_only_after_a_good_result() {
        let level = |level, moves| against(ComputerOpponent::Level(level), moves);
        for (game, expected) in [
            (level(Level::Casual, X_WINS), Some(Challenge::Level(Level::Sharp))),
            (level(Level::Casual, DRAW), None),
            (level(Level::Best, DRAW), Some(Challenge::Ultimate)),
            (level(Level::Best, O_WINS), None),
            (level(Level::Best, "5"), None),
            (against(ComputerOpponent::MatchMe, X_WINS), Some(Challenge::Ultimate)),
            (two_players(DRAW), Some(Challenge::Ultimate)),
            (two_players(X_WINS), None),
        ] {
            assert_eq!(challenge(&game), expected, "{game:?}");
        }
    }
}
