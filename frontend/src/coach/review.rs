//! Stepping through a finished game.

use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{Mistake, Position, Square, Verdict};

use super::engine;
use crate::{
    board::{Picture, ink},
    browser::focus,
    notice,
    table::{Phrase, Scene},
    widgets::{Look, button, stepping_button},
};

/// For each move, on boards that cannot be solved.
const JUDGING_MS: u32 = 250;
const CURRENT_STEP: &str = ".step[aria-current=true]";

#[derive(Clone, Copy, PartialEq)]
enum Judgement {
    Pending,
    AlreadyLost,
    Sound { is_proven: bool },
    Flawed { mistake: Mistake, better: Square },
}

#[derive(Clone, Copy)]
pub struct Review {
    scene: Memo<Scene>,
    /// The index of the move being looked at, while the review is open.
    at: RwSignal<Option<usize>>,
    judgements: RwSignal<Vec<Judgement>>,
    /// Counts openings, so that the judging for an earlier one stops.
    round: StoredValue<u32>,
}

impl Review {
    pub fn new(scene: Memo<Scene>) -> Self {
        let review = Self {
            scene,
            at: RwSignal::new(None),
            judgements: RwSignal::default(),
            round: StoredValue::new(0),
        };
        Effect::new(move || {
            if !review.is_possible() {
                review.at.set(None);
            }
        });
        review
    }

    pub fn is_possible(self) -> bool {
        self.scene.with(|scene| scene.result.is_some() && !scene.position.moves().is_empty())
    }

    fn at(self) -> Option<usize> {
        self.at.get().filter(|_| self.is_possible())
    }

    pub fn is_open(self) -> bool {
        self.at().is_some()
    }

    pub fn open(self) {
        let game = self.scene.read_untracked().position.clone();
        self.judgements.set(vec![Judgement::Pending; game.moves().len()]);
        self.at.set(Some(0));
        *self.round.write_value() += 1;
        focus::after_render(|| _ = focus::move_to(CURRENT_STEP));
        spawn_local(self.judge_each_move(game, self.round.get_value()));
    }

    async fn judge_each_move(self, game: Position, round: u32) {
        // The move being looked at, or else the next one on from it that is not judged yet.
        let next = || {
            let at = self.at.try_get_untracked().filter(|_| self.round.try_get_value() == Some(round))??;
            (at..game.moves().len())
                .chain(0..at)
                .find(|&index| self.judgements.read_untracked()[index] == Judgement::Pending)
        };
        while let Some(index) = next() {
            let Some(advice) = engine::advise(&rewound(&game, index), JUDGING_MS).await else {
                return notice::refuse(engine::UNAVAILABLE);
            };
            let judgement = match (advice.analysis.mistake(game.moves()[index]), advice.hint) {
                (Some(mistake), Some((better, _))) => Judgement::Flawed { mistake, better },
                _ if advice.analysis.is_lost() => Judgement::AlreadyLost,
                _ => Judgement::Sound { is_proven: advice.analysis.exact },
            };
            if self.round.try_get_value() == Some(round) {
                self.judgements.write()[index] = judgement;
            }
        }
    }

    fn judgement(self, index: usize) -> Judgement {
        self.judgements.read().get(index).copied().unwrap_or(Judgement::Pending)
    }

    pub fn picture(self) -> Option<Picture> {
        let at = self.at()?;
        let mut picture = Picture::of(&rewound(&self.scene.read().position, at + 1), false);
        if let Judgement::Flawed { better, .. } = self.judgement(at) {
            picture.point_out(Some(better));
        }
        Some(picture)
    }

