//! Search on grids that are too large to solve.

mod field;
mod ranking;
mod threats;

pub(crate) use field::Field;
pub(crate) use ranking::{Aim, rank};
pub(crate) use threats::win_by_threats;
