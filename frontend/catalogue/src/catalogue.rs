//! Every language, and the files of the page that depend on one.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use crate::{Language, template};

/// The languages of `frontend/locales`.
pub struct Catalogue {
    frontend: PathBuf,
    english: Language,
    translations: Vec<Language>,
}

/// The forms of `index.html`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PageKind {
    /// Shows the menu before the wasm has arrived.
    Home,
    /// Has a link preview of its own, and preloads the part with the online game.
    Invite,
    /// For every other address.
    Other,
}

impl Catalogue {
    /// `frontend` is the folder of that name.
    pub fn read(frontend: &Path) -> Result<Self> {
        let locales = frontend.join("locales");
        let (english, translations) =
            (Language::read_english(&locales)?, Language::read_translations(&locales)?);
        Ok(Self { frontend: frontend.to_owned(), english, translations })
    }

    /// English first.
    pub fn languages(&self) -> impl Iterator<Item = &Language> {
        [&self.english].into_iter().chain(&self.translations)
    }

    /// What is wrong with any translation.
    pub fn problems(&self) -> Vec<String> {
        self.translations.iter().flat_map(|language| language.problems(&self.english)).collect()
    }

    /// The name and text of each language's messages and web app manifest.
    pub fn assets(&self) -> Result<Vec<(String, String)>> {
        let mut assets = Vec::new();
        for language in self.languages() {
            let manifest = template::fill(&self.source("assets/app.webmanifest")?, |_, id| {
                let quoted = Value::from(self.text(language, id)?).to_string();
                Ok(quoted[1..quoted.len() - 1].to_owned())
            })?;
            assets.push((manifest_name(language), manifest));
            assets.push((messages_name(language), language.to_json(&self.english)));
        }
        Ok(assets)
    }

    /// `index.html`, with only its `{{server:…}}` placeholders left. `path_of` says where an asset is served.
    pub fn page(
        &self,
        language: &Language,
        kind: PageKind,
        path_of: &dyn Fn(&str) -> Result<String>,
    ) -> Result<String> {
        let mut used = BTreeSet::from(["language_name", "html_invite_title"].map(str::to_owned));
        let html = template::fill(&self.source("index.html")?, |group, name| match (group, name, kind) {
            ("asset", ..) => path_of(name),
            ("file", ..) => Ok(self.source(name)?.trim_end().to_owned()),
            ("text", ..) => {
                used.insert(name.to_owned());
                self.html(language, name)
            }
            ("language", "tag", _) => Ok(language.tag.clone()),
            ("language", "manifest", _) => path_of(&manifest_name(language)),
            ("language", "messages", _) => path_of(&messages_name(language)),
            ("language", "options", _) => self.options(language, path_of),
            ("page", "preview_title", PageKind::Invite) => self.html(language, "html_invite_title"),
            ("page", "preview_title", _) => self.html(language, "app_name"),
            ("page", "preload", PageKind::Invite) => Ok(format!(
                r#"<link rel="preload" href="{}" as="fetch" crossorigin>"#,
                path_of("split_online.wasm")?
            )),
            ("page", "preload", _) | ("page", "hidden_unless_home", PageKind::Home) => Ok(String::new()),
            ("page", "hidden_unless_home", _) => Ok("hidden".to_owned()),
            ("server", ..) => Ok(format!("{{{{server:{name}}}}}")),
            _ => bail!("index.html has the unknown placeholder `{group}:{name}`"),
        })?;
        // The compiler finds the other unused messages.
        for message in self.english.messages.iter().filter(|message| message.is_for_html()) {
            ensure!(used.contains(&message.id), "index.html does not use the message `{}`", message.id);
        }
        Ok(html)
    }

    /// The items of the page's list of languages.
    fn options(&self, selected: &Language, path_of: &dyn Fn(&str) -> Result<String>) -> Result<String> {
        let option = |language: &Language| {
            let (tag, file) = (&language.tag, path_of(&messages_name(language))?);
            let (name, direction) =
                (self.html(language, "language_name")?, self.text(language, "language_direction")?);
            ensure!(
                ["ltr", "rtl"].contains(&&*direction),
                "{tag}.ftl: language_direction must be ltr or rtl"
            );
            let selected = if *tag == selected.tag { " selected" } else { "" };
            Ok(format!(
                r#"<option lang="{tag}" data-direction="{direction}" value="{file}"{selected}>{name}</option>"#
            ))
        };
        self.languages().map(option).collect()
    }

    /// In English, if the language lacks it.
    fn text(&self, language: &Language, id: &str) -> Result<String> {
        language.plain_text(id).or_else(|_| self.english.plain_text(id))
    }

    /// A message, escaped for an element or an attribute.
    fn html(&self, language: &Language, id: &str) -> Result<String> {
        Ok(self.text(language, id)?.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;"))
    }

    fn source(&self, path: &str) -> Result<String> {
        fs::read_to_string(self.frontend.join(path)).with_context(|| format!("cannot read frontend/{path}"))
    }
}

fn manifest_name(language: &Language) -> String {
    format!("app-{}.webmanifest", language.tag)
}

fn messages_name(language: &Language) -> String {
    format!("messages-{}.json", language.tag)
}
