//! What lessons and puzzles say.

use tictactoe_shared::lessons::{Difficulty, Exercise, Goal, Lesson, Miss, Puzzle, Step};

use crate::i18n::{Message, preset_name, t};

pub fn lesson_name(lesson: Lesson) -> Message {
    match lesson {
        Lesson::Line => t!(lesson_line),
        Lesson::Block => t!(lesson_block),
        Lesson::Fork => t!(lesson_fork),
        Lesson::StopFork => t!(lesson_stop_fork),
        Lesson::Openings => t!(lesson_openings),
        Lesson::Draw => t!(lesson_draw),
        Lesson::Ultimate | Lesson::FiveInARow => preset_name(lesson.game()),
    }
}

pub fn step_task(step: Step) -> Message {
    match step {
        Step::LineAcross => t!(step_line_across),
        Step::LineDown => t!(step_line_down),
        Step::LineDiagonal => t!(step_line_diagonal),
        Step::Block => t!(step_block),
        Step::BlockGap => t!(step_block_gap),
        Step::WinBeforeBlock => t!(step_win_before_block),
        Step::Fork => t!(step_fork),
        Step::ForkFind => t!(step_fork_find),
        Step::ForkByBlock => t!(step_fork_by_block),
        Step::StopFork => t!(step_stop_fork),
        Step::StopForkFind => t!(step_stop_fork_find),
        Step::StopForkBySide => t!(step_stop_fork_by_side),
        Step::StopForkByCorner => t!(step_stop_fork_by_corner),
        Step::OpeningCorner => t!(step_opening_corner),
        Step::OpeningCentre => t!(step_opening_centre),
        Step::OpeningSide => t!(step_opening_side),
        Step::OpeningPunish => t!(step_opening_punish),
        Step::DrawFirst => t!(step_draw_first),
        Step::DrawAfterCentre => t!(step_draw_after_centre),
        Step::DrawAfterCorner => t!(step_draw_after_corner),
        Step::UltimateSend => t!(step_ultimate_send),
        Step::UltimateSmallBoard => t!(step_ultimate_small_board),
        Step::UltimateSendSafely => t!(step_ultimate_send_safely),
        Step::UltimateWin => t!(step_ultimate_win),
        Step::FiveLine => t!(step_five_line),
        Step::FiveBlock => t!(step_five_block),
        Step::FiveOpenFour => t!(step_five_open_four),
        Step::FiveBlockThree => t!(step_five_block_three),
    }
}

pub fn puzzle_task(&Puzzle { game, moves, .. }: &Puzzle) -> Message {
    if game.rules().is_misere() { t!(puzzle_task_misere, moves) } else { t!(puzzle_task, moves) }
}

/// What is left to do, once a win has been begun.
pub fn rest_of_win(exercise: &Exercise) -> Option<Message> {
    let Goal::Win { moves } = exercise.goal else { return None };
    let is_misere = exercise.position.rules().is_misere();
    Some(if is_misere { t!(exercise_finish_misere, moves) } else { t!(exercise_finish, moves) })
}

pub fn miss(miss: Miss) -> Message {
    match miss {
        Miss::Loses => t!(miss_loses),
        Miss::NoWinWithin { moves } => t!(miss_too_slow, moves),
        Miss::SendsElsewhere => t!(miss_other_board),
        Miss::WinsNoSmallBoard => t!(miss_no_small_board),
        Miss::GivesSmallBoard => t!(miss_gives_small_board),
    }
}

pub fn difficulty_name(difficulty: Difficulty) -> Message {
    match difficulty {
        Difficulty::Easy => t!(puzzle_easy),
        Difficulty::Medium => t!(puzzle_medium),
        Difficulty::Hard => t!(puzzle_hard),
    }
}
