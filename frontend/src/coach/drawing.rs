//! What the coach adds to a picture of the board.

use tictactoe_shared::{Mark, Position, Square, SquareValue, Verdict, engine::Advice};

use super::wording;
use crate::{
    board::{Note, Picture},
    i18n::t,
};

/// Up to this many squares, every value is exact and has room to be spelt out.
const MAX_SQUARES_SPELT_OUT: usize = 16;
/// On a larger board, more than this would hide the game.
const MAX_SHADED: usize = 5;

pub const BEST_SHADE: &str = "shade deep";
pub const GOOD_SHADE: &str = "shade";

/// Frames the hint's square, and draws its lines.
pub fn hint(picture: &mut Picture, advice: &Advice, mover: Mark) {
    picture.set_hint(advice.hint.map(|hint| hint.square));
    picture.sketch(&advice.hint_lines, mover);
}

/// Writes each square's value on a small board, and shades the few best on a large one.
pub fn values(picture: &mut Picture, advice: &Advice) {
    if picture.cells.len() <= MAX_SQUARES_SPELT_OUT {
        return advice.analysis.squares.iter().for_each(|value| plain_value(picture, value));
    }
    // Squares that read the same look the same.
    let best_brief = advice.outlook().map(|best| wording::value(best).1);
    for value in advice.shortlist(MAX_SHADED) {
        let (words, brief) = wording::value(&value);
        let class = if best_brief.as_ref() == Some(&brief) { BEST_SHADE } else { GOOD_SHADE };
        picture.write(value.square, Note { class, words, brief });
    }
}

/// Pencils in a move that the picture does not have yet, with its value.
pub fn played(picture: &mut Picture, advice: &Advice, square: Square, mark: Mark) {
    let mut has_note = false;
    for cell in &mut picture.cells {
        cell.is_last = cell.square == square;
        if cell.is_last {
            (cell.mark, cell.is_hypothetical, has_note) = (Some(mark), true, cell.note.is_some());
        }
    }
    advice.analysis.value_of(square).filter(|_| !has_note).inspect(|value| plain_value(picture, value));
}

/// The board at the end of `line`, with the moves after the first `plies` pencilled in and numbered.
pub fn line(line: &Position, plies: usize) -> Picture {
    let mut picture = Picture::of(line, false);
    let imagined = line.moves().get(plies..).unwrap_or_default();
    for cell in &mut picture.cells {
        (cell.is_last, cell.is_beside_line, cell.is_hypothetical) =
            (false, false, imagined.contains(&cell.square));
    }
    for (number, &square) in (1_usize..).zip(imagined) {
        let class = match line.start().turn_at(plies + number - 1).mark {
            Mark::X => "turn x",
            Mark::O => "turn o",
        };
        picture
            .write(square, Note { class, words: t!(line_step, number), brief: t!(verbatim, text = number) });
    }
    picture
}

fn plain_value(picture: &mut Picture, value: &SquareValue) {
    let class = match value.value {
        Some(Verdict::Win) => "win",
        Some(Verdict::Draw) => "draw",
        Some(Verdict::Loss) => "loss",
        None => "estimate",
    };
    let (words, brief) = wording::value(value);
    picture.write(value.square, Note { class, words, brief });
}
