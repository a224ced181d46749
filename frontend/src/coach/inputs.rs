//! What a screen shows the coach, and what its player has asked for.

use leptos::prelude::*;
use tictactoe_shared::Position;

use crate::game::Scene;

#[derive(Clone, Copy)]
pub struct CoachInputs {
    /// What is on the board, outside a review. Its rules must stay the same.
    pub scene: Memo<Scene>,
    /// The game that can be reviewed, if there is one.
    pub game: Memo<Option<Scene>>,
    /// Goes on from a position of the reviewed game.
    pub on_try_from: Callback<Position>,
    /// Whether to say how each position stands.
    pub shows_outlook: RwSignal<bool>,
    /// The position that a hint was asked for in.
    pub hinted: RwSignal<Option<Position>>,
    pub shows_values: RwSignal<bool>,
    /// The number of the move being reviewed. Any number before the first move's stands for the summary.
    pub reviewed: RwSignal<Option<usize>>,
    /// Whether the review should go to the move that decided the game, once that is known.
    pub seeks_turning_point: RwSignal<bool>,
}

impl CoachInputs {
    pub fn new(scene: Memo<Scene>, game: Memo<Option<Scene>>, on_try_from: Callback<Position>) -> Self {
        Self {
            scene,
            game,
            on_try_from,
            shows_outlook: RwSignal::new(false),
            hinted: RwSignal::new(None),
            shows_values: RwSignal::new(false),
            reviewed: RwSignal::new(None),
            seeks_turning_point: RwSignal::new(false),
        }
    }

    pub fn is_any(self) -> bool {
        self.shows_outlook.get()
            || self.hinted.read().is_some()
            || self.shows_values.get()
            || self.reviewed.get().is_some()
    }

    /// Cancels all that the player has asked for.
    pub fn turn_off(self) {
        self.shows_outlook.try_set(false);
        self.hinted.try_set(None);
        self.shows_values.try_set(false);
        self.reviewed.try_set(None);
    }
}
