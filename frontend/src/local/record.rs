//! The results against the computer. They are counted as games end, so deleting a game changes nothing.

use serde::{Deserialize, Serialize};
use tictactoe_shared::{Rules, Verdict};

use crate::{
    game::ComputerOpponent,
    platform::{json, storage::RECORD},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedResult {
    pub rules: Rules,
    pub opponent: ComputerOpponent,
    pub verdict: Verdict,
}

pub fn add(result: RecordedResult) {
    let counted = json::write(&result);
    RECORD.update_lines(|mut lines| {
        let place = lines.iter().position(|line| line.ends_with(&counted));
        let before = place.and_then(|place| split(&lines.remove(place)).map(|(count, _)| count)).unwrap_or(0);
        lines.insert(0, format!("{} {counted}", before.saturating_add(1)));
        lines
    });
}

/// Each with its count, the latest first. One that this page cannot read is left out.
pub fn counts() -> Vec<(RecordedResult, usize)> {
    let read = |line: &String| split(line).and_then(|(count, result)| Some((json::read(result)?, count)));
    RECORD.lines().iter().filter_map(read).collect()
}

fn split(line: &str) -> Option<(usize, &str)> {
    let (count, result) = line.split_once(' ')?;
    Some((count.parse().ok()?, result))
}
