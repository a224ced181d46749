//! The search, for the page's Web Worker. It is a wasm file of its own, so that it can be
//! compiled for speed rather than size, and fetched only when it is needed.

use std::time::Duration;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use tictactoe_shared::{
    Budget, Level, Position, Save,
    engine::{Advice, ComputerMove, Effort, Weights},
    lessons::Exercise,
};
use wasm_bindgen::prelude::*;

// Declared here, since compiling js-sys a second time, with this wasm's own flags, would take far longer.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn monotonic_milliseconds() -> f64;
}

/// The name of the weights that a search of this game needs, unless they are installed.
#[wasm_bindgen(js_name = missingWeights)]
pub fn missing_weights(save: &str) -> Result<Option<String>, JsError> {
    let position = read_position(save)?;
    Ok(Weights::missing_for(position.rules()).map(|weights| weights.name().to_owned()))
}

/// Takes the contents of their file.
#[wasm_bindgen(js_name = installWeights)]
pub fn install_weights(name: &str, bytes: &[u8]) -> Result<(), JsError> {
    let weights = Weights::ALL.into_iter().find(|weights| weights.name() == name);
    Ok(weights.ok_or_else(|| JsError::new("no weights have that name"))?.install(bytes)?)
}

/// The level's [`ComputerMove`], in JSON.
#[wasm_bindgen]
pub fn choose(save: &str, level: &str, milliseconds: u32) -> Result<String, JsError> {
    let position = read_position(save)?;
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(random().to_bits());
    let start = monotonic_milliseconds();
    let elapsed = || Duration::from_millis((monotonic_milliseconds() - start) as u64);
    let budget = &mut Budget::of_time(Duration::from_millis(milliseconds.into()), &elapsed);
    let square = level.parse::<Level>()?.choose(&position, budget, rng);
    let lacked_weights = Weights::missing_for(position.rules()).is_some();
    Ok(serde_json::to_string(&ComputerMove { square, steps: budget.steps(), lacked_weights })?)
}

/// The coach's [`Advice`], in JSON.
#[wasm_bindgen]
pub fn advise(save: &str, is_quick: bool) -> Result<String, JsError> {
    let effort = if is_quick { Effort::Quick } else { Effort::Full };
    Ok(serde_json::to_string(&Advice::of(&read_position(save)?, effort))?)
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

fn read_position(save: &str) -> serde_json::Result<Position> {
    Ok(serde_json::from_str::<Save>(save)?.position)
}

fn read_exercise(save: &str, goal: &str) -> serde_json::Result<Exercise> {
    Ok(Exercise { position: read_position(save)?, goal: serde_json::from_str(goal)? })
}

fn main() {}
