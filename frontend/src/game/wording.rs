//! What is said of a game as it stands.

use tictactoe_shared::{
    Player, Rules,
    coordinates::name_of,
    protocol::{GameResult, Reason},
};

use super::{
    opponent::ComputerOpponent,
    scene::{MoveBlocker, Scene},
};
use crate::i18n::{Message, level_name, rules_in_brief, t};

pub fn status(scene: &Scene) -> Message {
    let mark = scene.position.turn().mark;
    match (&scene.result, scene.mover()) {
        (Some(GameResult { winner: Some(winner), reason: Reason::Forfeit, .. }), _) => {
            if scene.is_viewer(*winner) {
                t!(status_you_win_by_forfeit)
            } else {
                t!(status_they_win_by_forfeit, name = scene.name_of(*winner))
            }
        }
        (Some(GameResult { winner: Some(winner), .. }), _) if scene.is_viewer(*winner) => t!(status_you_win),
        (Some(GameResult { winner: Some(winner), .. }), _) => {
            t!(status_they_win, name = scene.name_of(*winner))
        }
        (Some(GameResult { reason: Reason::Cancelled, .. }), _) => t!(status_cancelled),
        (Some(GameResult { reason: Reason::Aborted, .. }), _) => t!(status_aborted),
        (Some(_), _) => t!(status_draw),
        (None, Some(mover)) if scene.is_viewer(mover) => t!(status_your_turn, mark),
        (None, Some(mover)) => t!(status_their_turn, name = scene.name_of(mover), mark),
        (None, None) if scene.is_waiting() => t!(status_waiting_for_player),
        (None, None) => t!(status_waiting_for_server),
    }
}

/// How the game began, until the viewer has moved, or how it ended.
pub fn remark(scene: &Scene) -> Option<Message> {
    match &scene.result {
        None => beginning(scene),
        Some(GameResult { reason: Reason::Agreed, .. }) => Some(t!(draw_agreed)),
        Some(GameResult { reason: Reason::Forfeit, .. }) => Some(t!(game_was_forfeited)),
        // The tournament ended first, or both players lost the network.
        Some(GameResult { reason: Reason::Aborted, .. }) if scene.is_in_tournament => {
            Some(t!(does_not_count))
        }
        Some(GameResult { reason: Reason::Aborted, .. }) => {
            ending(scene, scene.position.turn().player, Reason::Aborted)
        }
        Some(result) => ending(scene, result.winner?.other(), result.reason),
    }
}

fn beginning(scene: &Scene) -> Option<Message> {
    let (turn, rules) = (scene.position.start().turn_at(0), scene.position.rules());
    let opening = if scene.is_fair_start { scene.given } else { 0 };
    let viewer_has_moved =
        scene.position.moves().len() > opening + usize::from(scene.is_viewer(turn.player.other()));
    if viewer_has_moved || scene.is_waiting() {
        return None;
    }
    let first = if scene.is_viewer(turn.player) {
        t!(you_go_first, mark = turn.mark)
    } else {
        t!(they_go_first, name = scene.name_of(turn.player), mark = turn.mark)
    };
    Some(if rules == Rules::CLASSIC {
        first
    } else if scene.is_fair_start {
        t!(two_sentences, first, second = t!(fair_start_given))
    } else {
        t!(two_sentences, first, second = rules_in_brief(rules))
    })
}

/// In a game that was called off, `loser` is whoever failed to move.
fn ending(scene: &Scene, loser: Player, reason: Reason) -> Option<Message> {
    let name = scene.name_of(loser);
    let (of_you, of_them) = match reason {
        Reason::Resigned => (t!(you_resigned), t!(they_resigned, name)),
        Reason::Claimed | Reason::Timeout => (t!(you_ran_out_of_time), t!(they_ran_out_of_time, name)),
        Reason::Aborted => (t!(you_never_moved), t!(they_never_moved, name)),
        Reason::Line if scene.position.rules().is_misere() => {
            (t!(you_made_a_line), t!(they_made_a_line, name))
        }
        _ => return None,
    };
    Some(if scene.is_viewer(loser) { of_you } else { of_them })
}

/// The last move, for those who cannot see it.
pub fn last_move(scene: &Scene) -> Option<Message> {
    let is_opening = scene.is_fair_start && !scene.has_moves();
    let (&square, before) = scene.position.moves().split_last().filter(|_| !is_opening)?;
    let player = scene.position.start().turn_at(before.len()).player;
    let name = |square| name_of(scene.position.rules(), square);
    let square = name(square);
    let took = if scene.is_viewer(player) {
        t!(you_took_square, square)
    } else {
        t!(they_took_square, name = scene.name_of(player), square)
    };
    let mut legal = scene.position.legal();
    Some(match legal.next().filter(|_| scene.position.rules() == Rules::Ultimate) {
        Some(first) => {
            let next = t!(next_squares, first = name(first), last = name(legal.last().unwrap_or(first)));
            t!(two_sentences, first = took, second = next)
        }
        None => took,
    })
}

