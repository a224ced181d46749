//! What most of a class should practise.

use std::cmp::Reverse;

use tictactoe_shared::{
    Rules,
    lessons::Lesson,
    mistakes::MistakeKind,
    protocol::{LessonState, class::Pupil},
};

/// The lesson that the most pupils need. Of two that as many need, it is the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassAdvice {
    NobodyHasBegun,
    Practise { lesson: Lesson, pupils: usize, of: usize },
    NothingIsLeft,
}

impl ClassAdvice {
    /// A pupil who has done nothing yet, such as one who was away, has no say in it.
    pub fn for_pupils(pupils: &[Pupil]) -> Self {
        let active = pupils.iter().filter(|pupil| !pupil.lessons.is_empty() || !pupil.mistakes.is_empty());
        let needs = Vec::from_iter(active.map(lessons_needed));
        let count = |lesson: Lesson| (lesson, needs.iter().filter(|needed| needed.contains(&lesson)).count());
        match Lesson::ALL.into_iter().map(count).min_by_key(|&(_, pupils)| Reverse(pupils)) {
            _ if needs.is_empty() => Self::NobodyHasBegun,
            Some((lesson, pupils @ 1..)) => Self::Practise { lesson, pupils, of: needs.len() },
            _ => Self::NothingIsLeft,
        }
    }
}

/// Those that are unfinished or took help, and the one for their commonest mistake. Failing those, the next new one.
fn lessons_needed(pupil: &Pupil) -> Vec<Lesson> {
    let is_begun_but_unlearnt =
        |&lesson: &Lesson| pupil.state_of(lesson).is_some_and(|state| state != LessonState::Alone);
    let mut needed = Vec::from_iter(Lesson::ALL.into_iter().filter(is_begun_but_unlearnt));
    needed.extend(lesson_for_mistakes(pupil));
    if needed.is_empty() {
        let new = Lesson::ALL.into_iter().filter(|&lesson| pupil.state_of(lesson).is_none());
        let furthest = Lesson::ALL.into_iter().rfind(|&lesson| pupil.state_of(lesson).is_some());
        needed.extend(furthest.and_then(Lesson::next).into_iter().chain(new).next());
    }
    needed
}

fn lesson_for_mistakes(pupil: &Pupil) -> Option<Lesson> {
    let made = MistakeKind::ALL.into_iter().filter(|&kind| pupil.mistakes.of(kind) > 0);
    let lessons = made.min_by_key(|&kind| Reverse(pupil.mistakes.of(kind)))?.lessons(Rules::CLASSIC);
    let unlearnt = lessons.iter().find(|&&lesson| pupil.state_of(lesson) != Some(LessonState::Alone));
    unlearnt.or(lessons.last()).copied()
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;
    use serde_json::{Value, json};

    use super::{ClassAdvice::*, *};

    fn advice(pupils: &[(Value, Value)]) -> ClassAdvice {
        let pupil = |(lessons, mistakes): &(Value, Value)| {
            Pupil::deserialize(json!({
                "number": 1, "name": "Ann", "generated_name": "Brisk Otter", "has_used_card": true,
                "lessons": lessons, "mistakes": mistakes,
            }))
            .unwrap()
        };
        ClassAdvice::for_pupils(&Vec::from_iter(pupils.iter().map(pupil)))
    }

    #[test]
    fn help_and_mistakes_both_count_and_the_absent_do_not() {
        let absent = (json!({}), json!({}));
        assert_eq!(advice(std::slice::from_ref(&absent)), NobodyHasBegun);
        let helped = (json!({"block": "helped", "fork": "begun"}), json!({}));
        let careless = (json!({"block": "alone"}), json!({"did_not_block": 3, "allowed_fork": 1}));
        let pupils = [absent.clone(), absent.clone(), absent, helped, careless];
        assert_eq!(advice(&pupils), Practise { lesson: Lesson::Block, pupils: 2, of: 2 });
    }

    #[test]
    fn whoever_has_had_no_trouble_goes_on() {
        let onward = (json!({"block": "alone"}), json!({}));
        assert_eq!(advice(&[onward]), Practise { lesson: Lesson::Fork, pupils: 1, of: 1 });
        let all = Value::from_iter(Lesson::ALL.map(|lesson| (lesson.id(), "alone")));
        assert_eq!(advice(&[(all, json!({}))]), NothingIsLeft);
    }
}
