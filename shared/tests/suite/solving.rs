//! No budget cuts the solver short, so these bound its work. The `worst-case` benchmark finds such positions.

use serde_json::json;
use tictactoe_shared::{Analysis, Budget, Level, Save};

use crate::support::*;

/// The benchmark takes about a third of a second over this many.
const MAX_STEPS: u64 = 1_500_000;

fn check_is_solved_in_few_steps(line: usize, board: &[&str], mark: &str) {
    let rules = json!({"width": board[0].len(), "height": board.len(), "line": line, "misere": true});
    let save = json!({"rules": rules, "board": board, "turn": {"player": 1, "mark": mark}});
    let position = Save::from_json(&save).unwrap().position;
    let mut budgets = [Budget::of_steps(1), Budget::of_steps(1)];
    let analysis = Analysis::of(&position, &mut budgets[0], &mut rng(1));
    let square = Level::Best.choose(&position, &mut budgets[1], &mut rng(1)).unwrap();
    assert!(analysis.exact && analysis.best.contains(&square), "{board:?}");
    let steps = budgets.map(|budget| budget.steps());
    assert!(steps.iter().all(|steps| (1..=MAX_STEPS).contains(steps)), "{board:?} took {steps:?}");
}

#[test]
fn the_hardest_known_positions_are_solved_exactly_in_few_steps() {
    for mark in ["X", "O"] {
        check_is_solved_in_few_steps(4, &[".XX.", "..O.", "....", ".O..", "...."], mark);
    }
    check_is_solved_in_few_steps(3, &["....", "....", "....", "...."], "X");
    check_is_solved_in_few_steps(4, &["O...", "...O", "....", "..X.", "..X."], "X");
    check_is_solved_in_few_steps(4, &["OXOX", "OXOO", "XOXO", "..O.", "X...", "....", "....", ".XX."], "X");
}
