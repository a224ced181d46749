//! Help with the position on the board.

use leptos::prelude::*;
use tictactoe_shared::{
    Analysis,
    engine::{Advice, Effort},
};

use super::{
    cache::{AdviceCache, AdviceRequest},
    drawing,
    inputs::CoachInputs,
    wording,
};
use crate::{
    board::Picture,
    i18n::{Message, t},
};

#[derive(Clone, Copy)]
pub struct PositionHelp {
    inputs: CoachInputs,
    cache: RwSignal<AdviceCache>,
}

impl PositionHelp {
    pub fn new(inputs: CoachInputs, cache: RwSignal<AdviceCache>) -> Self {
        let help = Self { inputs, cache };
        // The same position can come again, in the next game or after Undo, and the hint must not come with it.
        Effect::new(move || {
            if inputs.hinted.read().is_some() && !help.wants_hint() {
                inputs.hinted.set(None);
            }
        });
        help
    }

    pub fn request(self) -> Option<AdviceRequest> {
        let scene = self.inputs.scene.read();
        let is_wanted =
            self.wants_hint() || self.inputs.shows_values.get() || self.inputs.shows_outlook.get();
        (is_wanted && scene.may_move())
            .then(|| self.cache.read().request(scene.position.clone(), Effort::Full))?
    }

    pub fn remark(self) -> Option<Message> {
        let position = self.inputs.scene.read().position.clone();
        let Some(advice) = self.advice() else {
            let is_slow = self.request().is_some() && !Analysis::is_instant(&position);
            return is_slow.then(|| t!(coach_is_thinking));
        };
        if self.wants_hint() {
            return wording::hint_of_advice(&advice, &position);
        }
        wording::outlook(&advice, &position).filter(|_| self.inputs.shows_outlook.get())
    }

    pub fn picture(self) -> Picture {
        let scene = self.inputs.scene.read();
        let mut picture = Picture::of(&scene.position, scene.may_move());
        if let Some(advice) = self.advice() {
            if self.wants_hint() {
                drawing::hint(&mut picture, &advice, scene.position.turn().mark);
            }
            if self.inputs.shows_values.get() {
                drawing::values(&mut picture, &advice, &scene.position);
            }
        }
        picture
    }

    fn wants_hint(self) -> bool {
        self.inputs.hinted.read().as_ref() == Some(&self.inputs.scene.read().position)
    }

    fn advice(self) -> Option<Advice> {
        let scene = self.inputs.scene.read();
        self.cache.read().advice(scene.position.moves(), Effort::Full).filter(|_| scene.may_move()).cloned()
    }
}
