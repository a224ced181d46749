//! Makes each language's page, manifest and file of messages.

use std::{collections::BTreeSet, path::Path};

use anyhow::{Result, bail, ensure};
use serde_json::Value;
use tictactoe_catalogue::{Group, Language};

use crate::{
    bundle::{self, Bundle, File},
    frontend, template,
};

pub struct Languages {
    /// English first.
    all: Vec<Language>,
}

/// `index.html` in one language, with what `src/http/page.rs` has still to fill in.
#[derive(Debug)]
#[expect(dead_code, reason = "its Debug form is the Rust source of its twin in the server")]
pub struct Index {
    language: String,
    html: String,
    preview_title: String,
    invite_preview_title: String,
}

impl Languages {
    pub fn read() -> Result<Self> {
        let folder = Path::new("../frontend/locales");
        let mut all = vec![Language::read_english(folder)?];
        all.extend(Language::read_translations(folder)?);
        for fault in all.iter().flat_map(|language| language.faults(&all[0])) {
            println!("cargo::warning={fault}");
        }
        Ok(Self { all })
    }

    pub fn english(&self) -> &Language {
        &self.all[0]
    }

    /// The pictures must be in the bundle already.
    pub fn add_files(&self, bundle: &mut Bundle) -> Result<()> {
        for language in &self.all {
            let manifest = template::fill(&frontend::text("assets/app.webmanifest")?, |_, id| {
                let quoted = Value::from(self.text(language, id)?).to_string();
                Ok(quoted[1..quoted.len() - 1].to_owned())
            })?;
            let messages = language.to_json(self.english(), |_| true);
            bundle.add(File { name: manifest_name(language), bytes: manifest.into() });
            bundle.add(File { name: messages_name(language), bytes: messages.into() });
        }
        Ok(())
    }

    /// Each page holds the groups of messages that its first screens need.
    pub fn indexes(&self, bundle: &Bundle, first_groups: &BTreeSet<String>) -> Result<Vec<Index>> {
        let source = frontend::text("index.html")?;
        let index = |language: &Language| {
            let mut used = BTreeSet::from(["language_name".to_owned()]);
            let mut text = |id: &str| {
                used.insert(id.to_owned());
                self.html(language, id)
            };
            let is_first = |group: &Group| first_groups.contains(&group.key);
            let html = template::fill(&source, |kind, name| match (kind, name) {
                ("asset", _) => bundle.path_of(name),
                ("file", _) => Ok(frontend::text(name)?.trim_end().to_owned()),
                ("text", _) => text(name),
                ("language", "tag") => Ok(language.tag.clone()),
                ("language", "manifest") => bundle.path_of(&manifest_name(language)),
                ("language", "all_messages") => bundle.path_of(&messages_name(language)),
                // Escaped, so that no message can end the element.
                ("language", "first_messages") => {
                    Ok(language.to_json(self.english(), is_first).replace('<', "\\u003c"))
                }
                ("language", "options") => self.options(bundle, language),
                // These differ from request to request.
                ("server", _) => Ok(format!("{{{{server:{name}}}}}")),
                _ => bail!("index.html has the unknown placeholder `{kind}:{name}`"),
            })?;
            let (preview_title, invite_preview_title) = (text("app_name")?, text("html_invite_title")?);
            // The compiler finds the other unused messages.
            for message in self.english().messages().filter(|message| message.is_for_html()) {
                ensure!(used.contains(&message.id), "index.html does not use the message `{}`", message.id);
            }
            let (language, html) = (language.tag.clone(), bundle::without_asides(&html));
            Ok(Index { language, html, preview_title, invite_preview_title })
        };
        self.all.iter().map(index).collect()
    }

    /// The items of the page's list of languages.
    fn options(&self, bundle: &Bundle, own: &Language) -> Result<String> {
        let option = |language: &Language| {
            let (tag, file) = (&language.tag, bundle.path_of(&messages_name(language))?);
            let (name, direction) =
                (self.html(language, "language_name")?, self.text(language, "language_direction")?);
            ensure!(
                ["ltr", "rtl"].contains(&&*direction),
                "{tag}.ftl: language_direction must be ltr or rtl"
            );
            let selected = if *tag == own.tag { " selected" } else { "" };
            Ok(format!(
                r#"<option lang="{tag}" data-direction="{direction}" value="{file}"{selected}>{name}</option>"#
            ))
        };
        self.all.iter().map(option).collect()
    }

    /// In English, if the language lacks it.
    fn text(&self, language: &Language, id: &str) -> Result<String> {
        language.plain_text(id).or_else(|_| self.english().plain_text(id))
    }

    /// A message, fit to stand in an element or an attribute.
    fn html(&self, language: &Language, id: &str) -> Result<String> {
        Ok(self.text(language, id)?.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;"))
    }
}

fn manifest_name(language: &Language) -> String {
    format!("app-{}.webmanifest", language.tag)
}

fn messages_name(language: &Language) -> String {
    format!("messages-{}.json", language.tag)
}
