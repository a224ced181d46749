use tictactoe_shared::{
    Analysis, Budget, Outcome, Position, Rules, Square, Verdict,
    coordinates::name_of,
    lessons::{Exercise, Goal, Lesson, LessonStep, Miss, MoveFeedback, forced_win},
};

use crate::support::rng;

fn steps() -> impl Iterator<Item = (LessonStep, Exercise)> {
    let of_lesson = |lesson: Lesson| {
        (0..).zip(lesson.steps()).map(move |(index, &step)| (step, lesson.exercise(index).unwrap()))
    };
    Lesson::ALL.into_iter().flat_map(of_lesson)
}

fn exercise_of(wanted: LessonStep) -> Exercise {
    steps().find(|&(step, _)| step == wanted).unwrap().1
}

fn is_right(exercise: &Exercise, square: Square) -> bool {
    !matches!(exercise.respond(square).unwrap(), MoveFeedback::Missed { .. })
}

fn after(position: &Position, moves: &[Square]) -> Position {
    moves.iter().fold(position.clone(), |position, &square| position.after(square).unwrap())
}

/// Tries every move, and goes on wherever the exercise does.
fn walk(exercise: &Exercise, check: &impl Fn(&Exercise, Square, &MoveFeedback)) {
    assert!(is_right(exercise, exercise.guide().unwrap().square));
    for square in exercise.position.legal() {
        let response = exercise.respond(square).unwrap();
        check(exercise, square, &response);
        if let MoveFeedback::GoesOn { reply, goal } = response {
            walk(&Exercise { position: after(&exercise.position, &[square, reply]), goal }, check);
        }
    }
}

#[test]
fn every_step_is_drawn_and_can_be_got_right_or_wrong() {
    for (step, exercise) in steps() {
        assert_eq!(exercise.position.turn(), Exercise::LEARNER, "{step:?}");
        assert!(!exercise.guide().unwrap().hint_lines.is_empty(), "{step:?}");
        let can_go_wrong = exercise.position.legal().any(|square| !is_right(&exercise, square));
        // Every first move on 3×3 draws.
        assert_eq!(can_go_wrong, step != LessonStep::DrawFirst, "{step:?}");
    }
}

#[test]
fn every_lesson_has_a_preview() {
    assert!(Lesson::ALL.iter().all(|lesson| lesson.preview().is_some()));
}

#[test]
fn each_sentence_is_true_of_the_right_squares_and_the_guide_shows_the_first() {
    for (step, expected) in [
        (LessonStep::StopFork, "7"),
        (LessonStep::StopForkBySide, "2 4 6 8"),
        (LessonStep::StopForkByCorner, "3 7"),
        (LessonStep::ForkFind, "5"),
        (LessonStep::ForkByBlock, "7"),
        (LessonStep::WinBeforeBlock, "2"),
        (LessonStep::OpeningCorner, "5"),
        (LessonStep::OpeningCentre, "1 3 7 9"),
        (LessonStep::OpeningSide, "5 1 3 8"),
        (LessonStep::UltimateSend, "f6"),
        (LessonStep::UltimateSmallBoard, "f6"),
        (LessonStep::UltimateWin, "i7"),
        (LessonStep::FiveLine, "k8"),
        (LessonStep::FiveBlock, "k11"),
        (LessonStep::FiveOpenFour, "f8 j8"),
        (LessonStep::FiveBlockThree, "h10 h6"),
    ] {
        let exercise = exercise_of(step);
        let guide = exercise.guide().unwrap().square;
        let mut right =
            Vec::from_iter(exercise.position.legal().filter(|&square| is_right(&exercise, square)));
        right.sort_by_key(|&square| square != guide);
        let names =
            Vec::from_iter(right.into_iter().map(|square| name_of(exercise.position.rules(), square)));
        assert_eq!(names.join(" "), expected, "{step:?}");
    }
}

#[test]
fn on_three_by_three_a_move_is_judged_as_the_solver_values_it() {
    for (_, exercise) in steps().filter(|(_, exercise)| exercise.position.rules() == Rules::CLASSIC) {
        walk(&exercise, &|Exercise { position, goal }, square, response| {
            let analysis = Analysis::of(position, &mut Budget::of_steps(1), &mut rng(1));
            let value = analysis.value_of(square).unwrap();
            let is_right = match goal {
                Goal::Win { moves } => value.value == Some(Verdict::Win) && value.plies < Some(2 * moves),
                _ => value.value != Some(Verdict::Loss),
            };
            assert_eq!(!matches!(response, MoveFeedback::Missed { .. }), is_right);
            if value.value == Some(Verdict::Loss) {
                let MoveFeedback::Missed { miss: Miss::Loses, line } = response else {
                    panic!("{response:?}")
                };
                assert_eq!(Some(1 + line.len() as u16), value.plies);
            }
        });
    }
}

