//! The search, for the page's Web Worker. It is a wasm file of its own, so that it can be
//! compiled for speed rather than size, and fetched only when it is needed.

use std::time::Duration;

use js_sys::{Date, Math};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use tictactoe_shared::{
    Budget, Level, Save,
    internal::{
        engine::{Advice, Choice, Effort},
        learn::Exercise,
    },
};
use wasm_bindgen::prelude::*;

/// The level's [`Choice`], in JSON.
#[wasm_bindgen]
pub fn choose(save: &str, level: &str, milliseconds: u32) -> Result<String, JsError> {
    let position = serde_json::from_str::<Save>(save)?.position;
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(Math::random().to_bits());
    let start = Date::now();
    let elapsed = || Duration::from_millis((Date::now() - start).abs() as u64);
    let budget = &mut Budget::of_time(Duration::from_millis(milliseconds.into()), &elapsed);
    let square = level.parse::<Level>()?.choose(&position, budget, rng);
    Ok(serde_json::to_string(&Choice { square, steps: budget.steps() })?)
}

/// The coach's [`Advice`], in JSON.
#[wasm_bindgen]
pub fn advise(save: &str, is_glance: bool) -> Result<String, JsError> {
    let effort = if is_glance { Effort::Glance } else { Effort::Full };
    Ok(serde_json::to_string(&Advice::of(&serde_json::from_str::<Save>(save)?.position, effort))?)
}

/// What becomes of a move in an [`Exercise`], in JSON.
#[wasm_bindgen]
pub fn respond(save: &str, goal: &str, number: u16) -> Result<String, JsError> {
    let exercise = read_exercise(save, goal)?;
    Ok(serde_json::to_string(&exercise.respond(exercise.position.rules().square(number.into())?))?)
}

/// A right move in an [`Exercise`], in JSON.
#[wasm_bindgen]
pub fn guide(save: &str, goal: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&read_exercise(save, goal)?.guide())?)
}

fn read_exercise(save: &str, goal: &str) -> serde_json::Result<Exercise> {
    Ok(Exercise { position: serde_json::from_str::<Save>(save)?.position, goal: serde_json::from_str(goal)? })
}

fn main() {}
