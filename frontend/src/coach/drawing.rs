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
    picture.add_hint_lines(&advice.hint_lines, mover);
}

/// Writes each square's value on a small board, and shades the few best on a large one.
pub fn values(picture: &mut Picture, advice: &Advice, position: &Position) {
    if picture.cells.len() <= MAX_SQUARES_SPELT_OUT {
        return advice.analysis.squares.iter().for_each(|value| plain_value(picture, value));
    }
    let shortlist = advice.shortlist(position, MAX_SHADED);
    let best_brief = shortlist.first().map(|best| wording::value(best).1);
    for value in shortlist {
        let note = match wording::value(&value) {
            _ if advice.is_flat => {
                Note { class: GOOD_SHADE, words: t!(value_flat), brief: t!(verbatim, text = String::new()) }
            }
            // Squares that read the same look the same.
            (words, brief) if best_brief.as_ref() == Some(&brief) => Note { class: BEST_SHADE, words, brief },
            (words, brief) => Note { class: GOOD_SHADE, words, brief },
        };
        picture.write(value.square, note);
    }
}

/// Adds a move that the picture does not have yet, with its value.
pub fn played(picture: &mut Picture, advice: &Advice, square: Square, mark: Mark) {
    let mut has_note = false;
    for cell in &mut picture.cells {
        cell.is_last = cell.square == square;
        if cell.is_last {
            (cell.mark, cell.is_hypothetical, has_note) = (Some(mark), true, cell.note.is_some());
        }
    }
    let is_known = |value: &&SquareValue| value.value.is_some() || !advice.is_flat;
    advice
        .analysis
        .value_of(square)
        .filter(|_| !has_note)
        .filter(is_known)
        .inspect(|value| plain_value(picture, value));
}

/// The board at the end of `line`, with the moves after the first `plies` shown faintly and numbered.
pub fn line(line: &Position, plies: usize) -> Picture {
    let mut picture = Picture::of(line, false);
    let hypothetical = line.moves().get(plies..).unwrap_or_default();
    for cell in &mut picture.cells {
        (cell.is_last, cell.is_beside_line, cell.is_hypothetical) =
            (false, false, hypothetical.contains(&cell.square));
    }
    for (number, &square) in (1_usize..).zip(hypothetical) {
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

#[cfg(test)]
mod tests {
    use tictactoe_shared::{Preset, Rules, engine::Effort};

    use super::*;
    use crate::test_support::position_after;

    /// Each note that Values writes, after its square's number.
    fn notes(rules: Rules, moves: &str) -> Vec<String> {
        let position = position_after(rules, moves);
        let mut picture = Picture::of(&position, true);
        values(&mut picture, &Advice::of(&position, Effort::Quick), &position);
        let describe = |square, Note { words, class, .. }| format!("{square}: {words} ({class})");
        picture.cells.into_iter().filter_map(|cell| Some(describe(cell.square, cell.note?))).collect()
    }

    #[test]
    fn a_small_board_has_each_squares_value_in_words() {
        let notes = notes(Rules::CLASSIC, "1 4 2 5");
        assert_eq!(notes[..3], ["3: Win in 1 (win)", "6: Draw (draw)", "7: Loss in 1 (loss)"]);
        assert_eq!(notes.len(), 5);
    }

    #[test]
    fn a_large_board_has_only_its_few_best_squares_shaded() {
        let (rules, must_block) = (Preset::FiveInARow.rules(), "a1 o15 b1 o1 c1 a15 d1");
        assert_eq!(notes(rules, must_block).len(), 1);
        let notes = notes(rules, &format!("{must_block} e1"));
        assert_eq!(notes.len(), MAX_SHADED);
        assert!(notes.iter().any(|note| note.ends_with("% chance (shade deep)")), "{notes:?}");
    }

    #[test]
    fn no_square_is_called_best_where_the_search_knows_nothing() {
        let notes = notes(crate::test_support::grid(19, 19, 6), "j10");
        assert!(
            notes.len() == MAX_SHADED
                && notes.iter().all(|note| note.ends_with("No clear best square (shade)"))
        );
    }
}
