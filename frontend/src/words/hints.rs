//! Why the coach suggests a square.

use tictactoe_shared::{Hint, Idea, Verdict};

use crate::text::{Message, t};

impl From<Hint> for Message {
    fn from(Hint { square, idea, outlook, .. }: Hint) -> Self {
        // For the ideas that do not already tell how the game ends.
        let with_outlook = |first: Self| match outlook {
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
}
