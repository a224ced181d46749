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

/// How the game began or ended, while that is news.
pub fn remark(scene: &Scene) -> Option<Message> {
    match &scene.result {
        None => beginning(scene),
        Some(GameResult { reason: Reason::Agreed, .. }) => Some(t!(draw_agreed)),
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

fn ending(scene: &Scene, at_fault: Player, reason: Reason) -> Option<Message> {
    let name = scene.name_of(at_fault);
    let (of_you, of_them) = match reason {
        Reason::Resigned => (t!(you_resigned), t!(they_resigned, name)),
        Reason::Claimed | Reason::Timeout => (t!(you_ran_out_of_time), t!(they_ran_out_of_time, name)),
        Reason::Aborted => (t!(you_never_moved), t!(they_never_moved, name)),
        Reason::Line if scene.position.rules().is_misere() => {
            (t!(you_made_a_line), t!(they_made_a_line, name))
        }
        _ => return None,
    };
    Some(if scene.is_viewer(at_fault) { of_you } else { of_them })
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
