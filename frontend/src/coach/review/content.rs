//! What a review says and draws at one move of a game.

use tictactoe_shared::{Mark, Position, Square, Turn, coordinates::name_of, engine::Effort};

use super::{
    evaluation::{GameEvaluation, better_line},
    judgement::Judgement,
};
use crate::{
    board::Picture,
    coach::{
        cache::{AdviceCache, AdviceRequest},
        drawing,
    },
    game::Scene,
    i18n::{Message, t},
    study::rewound,
};

pub struct ReviewContent<'a> {
    pub game: &'a Scene,
    pub evaluation: &'a GameEvaluation,
    pub cache: &'a AdviceCache,
    /// The number of the move being looked at. The number before the first move's stands for the summary.
    pub number: usize,
    pub shows_values: bool,
    /// Whether a mistake is shown by what could have happened instead.
    pub shows_better_line: bool,
}

impl ReviewContent<'_> {
    /// The loser's last mistake. If the coach finds none, their last move before the winner was far ahead.
    pub fn turning_point(&self) -> Option<usize> {
        let winner = self.winner()?;
        let is_losers = |&number: &usize| self.turn_of(number).mark != winner;
        let last_chance = || (self.game.given + 1..=self.evaluation.last_open_move(winner)?).rfind(is_losers);
        self.evaluation.mistakes().into_iter().rfind(is_losers).or_else(last_chance)
    }

    /// What to ask the engine next. The move being looked at comes first.
    pub fn request(&self) -> Option<AdviceRequest> {
        let for_current = self.current_move().and_then(|(before, _)| {
            self.cache.request(before.clone(), Effort::Full).or_else(|| self.better_line(&before)?.1)
        });
        for_current.or_else(|| self.evaluation.next_request.clone())
    }

    pub fn picture(&self) -> Option<Picture> {
        let Some((before, square)) = self.current_move() else {
            return Some(Picture::of(&self.game.position, false));
        };
        if let Some((line, _)) = self.better_line(&before) {
            return Some(drawing::line(&line, self.number - 1));
        }
        let (mut picture, mark) = (Picture::of(&before.after(square).ok()?, false), before.turn().mark);
        if let Some(advice) = self.cache.advice(before.moves(), Effort::Full) {
            if self.shows_values {
                picture = Picture::of(&before, false);
                drawing::values(&mut picture, advice, &before);
                drawing::played(&mut picture, advice, square, mark);
            }
            if self.is_at_mistake() {
                drawing::hint(&mut picture, advice, mark);
            }
        }
        Some(picture)
    }

    pub fn remark(&self) -> Message {
        let Some((before, square)) = self.current_move() else { return self.summary() };
        let (rules, number, mark) = (before.rules(), self.number, before.turn().mark);
        match self.better_line(&before) {
            Some((_, Some(_))) => t!(coach_is_thinking),
            Some((line, None)) => {
                let names = line.moves().iter().skip(number - 1).map(|&square| name_of(rules, square));
                t!(review_better_line_is, number, mark, squares = Vec::from_iter(names).join(", "))
            }
            None if self.is_at_turning_point_without_mistake() => {
                t!(review_turned_here, number, mark, square = name_of(rules, square))
            }
            None => self.evaluation.judgement(number).comment(rules, number, mark, square),
        }
    }

    /// The position from which to try again: before the viewer's own move, or after the opponent's.
    pub fn retry_position(&self) -> Position {
        let given = self.game.given;
        let number =
            if self.number > given { self.number } else { self.turning_point().unwrap_or(given + 1) };
        let plies = if !self.game.is_viewer(self.turn_of(number).player.other()) {
            number - 1
        } else if number < self.game.position.moves().len() {
            number
        } else {
            number.saturating_sub(2)
        };
        rewound(&self.game.position, plies.max(given))
    }

    fn summary(&self) -> Message {
        if !self.evaluation.is_complete() {
            return t!(review_under_way);
        }
        let mistakes = self.evaluation.mistakes();
        let count_of = |mark| {
            let count = mistakes.iter().filter(|&&number| self.turn_of(number).mark == mark).count();
            t!(review_mistakes_of, mark, count)
        };
        let first = if mistakes.is_empty() {
            t!(review_no_mistakes)
        } else {
            t!(two_sentences, first = count_of(Mark::X), second = count_of(Mark::O))
        };
        let second = match self.turning_point() {
            Some(number) if mistakes.contains(&number) => t!(review_turning_point, number),
            Some(number) => t!(review_slipped_away, number),
            None => match self.lost_from_start() {
                Some(lost) => lost,
                None => return first,
            },
        };
        t!(two_sentences, first, second)
    }

    /// In an unfinished game, whoever is far ahead.
    fn winner(&self) -> Option<Mark> {
        match &self.game.result {
            Some(result) => Some(self.game.position.start().mark_of(result.winner?)),
            None => self.evaluation.leader(),
        }
    }

    /// For a game in which the winner was always far ahead.
    fn lost_from_start(&self) -> Option<Message> {
        let winner = self.winner().filter(|&winner| self.evaluation.was_always_far_ahead(winner))?;
        let start = self.cache.advice(&self.game.position.moves()[..self.game.given], Effort::Quick)?;
        Some(if start.analysis.value()?.value.is_some() {
            t!(review_lost_from_start, loser = winner.other(), winner)
        } else {
            t!(review_ahead_from_start, winner)
        })
    }

    /// The position before the move being looked at, and its square. `None` at the summary.
    fn current_move(&self) -> Option<(Position, Square)> {
        let ply = self.number.checked_sub(1).filter(|&ply| ply >= self.game.given)?;
        Some((rewound(&self.game.position, ply), *self.game.position.moves().get(ply)?))
    }

    fn better_line(&self, before: &Position) -> Option<(Position, Option<AdviceRequest>)> {
        (self.shows_better_line && self.is_at_mistake()).then(|| better_line(before.clone(), self.cache))
    }

    fn is_at_mistake(&self) -> bool {
        self.evaluation.judgement(self.number).is_mistake()
    }

    fn is_at_turning_point_without_mistake(&self) -> bool {
        matches!(self.evaluation.judgement(self.number), Judgement::Sound { .. } | Judgement::AlreadyLost)
            && self.evaluation.is_complete()
            && self.turning_point() == Some(self.number)
    }

    fn turn_of(&self, number: usize) -> Turn {
        self.game.position.start().turn_at(number - 1)
    }
}
