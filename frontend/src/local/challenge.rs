//! The harder game that is suggested after one that was too easy.

use tictactoe_shared::{Level, Rules, Verdict};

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

/// After a win, the next level. Ultimate after a few unbeaten games, or after one where there is no next level.
pub fn challenge(game: &LocalGame) -> Option<Challenge> {
    if ends_unbeaten_run(game) {
        return Some(Challenge::Ultimate);
    }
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

/// The games before it count whichever series they were in, since each press on Home's board begins a new one.
fn ends_unbeaten_run(game: &LocalGame) -> bool {
    let is_unbeaten = |game: &LocalGame| {
        let is_small = game.save.position.rules().size() <= MAX_SQUARES_OF_SMALL_BOARD;
        is_small && game.counts() && game.opponent().is_some() && game.verdict() != Verdict::Loss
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
