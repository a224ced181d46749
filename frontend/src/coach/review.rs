//! Stepping through a finished game, while the engine judges its moves.

use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use tictactoe_shared::{Mark, Position};

use super::judgement::Judgement;
use crate::{
    board::Picture,
    engine::{Engine, use_engine},
    games::Scene,
    notice::use_notices,
    text::{Message, t},
};

/// For each move, on boards that cannot be solved.
const JUDGING_MS: u32 = 250;

#[derive(Clone, Copy)]
pub struct Review {
    scene: Memo<Scene>,
    /// The index of the move being looked at, while the review is open.
    at: RwSignal<Option<usize>>,
    judgements: RwSignal<Vec<Judgement>>,
}

impl Review {
    pub fn new(scene: Memo<Scene>) -> Self {
        let (engine, notices) = (use_engine(), use_notices());
        let review = Self { scene, at: RwSignal::new(None), judgements: RwSignal::default() };
        Effect::new(move || {
            if !review.is_possible() {
                review.close();
            }
        });
        // Closing the review, or leaving the screen, cancels the judging.
        let is_open = Memo::new(move |_| review.is_open());
        Effect::new(move || {
            if is_open.get() {
                let game = scene.read_untracked().position.clone();
                spawn_local_scoped_with_cancellation(async move {
                    if review.judge_each_move(engine, &game).await.is_none() {
                        notices.refuse(t!(engine_not_loaded));
                    }
                });
            }
        });
        review
    }

    pub fn is_possible(self) -> bool {
        self.scene.with(|scene| scene.result.is_some() && !scene.position.moves().is_empty())
    }

    pub fn is_open(self) -> bool {
        self.at().is_some()
    }

    pub fn open(self) {
        self.judgements.set(vec![Judgement::Pending; self.scene.read_untracked().position.moves().len()]);
        self.go_to(0);
    }

    pub(super) fn close(self) {
        self.at.set(None);
    }

    pub(super) fn at(self) -> Option<usize> {
        self.at.get().filter(|_| self.is_possible())
    }

    pub(super) fn go_to(self, index: usize) {
        self.at.set(Some(index));
    }

    pub(super) fn step(self, by: isize) {
        let last = self.judgements.read_untracked().len().saturating_sub(1);
        self.at.update(|at| *at = at.map(|at| at.saturating_add_signed(by).min(last)));
    }

    /// Whose each move was.
    pub(super) fn marks(self) -> Vec<Mark> {
        let position = &self.scene.read_untracked().position;
        (0..position.moves().len()).map(|index| position.start().turn_at(index).mark).collect()
    }

    pub(super) fn judgement(self, index: usize) -> Judgement {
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

    pub fn remark(self) -> Option<Message> {
        let (at, position) = (self.at()?, &self.scene.read().position);
        Some(self.judgement(at).comment(
            at + 1,
            position.start().turn_at(at).mark,
            *position.moves().get(at)?,
        ))
    }

    /// The position from which to try again: before the viewer's own move, or after the opponent's.
    pub(super) fn second_chance(self) -> Option<Position> {
        let (at, scene) = (self.at.get_untracked()?, self.scene.get_untracked());
        let is_opponents = scene.is_viewer(scene.position.start().turn_at(at + 1).player);
        let plies = if !is_opponents {
            at
        } else if at + 1 < scene.position.moves().len() {
            at + 1
        } else {
            at.saturating_sub(1)
        };
        Some(rewound(&scene.position, plies))
    }

    /// `None` if the engine cannot be loaded.
    async fn judge_each_move(self, engine: Engine, game: &Position) -> Option<()> {
        while let Some(index) = self.next_to_judge() {
            let advice = engine.advise(&rewound(game, index), JUDGING_MS).await?;
            if let (Some(&played), Some(judgement)) =
                (game.moves().get(index), self.judgements.write().get_mut(index))
            {
                *judgement = Judgement::of(played, &advice);
            }
        }
        Some(())
    }

    /// The move being looked at, or else the next one on from it that is not judged yet.
    fn next_to_judge(self) -> Option<usize> {
        let (at, judgements) = (self.at.get_untracked()?, self.judgements.read_untracked());
        (at..judgements.len()).chain(0..at).find(|&index| judgements.get(index) == Some(&Judgement::Pending))
    }
}

fn rewound(game: &Position, plies: usize) -> Position {
    let mut position = game.clone();
    while position.moves().len() > plies {
        position.undo();
    }
    position
}
