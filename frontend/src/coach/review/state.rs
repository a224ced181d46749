//! Where a review stands, and what it shows there.

use leptos::prelude::*;
use tictactoe_shared::{Mark, Player, Position, Square, coordinates::name_of, engine::Effort};

use super::{
    evaluation::{GameEvaluation, better_line},
    judgement::Judgement,
};
use crate::{
    board::Picture,
    coach::{
        cache::{AdviceCache, AdviceRequest},
        drawing,
        inputs::CoachInputs,
    },
    game::Scene,
    i18n::{Message, t},
    study::rewound,
};

#[derive(Clone, Copy)]
pub struct Review {
    pub(super) inputs: CoachInputs,
    pub(super) evaluation: Memo<GameEvaluation>,
    /// Whether a mistake is shown by what could have happened instead.
    pub(super) shows_better_line: RwSignal<bool>,
    cache: AdviceCache,
}

/// The move being looked at.
struct ReviewedMove {
    number: usize,
    before: Position,
    square: Square,
    judgement: Judgement,
}

impl Review {
    pub fn new(inputs: CoachInputs, cache: AdviceCache) -> Self {
        let evaluation = Memo::new(move |_| {
            let game = inputs.game.read();
            let open = game.as_ref().filter(|_| inputs.reviewed.read().is_some());
            open.map(|scene| GameEvaluation::of(scene, cache)).unwrap_or_default()
        });
        let review = Self { inputs, evaluation, shows_better_line: RwSignal::new(false), cache };
        Effect::new(move || {
            if inputs.game.read().is_none() {
                review.close();
            }
        });
        Effect::new(move || {
            if inputs.seeks_turning_point.get() && review.is_open() && evaluation.read().is_complete() {
                review.go_to(
                    untrack(|| review.turning_point().or(review.mistakes().first().copied())).unwrap_or(0),
                );
            }
        });
        review
    }

    pub fn is_open(self) -> bool {
        self.at().is_some()
    }

    pub(super) fn close(self) {
        self.inputs.reviewed.set(None);
    }

    /// The summary's place, which is just before the first move, and the last move's number.
    pub(super) fn bounds(self) -> (usize, usize) {
        self.inputs.game.read().as_ref().map_or((0, 0), |scene| (scene.given, scene.position.moves().len()))
    }

    pub(super) fn at(self) -> Option<usize> {
        let (first, last) = self.bounds();
        self.inputs.reviewed.get().filter(|_| first < last).map(|number| number.clamp(first, last))
    }

    pub(super) fn go_to(self, number: usize) {
        self.inputs.seeks_turning_point.set(false);
        self.inputs.reviewed.set(Some(number.min(untrack(|| self.bounds().1))));
    }

    pub(super) fn step(self, by: isize) {
        untrack(|| self.at()).inspect(|at| self.go_to(at.saturating_add_signed(by)));
    }

    pub fn mistakes(self) -> Vec<usize> {
        self.evaluation.read().mistakes()
    }

    /// The loser's last mistake. If the coach finds none, their last move before the game had slipped away.
    fn turning_point(self) -> Option<usize> {
        let scene = self.inputs.game.get()?;
        let start = scene.position.start();
        let winner = match &scene.result {
            Some(result) => start.mark_of(result.winner?),
            None => self.evaluation.read().leader()?,
        };
        let is_losers = |&number: &usize| start.turn_at(number - 1).mark != winner;
        let slip = || {
            let slipped = self.evaluation.read().last_open_move(winner)?;
            (scene.given + 1..=slipped).rfind(is_losers)
        };
        self.mistakes().into_iter().rfind(is_losers).or_else(slip)
    }

    fn current(self) -> Option<ReviewedMove> {
        let (number, game) =
            (self.at().filter(|&at| at > self.bounds().0)?, self.inputs.game.get()?.position);
        let (square, judgement) = (*game.moves().get(number - 1)?, self.evaluation.read().judgement(number));
        Some(ReviewedMove { number, before: rewound(&game, number - 1), square, judgement })
    }

    pub(super) fn is_at_mistake(self) -> bool {
        self.at().is_some_and(|at| self.mistakes().contains(&at))
    }

