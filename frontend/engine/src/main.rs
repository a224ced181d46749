//! The search, for the page's Web Worker. It is a wasm file of its own, so that it can be
//! compiled for speed rather than size, and fetched only when it is needed.

use std::time::Duration;

use js_sys::{Date, Math};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use tictactoe_shared::{
    Analysis, Budget, Hint, Level, Save,
    internal::engine::{Advice, Choice},
};
use wasm_bindgen::prelude::*;

/// Answers in JSON: with a `level`, its [`Choice`], and otherwise [`Advice`].
#[wasm_bindgen]
pub fn think(save: &str, level: Option<String>, milliseconds: u32) -> Result<String, JsError> {
    let position = serde_json::from_str::<Save>(save)?.position;
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(Math::random().to_bits());
    let start = Date::now();
    let elapsed = || Duration::from_millis((Date::now() - start).abs() as u64);
    let budget = &mut Budget::of_time(Duration::from_millis(milliseconds.into()), &elapsed);
    Ok(match level {
        Some(level) => {
            let square = level.parse::<Level>()?.choose(&position, budget, rng);
            serde_json::to_string(&Choice { square, steps: budget.steps() })?
        }
        None => {
            let analysis = Analysis::of(&position, budget, rng);
            serde_json::to_string(&Advice { hint: Hint::new(&position, &analysis), analysis })?
        }
    })
}

fn main() {}
