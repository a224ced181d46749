//! One language's messages, ready to be filled in outside the page.

use std::collections::HashMap;

use crate::{Language, pattern::Pattern};

/// The patterns by id.
#[derive(Default)]
pub struct Messages(HashMap<String, Pattern>);

impl Messages {
    /// English stands in wherever the language has a [problem](Language::problems).
    pub fn new(language: &Language, english: &Language) -> Self {
        let definitions = english.messages.iter().map(|original| language.in_place_of(original));
        Self(definitions.map(|definition| (definition.id.clone(), definition.pattern.clone())).collect())
    }

    /// Gives `None` for an unknown id. Choices go by exact value, and not by plural category.
    pub fn format(&self, id: &str, arguments: &[(&str, &str)]) -> Option<String> {
        Some(self.0.get(id)?.format(arguments))
    }
}
