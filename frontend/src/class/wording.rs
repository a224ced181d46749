//! What a class's screens say of lessons, and why something was refused.

use tictactoe_shared::protocol::{
    ErrorCode, LessonState,
    class::{MAX_CLASSES, MAX_PUPILS},
};

use super::advice::ClassAdvice;
use crate::{
    api::ApiError,
    exercise::lesson_name,
    i18n::{Message, t},
};

pub fn state_name(state: Option<LessonState>) -> Message {
    match state {
        None => t!(lesson_not_begun),
        Some(LessonState::Begun) => t!(lesson_begun),
        Some(LessonState::Helped) => t!(lesson_done_with_help),
        Some(LessonState::Alone) => t!(lesson_done_alone),
    }
}

pub fn advice(advice: ClassAdvice) -> Message {
    match advice {
        ClassAdvice::NobodyHasBegun => t!(class_nobody_has_begun),
        ClassAdvice::Practise { lesson, pupils, of } => {
            t!(class_should_practise, lesson = lesson_name(lesson), count = pupils, total = of)
        }
        ClassAdvice::NothingIsLeft => t!(class_nothing_is_left),
    }
}

pub fn error_message(error: ApiError) -> Message {
    let ApiError::Refused(response) = &error else { return error.into() };
    match response.problem.code {
        ErrorCode::NotFound if response.endpoint.1.contains("{number}") => t!(error_no_such_pupil),
        ErrorCode::NotFound => t!(error_no_such_class),
        ErrorCode::NotTheTeacher => t!(error_not_the_teacher),
        ErrorCode::ClassFull => t!(error_class_full, most = MAX_PUPILS),
        ErrorCode::ClassClosed => t!(class_is_closed),
        ErrorCode::TooManyClasses => t!(error_too_many_classes, most = MAX_CLASSES),
        _ => error.into(),
    }
}
