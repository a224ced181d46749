//! Whether a review is open, and at which move.

use leptos::prelude::*;

use super::{content::ReviewContent, evaluation::GameEvaluation};
use crate::coach::{cache::AdviceCache, inputs::CoachInputs};

#[derive(Clone, Copy)]
pub struct Review {
    pub(super) inputs: CoachInputs,
    pub(super) evaluation: Memo<GameEvaluation>,
    /// Whether a mistake is shown by what could have happened instead.
    pub(super) shows_better_line: RwSignal<bool>,
    cache: RwSignal<AdviceCache>,
}

impl Review {
    pub fn new(inputs: CoachInputs, cache: RwSignal<AdviceCache>) -> Self {
        let evaluation = Memo::new(move |_| {
            let game = inputs.game.read();
            let open = game.as_ref().filter(|_| inputs.reviewed.read().is_some());
            open.map(|scene| GameEvaluation::of(scene, &cache.read())).unwrap_or_default()
        });
        let review = Self { inputs, evaluation, shows_better_line: RwSignal::new(false), cache };
        Effect::new(move || {
            if inputs.game.read().is_none() {
                review.close();
            }
        });
        Effect::new(move || {
            if inputs.seeks_turning_point.get() && review.is_open() && evaluation.read().is_complete() {
                review
                    .go_to(untrack(|| review.read(|content| content.turning_point())).flatten().unwrap_or(0));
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

    pub(super) fn is_at_mistake(self) -> bool {
        self.at().is_some_and(|at| self.evaluation.read().judgement(at).is_mistake())
    }

    /// `None` while the review is closed.
    pub fn read<T>(self, read: impl FnOnce(&ReviewContent) -> T) -> Option<T> {
        Some(read(&ReviewContent {
            number: self.at()?,
            game: self.inputs.game.read().as_ref()?,
            evaluation: &self.evaluation.read(),
            cache: &self.cache.read(),
            shows_values: self.inputs.shows_values.get(),
            shows_better_line: self.shows_better_line.get(),
        }))
    }
}
