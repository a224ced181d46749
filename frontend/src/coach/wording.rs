//! What the coach says of a square or a position.

use tictactoe_shared::{
    Hint, Idea, Mark, Position, SquareValue, Verdict, coordinates::name_of, engine::Advice,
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

/// As [`hint`], with no more certainty than the search has, and a word on any lines that its idea does not explain.
pub fn hint_of_advice(advice: &Advice, position: &Position) -> Option<Message> {
    let advised = advice.hint?;
    let square = name_of(position.rules(), advised.square);
    let first = match (advised.idea, advised.outlook) {
        (Idea::Blocks, _) if advice.hint_lines.last().is_some_and(|line| line.is_own) => {
            t!(hint_blocks_and_forks, square)
        }
        (Idea::Quiet, None) if advice.is_flat => t!(hint_as_good_as_any, square),
        (Idea::Quiet, Some(Verdict::Loss)) if !advice.analysis.exact => {
            t!(two_sentences, first = t!(hint_looks_best, square), second = t!(hint_outlook_loss))
        }
        _ => hint(advised, square),
    };
    Some(match advice.hint_lines.last().filter(|_| advised.idea == Idea::Quiet) {
        Some(line) if line.is_own => t!(two_sentences, first, second = t!(hint_builds_line)),
        Some(_) => t!(two_sentences, first, second = t!(hint_spoils_line)),
        None => first,
    })
}

/// How the position stands.
pub fn outlook(advice: &Advice, position: &Position) -> Option<Message> {
    let (value, mover) = (advice.analysis.value()?, position.turn().mark);
    let plies = value.plies.unwrap_or_default();
    // `moves` are the winner's. Under misère it is the loser who makes the last one.
    let forced_win = |winner: Mark, moves: u16| match moves {
        0 => t!(outlook_no_safe_square, loser = winner.other(), winner),
        1 if position.rules().is_misere() => t!(outlook_win_misere, loser = winner.other(), winner),
        2.. if value.at_most => t!(outlook_win_at_most, mark = winner, moves),
        _ => t!(outlook_win, mark = winner, moves),
    };
    Some(match value.value {
        Some(Verdict::Win) => forced_win(mover, plies.div_ceil(2)),
        Some(Verdict::Loss) => forced_win(mover.other(), plies / 2),
        Some(Verdict::Draw) => t!(outlook_draw),
        None if advice.is_flat => t!(outlook_even),
        None => t!(outlook_estimate, mark = mover, percent = percent(&value)),
    })
}

/// A square's value in full, and in a few characters.
pub fn value(value: &SquareValue) -> (Message, Message) {
    // People count their own moves, not both sides'.
    let count = value.plies.unwrap_or_default().div_ceil(2);
    let moves = format!("{}{count}", if value.at_most { "≤" } else { "" });
    let percent = percent(value);
    match value.value {
        Some(Verdict::Win) if value.at_most => {
            (t!(value_win_at_most, moves = count), t!(value_win_brief, moves))
        }
        Some(Verdict::Win) => (t!(value_win, moves = count), t!(value_win_brief, moves)),
        Some(Verdict::Draw) => (t!(value_draw), t!(value_draw_brief)),
        Some(Verdict::Loss) if value.at_most => {
            (t!(value_loss_at_most, moves = count), t!(value_loss_brief, moves))
        }
        Some(Verdict::Loss) => (t!(value_loss, moves = count), t!(value_loss_brief, moves)),
        None => (t!(value_estimate, percent), t!(value_estimate_brief, percent)),
    }
}

fn percent(value: &SquareValue) -> u16 {
    (value.estimate.unwrap_or_default() * 100.0).round().clamp(1.0, 99.0) as u16
}

#[cfg(test)]
mod tests {
    use tictactoe_shared::{Preset, Rules, engine::Effort};

    use super::*;
    use crate::test_support::{grid, position_after};

    fn said(rules: Rules, moves: &str, say: fn(&Advice, &Position) -> Option<Message>) -> String {
        let position = position_after(rules, moves);
        say(&Advice::of(&position, Effort::Full), &position).unwrap().to_string()
    }

    #[test]
    fn the_outlook_counts_the_winners_moves_and_says_when_that_is_only_a_bound() {
        let misere = Preset::Misere.rules();
        for (rules, moves, expected) in [
            (Rules::CLASSIC, "1 4 2 5", "X can win with the next move."),
            (Rules::CLASSIC, "1 2 5", "X can force a win in 2 moves."),
            (misere, "1 4 2 5 6 7 8 9", "X has no safe square left, so O wins."),
            (misere, "1 4 2 5 6 7 8", "O can leave X no safe square with the next move."),
            (grid(7, 6, 4), "", "X can force a win in at most 6 moves."),
            (grid(19, 19, 7), "j10", "The coach sees no clear advantage for either side."),
        ] {
            assert_eq!(said(rules, moves, outlook), expected);
        }
    }

    #[test]
    fn a_hint_claims_no_more_than_the_search_has_found() {
        assert!(
            said(grid(19, 19, 6), "j10", hint_of_advice)
                .ends_with("is as good as any that the coach can see.")
        );
        assert!(!said(grid(7, 6, 4), "d3", hint_of_advice).contains("longest"));
    }
}
