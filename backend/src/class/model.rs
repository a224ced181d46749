//! A class's settings, and the one function that changes them.

use serde::{Deserialize, Serialize};
use tictactoe_shared::{
    Name,
    lessons::Lesson,
    protocol::{ErrorCode, class::MAX_PUPILS},
};

use crate::{
    error::{Error, Result},
    game::{MAX_PUPIL_NUMBER, generated_entrant_name},
    id::{GuestId, Id},
    language::Language,
};

/// Its JSON is what the database keeps, so a change to these fields needs a step in `class/sql/classes.rs`.
/// Each pupil has a row of their own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostedClass {
    pub id: Id,
    /// Grows with every change.
    pub version: u32,
    pub teacher: GuestId,
    pub name: Name,
    pub is_open: bool,
    pub shows_names: bool,
    /// The id of the lesson that is set.
    pub lesson: Option<String>,
    /// Of the generated names.
    pub language: Language,
    /// That of the latest pupil. No number is given twice.
    pub last_number: u32,
}

#[derive(Clone, Debug)]
pub enum ClassCommand {
    Rename(Name),
    SetOpen(bool),
    ShowNames(bool),
    SetLesson(Option<Lesson>),
    /// Makes room for this many more, which the teacher has named.
    AddPupils(usize),
    /// Makes room for one who has come by its link.
    Join,
}

pub fn no_such_class() -> Error {
    Error::new(ErrorCode::NotFound, "there is no class with this code; its teacher may have deleted it")
}

pub fn no_such_pupil() -> Error {
    Error::new(ErrorCode::NotFound, "this class has no pupil with that number")
}

impl HostedClass {
    pub fn new(id: Id, teacher: GuestId, name: Name, is_open: bool, language: Language) -> Self {
        Self {
            id,
            version: 1,
            teacher,
            name,
            is_open,
            shows_names: false,
            lesson: None,
            language,
            last_number: 0,
        }
    }

    /// The next version of a class that has `pupil_count` pupils. One refusal refuses all the commands.
    pub fn apply(&self, commands: &[ClassCommand], pupil_count: usize) -> Result<Self> {
        let mut next = Self { version: self.version + 1, ..self.clone() };
        for command in commands {
            match *command {
                ClassCommand::Rename(ref name) => next.name = name.clone(),
                // Anyone who has the code of an open class can become a pupil, so it never shows its names.
                ClassCommand::SetOpen(is_open) => {
                    (next.is_open, next.shows_names) = (is_open, next.shows_names && !is_open)
                }
                ClassCommand::ShowNames(shows) => {
                    (next.shows_names, next.is_open) = (shows, next.is_open && !shows)
                }
                ClassCommand::SetLesson(lesson) => next.lesson = lesson.map(|lesson| lesson.id().to_owned()),
                ClassCommand::AddPupils(count) => next.add(count, pupil_count)?,
                ClassCommand::Join if next.is_open => next.add(1, pupil_count)?,
                ClassCommand::Join => {
                    let detail = "this class is not open; ask its teacher for a card";
                    return Err(Error::new(ErrorCode::ClassClosed, detail));
                }
            }
        }
        Ok(next)
    }

    pub fn require_teacher(&self, guest: GuestId) -> Result<()> {
        if guest != self.teacher {
            return Err(Error::new(ErrorCode::NotTheTeacher, "only the class's teacher may do this"));
        }
        Ok(())
    }

    pub fn generated_name(&self, name_number: u32) -> Name {
        generated_entrant_name(self.id, name_number, self.language)
    }

    pub fn url(&self, base_url: &str) -> String {
        format!("{base_url}/c/{}", self.id)
    }

    fn add(&mut self, count: usize, pupil_count: usize) -> Result<()> {
        let detail = if pupil_count + count > MAX_PUPILS {
            format!("a class has at most {MAX_PUPILS} pupils, and this would make {}", pupil_count + count)
        } else if self.last_number as usize + count > MAX_PUPIL_NUMBER as usize {
            format!("a class takes at most {MAX_PUPIL_NUMBER} pupils, with those who were removed")
        } else {
            self.last_number += count as u32;
            return Ok(());
        };
        Err(Error::new(ErrorCode::ClassFull, detail))
    }
}

#[cfg(test)]
mod tests {
    use super::{ClassCommand::*, *};

    fn open_class() -> HostedClass {
        let name = "Year 4".to_owned().try_into().unwrap();
        HostedClass::new("ABCD2345".parse().unwrap(), GuestId(1), name, true, Language::default())
    }

    #[test]
    fn a_class_is_never_open_while_it_shows_its_names() {
        let shown = open_class().apply(&[ShowNames(true)], 0).unwrap();
        assert_eq!(shown.apply(&[Join], 0).unwrap_err().code(), ErrorCode::ClassClosed);
        assert!(shown.apply(&[SetOpen(false)], 0).unwrap().shows_names);
        assert!(!shown.apply(&[SetOpen(true)], 0).unwrap().shows_names);
    }

    #[test]
    fn pupils_are_limited_both_at_once_and_in_all() {
        let full = open_class().apply(&[AddPupils(MAX_PUPILS)], 0).unwrap();
        assert_eq!(full.apply(&[Join], MAX_PUPILS).unwrap_err().code(), ErrorCode::ClassFull);
        let refilled = full.apply(&[AddPupils(MAX_PUPILS)], 0).unwrap();
        assert_eq!(refilled.apply(&[Join], 0).unwrap_err().code(), ErrorCode::ClassFull);
    }
}