    /// Whether this is the turning point of a game whose loser made no mistake that the coach can see.
    fn has_slipped_at(self, current: &ReviewedMove) -> bool {
        matches!(current.judgement, Judgement::Sound { .. } | Judgement::AlreadyLost)
            && self.evaluation.read().is_complete()
            && self.turning_point() == Some(current.number)
    }

    fn better_line(self, current: &ReviewedMove) -> Option<(Position, Option<AdviceRequest>)> {
        (self.shows_better_line.get() && self.is_at_mistake())
            .then(|| better_line(current.before.clone(), self.cache))
    }

    /// What is being looked at comes first.
    pub fn question(self) -> Option<AdviceRequest> {
        let of_current = self.current().and_then(|current| {
            self.cache
                .question(current.before.clone(), Effort::Full)
                .or_else(|| self.better_line(&current)?.1)
        });
        of_current.or_else(|| self.evaluation.read().next_question.clone())
    }

    pub fn picture(self) -> Option<Picture> {
        self.at()?;
        let Some(current) = self.current() else {
            return Some(Picture::of(&self.inputs.game.read().as_ref()?.position, false));
        };
        if let Some((line, _)) = self.better_line(&current) {
            return Some(drawing::line(&line, current.number - 1));
        }
        let (advice, mark) =
            (self.cache.advice(current.before.moves(), Effort::Full), current.before.turn().mark);
        let mut picture = Picture::of(&current.before.after(current.square).ok()?, false);
        if let Some(advice) = advice {
            if self.inputs.shows_values.get() {
                picture = Picture::of(&current.before, false);
                drawing::values(&mut picture, &advice);
                drawing::played(&mut picture, &advice, current.square, mark);
            }
            if self.is_at_mistake() {
                drawing::hint(&mut picture, &advice, mark);
            }
        }
        Some(picture)
    }

    pub fn remark(self) -> Option<Message> {
        self.at()?;
        let Some(current) = self.current() else { return self.summary() };
        let (rules, number, mark) = (current.before.rules(), current.number, current.before.turn().mark);
        Some(match self.better_line(&current) {
            Some((_, Some(_))) => t!(coach_is_thinking),
            Some((line, None)) => {
                let names = line.moves().iter().skip(number - 1).map(|&square| name_of(rules, square));
                t!(review_better_line_is, number, mark, squares = Vec::from_iter(names).join(", "))
            }
            None if self.has_slipped_at(&current) => {
                t!(review_turned_here, number, mark, square = name_of(rules, current.square))
            }
            None => current.judgement.comment(rules, number, mark, current.square),
        })
    }

    fn summary(self) -> Option<Message> {
        let (scene, mistakes) = (self.inputs.game.get()?, self.mistakes());
        if !self.evaluation.read().is_complete() {
            return Some(t!(review_under_way));
        }
        let count = |mark| {
            let is_theirs =
                |&&number: &&usize| scene.position.start().mark_of(player_of(&scene, number)) == mark;
            t!(review_mistakes_of, mark, count = mistakes.iter().filter(is_theirs).count())
        };
        let first = if mistakes.is_empty() {
            t!(review_no_mistakes)
        } else {
            t!(two_sentences, first = count(Mark::X), second = count(Mark::O))
        };
        let second = match self.turning_point() {
            Some(number) if mistakes.contains(&number) => t!(review_turning_point, number),
            Some(number) => t!(review_slipped_away, number),
            None => return Some(first),
        };
        Some(t!(two_sentences, first, second))
    }

    /// The position from which to try again: before the viewer's own move, or after the opponent's.
    pub(super) fn second_chance(self) -> Option<Position> {
        let (scene, first) = (self.inputs.game.get()?, self.bounds().0);
        let number = self.at().filter(|&at| at > first).or_else(|| self.turning_point()).unwrap_or(first + 1);
        let plies = if !scene.is_viewer(player_of(&scene, number).other()) {
            number - 1
        } else if number < scene.position.moves().len() {
            number
        } else {
            number.saturating_sub(2)
        };
        Some(rewound(&scene.position, plies.max(first)))
    }
}

fn player_of(scene: &Scene, number: usize) -> Player {
    scene.position.start().turn_at(number - 1).player
}
