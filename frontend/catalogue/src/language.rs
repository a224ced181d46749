//! One file of messages.

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Context, Result, bail, ensure};
use fluent_syntax::{
    ast::Entry,
    parser::{self, ParserError},
};
use serde_json::Value;

use crate::pattern::Pattern;

const ENGLISH: &str = "en";

/// The messages of one language.
#[derive(Clone)]
pub struct Language {
    /// Such as `de` or `zh-Hans`, which is also its file's name.
    pub tag: String,
    /// In the file's order.
    pub(crate) messages: Vec<Definition>,
}

/// The definition of one message, which is a whole sentence or label.
#[derive(Clone)]
pub struct Definition {
    /// The same in every language.
    pub id: String,
    pub(crate) pattern: Pattern,
}

impl Language {
    /// The language that the others are translated from.
    pub fn read_english(folder: &Path) -> Result<Self> {
        Self::read(folder, ENGLISH)
    }

    /// Every other file in the folder, in the order of their tags.
    pub fn read_translations(folder: &Path) -> Result<Vec<Self>> {
        let mut tags = BTreeSet::new();
        for entry in fs::read_dir(folder)? {
            tags.extend(entry?.file_name().to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
        }
        tags.iter().filter(|&tag| tag != ENGLISH).map(|tag| Self::read(folder, tag)).collect()
    }

    fn read(folder: &Path, tag: &str) -> Result<Self> {
        let source = fs::read_to_string(folder.join(format!("{tag}.ftl"))).map_err(Into::into);
        source.and_then(|source| Self::parse(tag, &source)).with_context(|| format!("cannot read {tag}.ftl"))
    }

    /// Reads the text of a Fluent file.
    pub fn parse(tag: &str, source: &str) -> Result<Self> {
        let is_subtag =
            |part: &str| (2..=8).contains(&part.len()) && part.chars().all(|c| c.is_ascii_alphanumeric());
        ensure!(tag.split('-').all(is_subtag), "its name must be a language tag, such as it or pt-PT");
        let source = source.trim_start_matches('\u{FEFF}');
        let resource = match parser::parse(source) {
            Ok(resource) => resource,
            Err((_, errors)) => {
                let line_of = |error: &ParserError| {
                    source.bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count() + 1
                };
                bail!(
                    Vec::from_iter(errors.iter().map(|error| format!("line {}: {error}", line_of(error))))
                        .join("; ")
                )
            }
        };
        let (mut messages, mut ids) = (Vec::new(), BTreeSet::new());
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            ensure!(ids.insert(id), "{id} is there twice");
            let (Some(value), []) = (&message.value, &message.attributes[..]) else {
                bail!("{id} has attributes; give each a message of its own");
            };
            messages
                .push(Definition { id: id.to_owned(), pattern: Pattern::of(value).context(id.to_owned())? });
        }
        Ok(Self { tag: tag.to_owned(), messages })
    }

    /// The messages that the wasm shows. A message's place among them is its index in the JSON.
    pub fn app_messages(&self) -> impl Iterator<Item = &Definition> {
        self.messages.iter().filter(|message| !message.is_for_html() && !message.is_for_server())
    }

    pub(crate) fn message(&self, id: &str) -> Option<&Definition> {
        self.messages.iter().find(|message| message.id == id)
    }

    /// A message that has no arguments.
    pub fn plain_text(&self, id: &str) -> Result<String> {
        let text = self.message(id).and_then(|message| message.pattern.plain_text());
        text.with_context(|| format!("{}.ftl has no plain message `{id}`", self.tag))
    }

    /// The patterns that the page fills in. Where this language has a [problem](Self::problems) the English is
    /// used, so that a new message can be tried before it is translated.
    pub fn to_json(&self, english: &Self) -> String {
        let pattern =
            |original: &Definition| self.in_place_of(original).pattern.to_json(&original.arguments());
        Value::from_iter(english.app_messages().map(pattern)).to_string()
    }

    pub(crate) fn in_place_of<'a>(&'a self, original: &'a Definition) -> &'a Definition {
        self.message(&original.id).filter(|own| own.problem_against(original).is_none()).unwrap_or(original)
    }

    /// What is missing, unused or does not fit, each as a sentence that names its file.
    pub fn problems(&self, english: &Self) -> Vec<String> {
        let of_original = |original: &Definition| {
            let problem = self
                .message(&original.id)
                .map_or(Some("is missing".to_owned()), |own| own.problem_against(original));
            Some(format!("{} {}", original.id, problem?))
        };
        let unused = self.messages.iter().filter(|own| english.message(&own.id).is_none());
        let unused = unused.map(|own| format!("{} is unused: en.ftl has no such message", own.id));
        english
            .messages
            .iter()
            .filter_map(of_original)
            .chain(unused)
            .map(|problem| format!("{}.ftl: {problem}", self.tag))
            .collect()
    }
}

impl Definition {
    /// Whether only `index.html` shows it.
    pub(crate) fn is_for_html(&self) -> bool {
        ["html_", "language_name", "language_direction"].iter().any(|start| self.id.starts_with(start))
    }

    /// Whether only the files that the server writes show it.
    fn is_for_server(&self) -> bool {
        self.id.starts_with("sheet_")
    }

    /// In the order in which the page passes them.
    pub fn arguments(&self) -> BTreeSet<&str> {
        self.pattern.arguments()
    }

    fn problem_against(&self, original: &Self) -> Option<String> {
        crate::check::problem(&self.pattern, &original.pattern)
    }
}
