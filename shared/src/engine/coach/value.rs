use serde::{Deserialize, Serialize};

use crate::{Square, Verdict, engine::search::Proof};

/// What one square is worth: either `value` and `plies`, or an `estimate`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SquareValue {
    /// The square.
    pub square: Square,
    /// How the game ends if both play perfectly from here, where that is proven.
    pub value: Option<Verdict>,
    /// The moves to that end, this one included, with the winner hurrying and the loser delaying.
    pub plies: Option<u16>,
    /// Whether `plies` is only a bound: the outcome is proven, but the winner may have a quicker way.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub at_most: bool,
    /// The mover's expected score from 0 to 1, where nothing is proven.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimate: Option<f32>,
}

impl SquareValue {
    pub(super) const fn proven(square: Square, Proof { verdict, plies }: Proof) -> Self {
        Self { square, value: Some(verdict), plies: Some(plies), at_most: false, estimate: None }
    }

    pub(super) const fn estimated(square: Square, estimate: f32) -> Self {
        Self { square, value: None, plies: None, at_most: false, estimate: Some(estimate) }
    }

    pub(super) fn wins_at_once(&self) -> bool {
        self.value == Some(Verdict::Win) && self.plies == Some(1)
    }

    pub(crate) fn score(&self) -> f32 {
        self.value.map(Verdict::score).or(self.estimate).unwrap_or(0.5)
    }

    /// Higher is better.
    pub(crate) fn rank(&self) -> (u32, i32) {
        let plies = i32::from(self.plies.unwrap_or_default());
        let speed = match self.value {
            Some(Verdict::Win) => -plies,
            Some(Verdict::Loss) => plies,
            Some(Verdict::Draw) | None => 0,
        };
        // Floats that are not negative order as their bits do.
        (self.score().to_bits(), speed)
    }
}
