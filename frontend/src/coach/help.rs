//! Help with the position on the board.

use std::sync::Arc;

use leptos::prelude::*;
use tictactoe_shared::{
    Analysis,
    coordinates::name_of,
    engine::{Advice, Effort},
};

use super::{
    drawing,
    notebook::{Notebook, Question},
    wishes::Wishes,
};
use crate::{
    board::Picture,
    text::{Message, t},
    words,
};

#[derive(Clone, Copy)]
pub struct Help {
    wishes: Wishes,
    notebook: Notebook,
}

impl Help {
    pub fn new(wishes: Wishes, notebook: Notebook) -> Self {
        let help = Self { wishes, notebook };
        // The same position can come again, in the next game or after Undo, and the hint must not come with it.
        Effect::new(move || {
            if wishes.hinted.read().is_some() && !help.wants_hint() {
                wishes.hinted.set(None);
            }
        });
        help
    }

    pub fn question(self) -> Option<Question> {
        let scene = self.wishes.scene.read();
        let is_wanted =
            self.wants_hint() || self.wishes.shows_values.get() || self.wishes.shows_outlook.get();
        (is_wanted && scene.may_move())
            .then(|| self.notebook.question(scene.position.clone(), Effort::Full))?
    }

    pub fn remark(self) -> Option<Message> {
        let position = self.wishes.scene.read().position.clone();
        let Some(advice) = self.advice() else {
            let is_slow = self.question().is_some() && !Analysis::is_instant(&position);
            return is_slow.then(|| t!(coach_is_thinking));
        };
        match advice.hint.filter(|_| self.wants_hint()) {
            Some(hint) => Some(words::coach::sketched_hint(
                hint,
                &advice.sketch,
                name_of(position.rules(), hint.square),
            )),
            None => words::coach::outlook(&advice, position.turn().mark)
                .filter(|_| self.wishes.shows_outlook.get()),
        }
    }

    pub fn picture(self) -> Picture {
        let scene = self.wishes.scene.read();
        let mut picture = Picture::of(&scene.position, scene.may_move());
        if let Some(advice) = self.advice() {
            if self.wants_hint() {
                drawing::hint(&mut picture, &advice, scene.position.turn().mark);
            }
            if self.wishes.shows_values.get() {
                drawing::values(&mut picture, &advice);
            }
        }
        picture
    }

    fn wants_hint(self) -> bool {
        self.wishes.hinted.read().as_ref() == Some(&self.wishes.scene.read().position)
    }

    fn advice(self) -> Option<Arc<Advice>> {
        let scene = self.wishes.scene.read();
        self.notebook.advice(scene.position.moves(), Effort::Full).filter(|_| scene.may_move())
    }
}
