//! The names and rules of the games, and of the computer's levels.

use tictactoe_shared::{Level, Preset, Rules};

use super::{message::Message, t};

pub fn preset_name(preset: Preset) -> Message {
    match preset {
        Preset::Classic => t!(game_classic),
        Preset::Misere => t!(game_misere),
        Preset::FourByFour => t!(game_four_by_four),
        Preset::FiveInARow => t!(game_five_in_a_row),
        Preset::Ultimate => t!(game_ultimate),
    }
}

pub fn game_name(rules: Rules) -> Message {
    let Rules::Grid(grid) = rules else { return preset_name(Preset::Ultimate) };
    let (width, height, line) = (grid.width(), grid.height(), grid.line());
    match Preset::with_rules(rules) {
        Some(preset) => preset_name(preset),
        None if grid.is_misere() => t!(game_grid_misere, width, height, line),
        None => t!(game_grid, width, height, line),
    }
}

/// What Home says of a game.
pub fn goal(rules: Rules) -> Message {
    if rules == Rules::Ultimate {
        t!(two_sentences, first = t!(goal_ultimate_line), second = t!(goal_ultimate))
    } else {
        rules_in_brief(rules)
    }
}

/// Short enough to stand under the board.
pub fn rules_in_brief(rules: Rules) -> Message {
    match rules {
        Rules::Grid(grid) if grid.is_misere() => t!(goal_grid_misere, line = grid.line()),
        Rules::Grid(grid) => t!(goal_grid, line = grid.line()),
        Rules::Ultimate => t!(goal_ultimate),
    }
}

pub fn rules_in_full(rules: Rules) -> Message {
    let Rules::Grid(grid) = rules else { return t!(rules_ultimate) };
    let (width, height, line) = (grid.width(), grid.height(), grid.line());
    let room = width.max(height) - line;
    if grid.is_misere() {
        t!(rules_grid_misere, width, height, line, room)
    } else {
        t!(rules_grid, width, height, line, room)
    }
}

pub fn level_name(level: Level) -> Message {
    match level {
        Level::Random => t!(level_random),
        Level::Casual => t!(level_casual),
        Level::Sharp => t!(level_sharp),
        _ => t!(level_best),
    }
}

/// A code in groups of four, which is easier to read out.
pub fn grouped_code(code: &str) -> String {
    code.as_bytes().chunks(4).map(String::from_utf8_lossy).collect::<Vec<_>>().join(" ")
}
