//! What the coach says of a square or a position.

use tictactoe_shared::{
    Hint, Idea, Mark, SquareValue, Verdict,
    engine::{Advice, HintLine},
};

use crate::i18n::{Message, t};

/// `square` is what to call the hint's square.
pub fn hint(Hint { idea, outlook, .. }: Hint, square: String) -> Message {
    // For the ideas that do not already tell how the game ends.
    let with_outlook = |first: Message| match outlook {
        Some(Verdict::Win) => t!(two_sentences, first, second = t!(hint_outlook_win)),
        Some(Verdict::Loss) => t!(two_sentences, first, second = t!(hint_outlook_loss)),
        Some(Verdict::Draw) | None => first,
    };
    match (idea, outlook) {
        (Idea::WinsNow, _) => t!(hint_wins_now, square),
        (Idea::Forks, _) => t!(hint_forks, square),
        (Idea::NoWayOut, _) => t!(hint_no_way_out, square),
        (Idea::Blocks, _) => with_outlook(t!(hint_blocks, square)),
        (Idea::StopsFork, _) => with_outlook(t!(hint_stops_fork, square)),
        (Idea::ForcesReply, _) => with_outlook(t!(hint_forces_reply, square)),
        (Idea::AvoidsLine, _) => with_outlook(t!(hint_avoids_line, square)),
        (Idea::WinsBoard, _) => with_outlook(t!(hint_wins_board, square)),
        (_, Some(Verdict::Win)) => t!(hint_leads_to_win, square),
        (_, Some(Verdict::Draw)) => t!(hint_holds_draw, square),
        (_, Some(Verdict::Loss)) => t!(hint_holds_out, square),
        (_, None) => t!(hint_looks_best, square),
    }
}

/// As [`hint`], with a word on any drawn lines that its idea does not explain.
pub fn hint_with_lines(advised: Hint, lines: &[HintLine], square: String) -> Message {
    match (advised.idea, lines.last()) {
        (Idea::Blocks, Some(line)) if line.is_own => t!(hint_blocks_and_forks, square),
        (Idea::Quiet, Some(line)) => {
            let second = if line.is_own { t!(hint_builds_line) } else { t!(hint_spoils_line) };
            t!(two_sentences, first = hint(advised, square), second)
        }
        _ => hint(advised, square),
    }
}

/// How the position stands, with `mover` to move.
pub fn outlook(advice: &Advice, mover: Mark) -> Option<Message> {
    let best = advice.outlook()?;
    let (moves, percent) = (own_moves(best), percent(best));
    Some(match best.value {
        Some(Verdict::Win) => t!(outlook_win, mark = mover, moves),
        Some(Verdict::Loss) => t!(outlook_win, mark = mover.other(), moves),
        Some(Verdict::Draw) => t!(outlook_draw),
        None => t!(outlook_estimate, mark = mover, percent),
    })
}

/// A square's value in full, and in two or three characters.
pub fn value(value: &SquareValue) -> (Message, Message) {
    let (moves, percent) = (own_moves(value), percent(value));
    match value.value {
        Some(Verdict::Win) => (t!(value_win, moves), t!(value_win_brief, moves)),
        Some(Verdict::Draw) => (t!(value_draw), t!(value_draw_brief)),
        Some(Verdict::Loss) => (t!(value_loss, moves), t!(value_loss_brief, moves)),
        None => (t!(value_estimate, percent), t!(value_estimate_brief, percent)),
    }
}

/// People count their own moves, not both sides'.
fn own_moves(value: &SquareValue) -> u16 {
    value.plies.unwrap_or_default().div_ceil(2)
}

fn percent(value: &SquareValue) -> u16 {
    (value.estimate.unwrap_or_default() * 100.0).round().clamp(1.0, 99.0) as u16
}
