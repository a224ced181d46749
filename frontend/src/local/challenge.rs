//! The harder game that is suggested after one that was too easy.

use tictactoe_shared::{Level, Verdict};

use super::{
    game::LocalGame,
    stored_games::{self, LocalGameStatus},
};
use crate::game::ComputerOpponent;

/// After this many games without a loss, a small board has little left to offer.
const UNBEATEN_GAMES: usize = 3;
const MAX_SQUARES_OF_SMALL_BOARD: usize = 16;

/// Something harder than the game that has just ended.
#[derive(Debug, PartialEq)]
pub enum Challenge {
    Level(Level),
    Ultimate,
}

/// Ultimate after a few unbeaten games, and otherwise the next level after a win.
pub fn challenge(game: &LocalGame) -> Option<Challenge> {
    if ends_unbeaten_run(game) {
        return Some(Challenge::Ultimate);
    }
    let ComputerOpponent::Level(level) = game.opponent()? else { return None };
    let stronger = *Level::ALL.iter().skip_while(|&&other| other != level).nth(1)?;
    (game.verdict() == Verdict::Win).then_some(Challenge::Level(stronger))
}

/// The games before it count whichever series they were in, since each press on Home's board begins a new one.
fn ends_unbeaten_run(game: &LocalGame) -> bool {
    let is_unbeaten = |game: &LocalGame| {
        let is_small = game.save.position.rules().size() <= MAX_SQUARES_OF_SMALL_BOARD;
        // Between two people, only a draw leaves nobody beaten.
        let has_won = game.opponent().is_some() && game.verdict() == Verdict::Win;
        is_small && game.counts() && (has_won || game.verdict() == Verdict::Draw)
    };
    is_unbeaten(game) && {
        let finished =
            stored_games::all().into_iter().filter(|stored| stored.status == LocalGameStatus::Over);
        let earlier = finished.filter_map(|stored| stored.game()).filter(|other| other.series != game.series);
        earlier.take(UNBEATEN_GAMES - 1).filter(is_unbeaten).count() == UNBEATEN_GAMES - 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::local::test_games::{DRAW, O_WINS, X_WINS, against, two_players};

    #[test]
    fn the_next_level_is_suggested_only_after_a_win() {
        let level = |level, moves| against(ComputerOpponent::Level(level), moves);
        for (game, expected) in [
            (level(Level::Casual, X_WINS), Some(Challenge::Level(Level::Sharp))),
            (level(Level::Casual, DRAW), None),
            (level(Level::Casual, O_WINS), None),
            (level(Level::Casual, "5"), None),
            (level(Level::Best, X_WINS), None),
            (against(ComputerOpponent::MatchMe, X_WINS), None),
            (two_players(X_WINS), None),
        ] {
            assert_eq!(challenge(&game), expected, "{game:?}");
        }
    }

    #[test]
    fn three_games_without_a_loss_suggest_ultimate() {
        let suggests_ultimate = |moves| {
            let game = against(ComputerOpponent::Level(Level::Casual), moves);
            stored_games::put(&game);
            challenge(&game) == Some(Challenge::Ultimate)
        };
        let suggested = [DRAW, X_WINS, O_WINS, DRAW, X_WINS, DRAW, X_WINS, O_WINS].map(suggests_ultimate);
        assert_eq!(suggested, [false, false, false, false, false, true, true, false]);
    }
}
