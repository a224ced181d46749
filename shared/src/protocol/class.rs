//! A class, as the API shows it and takes it.
//!
//! The doc comments here are also the descriptions in the OpenAPI document.
#![allow(missing_docs, reason = "a doc comment on a schema would become part of the OpenAPI description")]

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};

use crate::{
    Name,
    lessons::Lesson,
    mistakes::MistakeCounts,
    protocol::{LessonState, tournament::TournamentSummary},
};

/// The most pupils in one class.
pub const MAX_PUPILS: usize = 1_000;
/// The most classes of one teacher.
pub const MAX_CLASSES: u32 = 100;

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(examples(json!({"name": "Year 4"}))))]
#[serde(deny_unknown_fields)]
pub struct NewClass {
    #[cfg_attr(feature = "openapi", schema(value_type = Name))]
    pub name: String,
    /// Whether whoever has its code may join: true unless given.
    pub open: Option<bool>,
}

/// What is left out stays as it is.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(examples(json!({"lesson": "fork"}))))]
#[serde(deny_unknown_fields)]
pub struct ClassSettings {
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Name>))]
    pub name: Option<String>,
    /// Opening the class hides its names.
    pub open: Option<bool>,
    /// Showing the names closes the class, since a stranger who joined would see them too.
    pub shows_names: Option<bool>,
    /// A lesson's id, or null for none.
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub lesson: Option<Option<String>>,
}

/// Tells a null from a field that is left out.
fn given<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<String>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

/// A class, whole, as one caller sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Class {
    pub id: String,
    /// The class's page, which is also the way in while it is `open`.
    pub url: String,
    /// Under `--generated-names` only its members get it.
    pub name: Option<Name>,
    /// Whether whoever has its code may join.
    pub open: bool,
    /// Whether its pupils see each other's real names.
    pub shows_names: bool,
    /// The id of the lesson that the teacher has set.
    pub lesson: Option<String>,
    /// For members, the id of its latest tournament, unless that has finished.
    pub tournament: Option<String>,
    pub role: ClassRole,
    /// Everyone for the teacher, only themselves for a pupil, and nobody for others.
    pub pupils: Vec<Pupil>,
}

/// The caller's part in a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum ClassRole {
    Teacher,
    Pupil,
    Visitor,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Pupil {
    /// Counts from 1, in order of arrival, and never changes.
    pub number: u32,
    pub name: Name,
    /// What they are called in the class's tournaments.
    pub generated_name: Name,
    /// Whether anyone has signed in with their current card.
    pub has_used_card: bool,
    /// By a lesson's id. One that is not begun is left out.
    pub lessons: BTreeMap<String, LessonState>,
    /// In all the class's tournaments, on boards of up to 16 squares and not under misère.
    pub mistakes: MistakeCounts,
}

impl Pupil {
    /// `None` if it is not begun.
    pub fn state_of(&self, lesson: Lesson) -> Option<LessonState> {
        self.lessons.get(lesson.id()).copied()
    }
}

/// The classes that the caller teaches or is in, newest first.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ClassList {
    pub classes: Vec<ClassSummary>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ClassSummary {
    pub id: String,
    pub url: String,
    pub name: Name,
    pub open: bool,
    pub pupil_count: u32,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(examples(json!({"names": ["Ann", "Bob"]}))))]
#[serde(deny_unknown_fields)]
pub struct NewPupils {
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Name>))]
    pub names: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(examples(json!({"name": "Ann"}))))]
#[serde(deny_unknown_fields)]
pub struct PupilName {
    #[cfg_attr(feature = "openapi", schema(value_type = Name))]
    pub name: String,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PupilCards {
    pub pupils: Vec<PupilCard>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PupilCard {
    pub number: u32,
    pub name: Name,
    /// `POST /guests` takes it as `transfer`, any number of times. It is shown only this once.
    pub card: String,
}

/// Which pupil a guest is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Membership {
    /// The class's id.
    pub class: String,
    pub number: u32,
}

/// A class's table over all its tournaments.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ClassStandings {
    /// Whether the pupils see each other's real names.
    pub shows_names: bool,
    /// In order of rank.
    pub pupils: Vec<PupilStanding>,
    /// The latest 20, newest first.
    pub tournaments: Vec<TournamentSummary>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PupilStanding {
    pub generated_name: Name,
    /// The real name where the caller may see it, and otherwise the generated one.
    pub name: Name,
    /// By points, and then having played at all. Equals share it.
    pub rank: u32,
    /// A win is 2, and a draw 1.
    pub points: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// Something that a pupil's page keeps for their other devices, such as a game or a bot's code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct WorkItem {
    /// 1 to 64 small letters, digits, hyphens and slashes.
    pub name: String,
    /// Any text. It is empty once the item is deleted.
    pub value: String,
    /// In milliseconds since 1970. Of two values the later stays.
    pub changed_at_ms: i64,
}

/// Up to 50 items, in the order in which they arrived.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct WorkList {
    pub items: Vec<WorkItem>,
    /// The `after` that gives whatever has arrived since these.
    pub last: i64,
}