#[test]
fn a_wrong_move_is_played_out_to_what_it_allows() {
    for (step, exercise) in steps() {
        walk(&exercise, &|Exercise { position, goal }, square, response| {
            let next = position.after(square).unwrap();
            match response {
                MoveFeedback::Missed { miss: Miss::Loses, line } => {
                    assert_eq!(
                        after(&next, line).winner(),
                        Some(Exercise::LEARNER.player.other()),
                        "{step:?}"
                    );
                }
                MoveFeedback::Missed { miss: Miss::GivesSmallBoard, line } => {
                    assert_ne!(after(&next, line).small_boards(), next.small_boards(), "{step:?}");
                }
                MoveFeedback::Missed { line, .. } => {
                    assert_eq!(line.len(), usize::from(!next.is_over()), "{step:?}")
                }
                MoveFeedback::Solved { reply } if *goal == Goal::HoldDraw => {
                    assert_eq!(after(&next, reply.as_slice()).legal().count(), 0, "{step:?}");
                }
                _ => {}
            }
        });
    }
}

fn square(number: i64) -> Square {
    Rules::CLASSIC.square(number).unwrap()
}

#[test]
fn blocking_instead_of_winning_throws_the_win_away() {
    let exercise = exercise_of(LessonStep::WinBeforeBlock);
    let Some(MoveFeedback::Missed { line, .. }) = exercise.respond(square(8)) else { panic!() };
    let next = after(&exercise.position, &[square(8), line[0]]);
    assert_eq!(forced_win::length(&next, 4, &mut Budget::of_steps(u64::MAX)), None);
}

#[test]
fn two_forks_are_drawn_and_the_forced_block_is_shown() {
    for (step, lines_of_o, taken, block) in
        [(LessonStep::StopForkBySide, 4, 2, 8), (LessonStep::StopForkByCorner, 3, 3, 2)]
    {
        let exercise = exercise_of(step);
        assert_eq!(
            exercise.guide().unwrap().hint_lines.iter().filter(|line| !line.is_own).count(),
            lines_of_o
        );
        assert_eq!(
            exercise.respond(square(taken)),
            Some(MoveFeedback::Solved { reply: Some(square(block)) })
        );
    }
}

#[test]
fn the_final_games_set_the_traps_of_opposite_corners() {
    for (step, taken, trap) in [
        (LessonStep::DrawAfterCorner, 5, 3),
        (LessonStep::DrawAfterCentre, 1, 9),
        (LessonStep::DrawAfterCentre, 7, 3),
    ] {
        let response = exercise_of(step).respond(square(taken));
        assert_eq!(
            response,
            Some(MoveFeedback::GoesOn { reply: square(trap), goal: Goal::HoldDraw }),
            "{step:?}"
        );
    }
}

#[test]
fn each_variation_is_another_board_with_a_right_move_and_a_wrong_one() {
    use LessonStep::*;
    for lesson in Lesson::ALL {
        for (index, &step) in lesson.steps().iter().enumerate() {
            let (mut last, mut rng) = (lesson.exercise(index).unwrap(), rng(index as u64));
            let mut boards = std::collections::HashSet::new();
            for _ in 0..if lesson.game().rules() == Rules::CLASSIC { 40 } else { 4 } {
                let fresh = lesson.variation(index, &last.position, &mut rng).unwrap();
                let has_one_board = matches!(step, DrawFirst | DrawAfterCentre | OpeningCentre);
                assert_eq!(fresh.position.cells() == last.position.cells(), has_one_board, "{step:?}");
                assert_eq!((fresh.goal, fresh.position.turn()), (last.goal, Exercise::LEARNER), "{step:?}");
                assert!(is_right(&fresh, fresh.guide().unwrap().square), "{step:?}");
                let can_go_wrong = fresh.position.legal().any(|square| !is_right(&fresh, square));
                assert!(can_go_wrong || step == DrawFirst, "{step:?}");
                boards.insert(fresh.position.rows());
                last = fresh;
            }
            // More than turning and mirroring would give.
            if matches!(lesson, Lesson::Line | Lesson::Block | Lesson::Fork) || matches!(step, StopFork) {
                assert!(boards.len() > 8, "{step:?} has {}", boards.len());
            }
        }
    }
}

#[test]
fn a_variation_wins_along_the_line_that_its_sentence_names() {
    for (index, strides) in [(0, &[1][..]), (1, &[3]), (2, &[2, 4])] {
        let original = Lesson::Line.exercise(index).unwrap().position;
        for seed in 0..30 {
            let fresh = Lesson::Line.variation(index, &original, &mut rng(seed)).unwrap();
            let won = fresh.position.after(fresh.guide().unwrap().square).unwrap();
            let Some(Outcome::Win { line, .. }) = won.outcome() else { panic!() };
            assert!(strides.contains(&line[0].abs_diff(line[1])), "{:?}", won.rows());
        }
    }
}
