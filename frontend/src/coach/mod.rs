//! Hints, square values and review, as they show on the table.

pub mod engine;
mod review;

use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
pub use review::Review;
use tictactoe_shared::{Position, SquareValue, Verdict};

use self::engine::Advice;
use crate::{
    board::{Note, Picture},
    notice,
    table::{Phrase, Scene},
    widgets::{Look, button, toggle},
};

const ADVICE_MS: u32 = 800;

/// Help during a game. It says nothing until one of its buttons is pressed.
#[derive(Clone, Copy)]
pub struct Coach {
    scene: Memo<Scene>,
    /// The position that a hint was asked for in.
    hinted: RwSignal<Option<Position>>,
    shows_values: RwSignal<bool>,
    latest: RwSignal<Option<(Position, Advice)>>,
}

impl Coach {
    pub fn new(scene: Memo<Scene>) -> Self {
        let coach = Self {
            scene,
            hinted: RwSignal::new(None),
            shows_values: RwSignal::new(false),
            latest: RwSignal::new(None),
        };
        let question = Memo::new(move |_| coach.is_thinking().then(|| scene.read().position.clone()));
        Effect::new(move || {
            let Some(position) = question.get() else { return };
            spawn_local_scoped_with_cancellation(async move {
                if let Some(advice) = engine::advise(&position, ADVICE_MS).await {
                    coach.latest.try_set(Some((position, advice)));
                } else {
                    coach.hinted.try_set(None);
                    coach.shows_values.try_set(false);
                    notice::refuse(engine::UNAVAILABLE);
                }
            });
        });
        coach
    }

    pub fn buttons(self) -> AnyView {
        let ask = move || match self.scene.read_untracked().obstacle() {
            Some(obstacle) => notice::refuse(obstacle),
            None => self.hinted.set(Some(self.scene.read_untracked().position.clone())),
        };
        (button(Look::Quiet, "Hint", ask), toggle("Values", self.shows_values)).into_any()
    }

    fn wants_hint(self) -> bool {
        self.hinted.read().as_ref() == Some(&self.scene.read().position)
    }

    fn is_thinking(self) -> bool {
        (self.wants_hint() || self.shows_values.get())
            && self.scene.read().obstacle().is_none()
            && self.advice().is_none()
    }

    fn advice(self) -> Option<Advice> {
        self.latest
            .get()
            .filter(|(position, _)| *position == self.scene.read().position)
            .map(|(_, advice)| advice)
    }

    pub fn remark(self) -> Option<Phrase> {
        let is_large = self.scene.read().position.rules().size() > 16;
        if is_large && self.is_thinking() {
            return Some("The coach is thinking…".into());
        }
        let hint =
            self.advice()?.hint.filter(|_| self.wants_hint()).map(|(_, reason)| reason.as_str().into());
        let legend = "A number is your chance in percent. W and L are a win and a loss in that many moves.";
        hint.or_else(|| (is_large && self.shows_values.get()).then(|| legend.into()))
    }

    pub fn annotate(self, picture: &mut Picture) {
        let Some(Advice { analysis, hint }) = self.advice() else { return };
        picture.point_out(hint.filter(|_| self.wants_hint()).map(|(square, _)| square));
        for value in analysis.squares.iter().filter(|_| self.shows_values.get()) {
            if let Some(cell) = picture.cells.get_mut(value.square.index()) {
                cell.note = Some(note(value, analysis.best.contains(&value.square)));
            }
        }
    }
}

fn note(value: &SquareValue, is_best: bool) -> Note {
    // People count their own moves, not both sides'.
    let moves = value.plies.unwrap_or_default().div_ceil(2);
    let percent = (value.estimate.unwrap_or_default() * 100.0).round().clamp(1.0, 99.0) as u8;
    let (class, words, brief) = match value.value {
        Some(Verdict::Win) => ("win", format!("Win in {moves}"), format!("W{moves}")),
        Some(Verdict::Draw) => ("draw", "Draw".to_owned(), "=".to_owned()),
        Some(Verdict::Loss) => ("loss", format!("Loss in {moves}"), format!("L{moves}")),
        None => (
            if is_best { "estimate best" } else { "estimate" },
            format!("About {percent}%"),
            percent.to_string(),
        ),
    };
    Note { class, words, brief }
}