    pub fn remark(self) -> Option<Phrase> {
        let (at, scene) = (self.at()?, self.scene.read());
        let (square, mark) = (scene.position.moves().get(at)?, scene.position.start().turn_at(at).mark);
        let word = |verdict| match verdict {
            Verdict::Win => "a win",
            Verdict::Draw => "a draw",
            Verdict::Loss => "a loss",
        };
        let comment = match self.judgement(at) {
            Judgement::Pending => "…".to_owned(),
            Judgement::AlreadyLost => ", in a game that already looked lost.".to_owned(),
            Judgement::Sound { is_proven: true } => ", which gave nothing away.".to_owned(),
            Judgement::Sound { is_proven: false } => ", which seems to give little away.".to_owned(),
            Judgement::Flawed { mistake, better } => {
                let harm = match (mistake.from, mistake.to) {
                    (Some(from), Some(to)) => format!("turned {} into {}", word(from), word(to)),
                    (Some(Verdict::Win), None) => "may have let a sure win slip".to_owned(),
                    (None, Some(Verdict::Loss)) => "loses by force".to_owned(),
                    _ => "was probably a mistake".to_owned(),
                };
                format!(", which {harm}. Square {better} was better.")
            }
        };
        Some(format!("Move {}: {mark} took square {square}{comment}", at + 1).as_str().into())
    }

    /// A button for each move, with a question mark on those that changed the outcome.
    pub fn timeline(self) -> AnyView {
        let position = self.scene.read_untracked().position.clone();
        let step = |index: usize| {
            let is_flawed = move || matches!(self.judgement(index), Judgement::Flawed { .. });
            let is_current = move || self.at.get() == Some(index);
            let pen = ink::class_of(position.start().turn_at(index).mark);
            view! {
                <button
                    type="button"
                    class=move || format!("step {pen}{}", if is_flawed() { " flawed" } else { "" })
                    aria-label=move || format!("Move {}{}", index + 1, if is_flawed() { ", a mistake" } else { "" })
                    data-start=is_current
                    aria-current=move || is_current().to_string()
                    tabindex=move || if is_current() { "0" } else { "-1" }.to_owned()
                    on:click=move |_| self.at.set(Some(index))
                >
                    {(index + 1).to_string()}
                </button>
            }
            .into_any()
        };
        let steps: Vec<AnyView> = (0..position.moves().len()).map(step).collect();
        Effect::new(move || {
            self.at.track();
            focus::follow(CURRENT_STEP);
        });
        self.steered("timeline", "Moves", steps)
    }

    /// A group of buttons, within which the left and right arrows step through the game.
    fn steered(self, class: &'static str, label: &'static str, buttons: Vec<AnyView>) -> AnyView {
        let steer = move |event: web_sys::KeyboardEvent| {
            self.step(isize::from(event.key() == "ArrowRight") - isize::from(event.key() == "ArrowLeft"));
        };
        view! { <div class=class role="group" aria-label=label on:keydown=steer>{buttons}</div> }.into_any()
    }

    fn step(self, by: isize) {
        let last = self.judgements.read_untracked().len().saturating_sub(1);
        self.at.update(|at| *at = at.map(|at| at.saturating_add_signed(by).min(last)));
    }

    pub fn buttons(self, try_from: Callback<Position>) -> AnyView {
        let try_again = move || {
            let (Some(at), scene) = (self.at.get_untracked(), self.scene.get_untracked()) else { return };
            // From before the viewer's own move, or from after the opponent's.
            let is_opponents = scene.is_viewer(scene.position.start().turn_at(at + 1).player);
            let plies = if !is_opponents {
                at
            } else if at + 1 < scene.position.moves().len() {
                at + 1
            } else {
                at.saturating_sub(1)
            };
            try_from.run(rewound(&scene.position, plies));
        };
        let buttons = vec![
            stepping_button("Previous", move || self.step(-1)),
            stepping_button("Next", move || self.step(1)),
            button(Look::Quiet, "Done", move || self.at.set(None)),
            button(Look::Primary, "Try again", try_again),
        ];
        self.steered("reviewing", "Review", buttons)
    }
}

fn rewound(game: &Position, plies: usize) -> Position {
    let mut position = game.clone();
    while position.moves().len() > plies {
        position.undo();
    }
    position
}
