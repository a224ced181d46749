//! A position while it is being set up.

use tictactoe_shared::{Mark, Position, Rules, Square};

use crate::{
    board::Picture,
    i18n::{Message, t},
    study::{SetUpError, Study, set_up},
};

const FRAGMENT_PREFIX: &str = "&draft=";

#[derive(Clone, PartialEq)]
pub struct PositionDraft {
    rules: Rules,
    cells: Vec<Option<Mark>>,
    /// In Ultimate it decides where the next move goes.
    latest: Option<Square>,
    /// What a tap puts on a square.
    pub mark: Mark,
    /// Who is to move, if both have as many marks.
    pub preferred: Mark,
}

impl PositionDraft {
    pub fn of(position: &Position) -> Self {
        let (mover, latest) = (position.turn().mark, position.moves().last().copied());
        Self {
            rules: position.rules(),
            cells: position.cells().to_vec(),
            latest,
            mark: mover,
            preferred: position.start().turn_at(0).mark,
        }
    }

    /// What follows a study in the address, such as `&draft=X___O____-O-X-5`: the cells, the two marks and the latest square.
    pub fn to_fragment(&self) -> String {
        let cells = String::from_iter(
            self.cells.iter().map(|cell| cell.map_or("_".to_owned(), |mark| mark.to_string())),
        );
        format!(
            "{FRAGMENT_PREFIX}{cells}-{}-{}-{}",
            self.mark,
            self.preferred,
            self.latest.map_or(0, Square::number)
        )
    }

    /// The draft that [`to_fragment`](Self::to_fragment) has written, if there is one and it is whole.
    pub fn in_fragment(rules: Rules, fragment: &str) -> Option<Self> {
        let [cells, mark, preferred, latest] =
            Vec::from_iter(fragment.split_once(FRAGMENT_PREFIX)?.1.split('-'))[..]
        else {
            return None;
        };
        let cells = Vec::from_iter(cells.chars().map(|cell| cell.to_string().parse().ok()));
        let latest = rules.square(latest.parse().ok()?).ok();
        (cells.len() == rules.size()).then_some(Self {
            rules,
            cells,
            latest,
            mark: mark.parse().ok()?,
            preferred: preferred.parse().ok()?,
        })
    }

    /// Puts the chosen mark there, or removes it if it is there already.
    pub fn toggle(&mut self, square: Square) {
        let Some(cell) = self.cells.get_mut(square.index()) else { return };
        *cell = (*cell != Some(self.mark)).then_some(self.mark);
        self.latest = cell.map(|_| square);
    }

    pub fn clear(&mut self) {
        self.cells.fill(None);
        self.latest = None;
    }

    /// Who is to move, where the number of marks settles that.
    pub fn forced_mover(&self) -> Option<Mark> {
        let count = |mark| self.cells.iter().filter(|&&cell| cell == Some(mark)).count();
        [Mark::X, Mark::O].into_iter().find(|&mark| count(mark) < count(mark.other()))
    }

    pub fn mover(&self) -> Mark {
        self.forced_mover().unwrap_or(self.preferred)
    }

    /// No square counts as playable, so that a finger needs one tap: here a wrong one costs nothing.
    pub fn picture(&self) -> Picture {
        let mut picture = Picture::of(&Study::new(self.rules).position(), false);
        picture.blocks.clear();
        for (cell, &mark) in picture.cells.iter_mut().zip(&self.cells) {
            (cell.mark, cell.is_last) =
                (mark, self.rules == Rules::Ultimate && self.latest == Some(cell.square));
        }
        picture
    }

    /// With a message if the other side than [`mover`](Self::mover) has to be next.
    pub fn to_study(&self) -> Result<(Study, Option<Message>), SetUpError> {
        let position = set_up(self.rules, &self.cells, self.preferred, self.latest)?;
        let mark = self.mover();
        let correction = (position.turn().mark != mark).then(|| t!(set_up_other_mover, mark));
        Ok((Study::of_game(position, usize::MAX), correction))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::{position_after, square};

    /// Taps these squares with X, and then those with O.
    fn draft(rules: Rules, of_x: &str, of_o: &str) -> PositionDraft {
        let mut draft = PositionDraft::of(&position_after(rules, ""));
        for (mark, names) in [(Mark::X, of_x), (Mark::O, of_o)] {
            draft.mark = mark;
            names.split_whitespace().for_each(|name| draft.toggle(square(rules, name)));
        }
        draft
    }

    #[test]
    fn a_tap_puts_a_mark_down_replaces_the_other_or_removes_its_own() {
        let (study, correction) = draft(Rules::CLASSIC, "1 2 9 9 5", "5").to_study().unwrap();
        assert_eq!(study.position().rows(), ["XX.", ".O.", "..."]);
        assert_eq!(study.position().turn().mark, Mark::O);
        assert!(correction.is_none());
    }

    #[test]
    fn a_draft_comes_back_from_the_address_unless_that_is_cut_short() {
        for draft in [draft(Rules::CLASSIC, "", ""), draft(Rules::Ultimate, "e5 a1", "d6")] {
            let fragment = Study::new(draft.rules).to_fragment() + &draft.to_fragment();
            assert_eq!(Study::from_fragment(&fragment), Ok(Study::new(draft.rules)));
            assert!(PositionDraft::in_fragment(draft.rules, &fragment[..fragment.len() - 5]).is_none());
            assert!(PositionDraft::in_fragment(draft.rules, &fragment) == Some(draft));
        }
    }

    #[test]
    fn it_says_when_the_other_side_must_be_next() {
        let (_, correction) = draft(Rules::CLASSIC, "1 2 3", "4 5 9").to_study().unwrap();
        assert_eq!(correction.unwrap().to_string(), "To reach this board, X must have moved last.");
    }

    #[test]
    fn in_ultimate_the_last_mark_says_where_to_play() {
        let error = draft(Rules::Ultimate, "e5", "a9").to_study().err().unwrap();
        assert!(Message::from(error).to_string().starts_with("No order of moves"));
        let (study, _) = draft(Rules::Ultimate, "e5", "d6").to_study().unwrap();
        assert_eq!(study.position().legal().next(), Some(square(Rules::Ultimate, "a9")));
    }
}
