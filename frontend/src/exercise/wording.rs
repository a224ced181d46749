//! What lessons and puzzles say.

use tictactoe_shared::lessons::{Difficulty, Exercise, Goal, Lesson, LessonStep, Miss, Puzzle};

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

pub fn step_task(step: LessonStep) -> Message {
    match step {
        LessonStep::LineAcross => t!(step_line_across),
        LessonStep::LineDown => t!(step_line_down),
        LessonStep::LineDiagonal => t!(step_line_diagonal),
        LessonStep::Block => t!(step_block),
        LessonStep::BlockGap => t!(step_block_gap),
        LessonStep::WinBeforeBlock => t!(step_win_before_block),
        LessonStep::Fork => t!(step_fork),
        LessonStep::ForkFind => t!(step_fork_find),
        LessonStep::ForkByBlock => t!(step_fork_by_block),
        LessonStep::StopFork => t!(step_stop_fork),
        LessonStep::StopForkFind => t!(step_stop_fork_find),
        LessonStep::StopForkBySide => t!(step_stop_fork_by_side),
        LessonStep::StopForkByCorner => t!(step_stop_fork_by_corner),
        LessonStep::OpeningCorner => t!(step_opening_corner),
        LessonStep::OpeningCentre => t!(step_opening_centre),
        LessonStep::OpeningSide => t!(step_opening_side),
        LessonStep::OpeningPunish => t!(step_opening_punish),
        LessonStep::DrawFirst => t!(step_draw_first),
        LessonStep::DrawAfterCentre => t!(step_draw_after_centre),
        LessonStep::DrawAfterCorner => t!(step_draw_after_corner),
        LessonStep::UltimateSend => t!(step_ultimate_send),
        LessonStep::UltimateSmallBoard => t!(step_ultimate_small_board),
        LessonStep::UltimateSendSafely => t!(step_ultimate_send_safely),
        LessonStep::UltimateWin => t!(step_ultimate_win),
        LessonStep::FiveLine => t!(step_five_line),
        LessonStep::FiveBlock => t!(step_five_block),
        LessonStep::FiveOpenFour => t!(step_five_open_four),
        LessonStep::FiveBlockThree => t!(step_five_block_three),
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