impl From<MoveBlocker> for Message {
    fn from(obstacle: MoveBlocker) -> Self {
        match obstacle {
            MoveBlocker::NotStarted => t!(error_not_started),
            MoveBlocker::GameOver => t!(error_game_over),
            MoveBlocker::Watching => t!(error_watching),
            MoveBlocker::NotYourTurn => t!(error_not_your_turn),
        }
    }
}

pub fn opponent_name(opponent: ComputerOpponent) -> Message {
    match opponent {
        ComputerOpponent::Level(level) => level_name(level),
        ComputerOpponent::MatchMe => t!(level_match_me),
    }
}

#[cfg(test)]
mod tests {
    use tictactoe_shared::Preset;

    use super::*;
    use crate::game::Perspective;

    fn classic(moves: &str) -> Scene {
        Scene::after(Rules::CLASSIC, moves)
    }

    fn seen_by(player: Player, scene: Scene) -> Scene {
        Scene { viewer: Perspective::Player(player), ..scene }
    }

    /// A game that ends off the board, after X's first move.
    fn ended(winner: Option<Player>, reason: Reason) -> Scene {
        Scene { result: Some(GameResult { winner, reason, line: Vec::new() }), ..classic("5") }
    }

    #[track_caller]
    fn check(scene: Scene, expected_status: &str, expected_remark: &str) {
        assert_eq!(status(&scene).to_string(), expected_status);
        assert_eq!(remark(&scene).map(|remark| remark.to_string()).unwrap_or_default(), expected_remark);
    }

    #[test]
    fn the_start_is_explained_until_the_viewer_has_moved() {
        check(classic(""), "Player 1's turn (X)", "Player 1 goes first, with X.");
        check(classic("5"), "Player 2's turn (O)", "");
        check(seen_by(Player::One, classic("")), "Your turn (X)", "You go first, with X.");
        check(seen_by(Player::Two, classic("5")), "Your turn (O)", "Player 1 goes first, with X.");
        check(Scene { players: [None, None], ..classic("") }, "Waiting for a second player", "");
        let misere = Scene::after(Preset::Misere.rules(), "");
        check(misere, "Player 1's turn (X)", "Player 1 goes first, with X. 3 in a row loses.");
    }

    #[test]
    fn the_end_says_who_won_and_why_unless_the_board_shows_it() {
        check(classic("1 4 2 5 3"), "Player 1 wins!", "");
        check(seen_by(Player::One, classic("1 4 2 5 3")), "You win!", "");
        check(classic("1 2 3 5 4 6 8 7 9"), "Draw", "");
        check(Scene::after(Preset::Misere.rules(), "1 4 2 5 3"), "Player 2 wins!", "Player 1 made a line.");
        check(ended(Some(Player::One), Reason::Timeout), "Player 1 wins!", "Player 2 ran out of time.");
        check(
            seen_by(Player::Two, ended(Some(Player::One), Reason::Resigned)),
            "Player 1 wins!",
            "You resigned.",
        );
        check(ended(None, Reason::Agreed), "Draw", "Both players agreed to a draw.");
        check(ended(None, Reason::Cancelled), "This game was cancelled", "");
    }

    #[test]
    fn a_game_that_was_not_played_out_says_so() {
        let (forfeited, why) = (
            ended(Some(Player::One), Reason::Forfeit),
            "It was not played, since a player was away or removed.",
        );
        check(seen_by(Player::One, forfeited.clone()), "You win by forfeit", why);
        check(forfeited, "Player 1 wins by forfeit", why);
        let (aborted, status) = (ended(None, Reason::Aborted), "This game was called off");
        check(aborted.clone(), status, "Player 2 made no first move in time, so it does not count.");
        check(Scene { is_in_tournament: true, ..aborted }, status, "It does not count in the tournament.");
    }

    #[test]
    fn the_last_move_is_named_as_people_see_it() {
        for (scene, expected) in [
            (seen_by(Player::One, classic("5")), "You took square 5."),
            (Scene::after(Preset::FiveInARow.rules(), "113"), "Player 1 took square h8."),
            (Scene::after(Rules::Ultimate, "31"), "Player 1 took square d6. Next: squares a9 to c7."),
        ] {
            assert_eq!(last_move(&scene).unwrap().to_string(), expected);
        }
    }
}
