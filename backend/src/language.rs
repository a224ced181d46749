//! The page's languages, for the little that the server words itself: generated names and spreadsheets.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tictactoe_catalogue::{self as catalogue, Messages};

/// Each language's tag and Fluent source, English first.
const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// The build has parsed the same sources, so this cannot fail.
static MESSAGES: LazyLock<Vec<Messages>> = LazyLock::new(|| {
    let languages =
        Vec::from_iter(LOCALES.iter().flat_map(|(tag, source)| catalogue::Language::parse(tag, source)));
    languages.iter().map(|language| Messages::new(language, &languages[0])).collect()
});

/// English by default. It is stored as its tag.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(Self)
    }

    pub fn tag(self) -> &'static str {
        LOCALES[self.0].0
    }

    pub fn is_english(&self) -> bool {
        *self == Self::default()
    }

    /// A message that has no arguments.
    pub fn text(self, id: &str) -> String {
        self.format(id, &[])
    }

    pub fn format(self, id: &str, arguments: &[(&str, &str)]) -> String {
        let text = MESSAGES[self.0].format(id, arguments);
        debug_assert!(text.is_some(), "en.ftl has no message `{id}`");
        text.unwrap_or_default()
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.tag().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Language {
    /// A language that this build lacks reads as English.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tag = String::deserialize(deserializer)?;
        Ok(Self::all().find(|language| language.tag() == tag).unwrap_or_default())
    }
}
