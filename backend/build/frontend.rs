//! Reads the page's source files.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use anyhow::{Context, Result, anyhow, ensure};
use fluent_syntax::{
    ast::{Entry, PatternElement},
    parser,
};

use crate::bundle::File;

/// Marks the messages that only `index.html` shows. The compiler finds the other unused ones.
const HTML_PREFIX: &str = "html_";

fn read(path: &str) -> Result<Vec<u8>> {
    fs::read(format!("../frontend/{path}")).with_context(|| format!("cannot read frontend/{path}"))
}

pub fn text(path: &str) -> Result<String> {
    Ok(String::from_utf8(read(path)?)?)
}

pub fn asset(name: &str) -> Result<File> {
    Ok(File { name: name.to_owned(), bytes: read(&format!("assets/{name}"))? })
}

/// The stylesheets that `page.css` imports, as one file.
pub fn stylesheet() -> Result<File> {
    let list = text("style/page.css")?;
    let imports = list.lines().filter_map(|line| line.strip_prefix("@import \"")?.strip_suffix("\";"));
    let sheets = imports.map(|name| read(&format!("style/{name}"))).collect::<Result<Vec<_>>>()?;
    Ok(File { name: "page.css".to_owned(), bytes: sheets.concat() })
}

/// The catalogue's messages that are plain text.
pub struct Catalogue {
    messages: BTreeMap<String, String>,
    used: BTreeSet<String>,
}

impl Catalogue {
    pub fn read() -> Result<Self> {
        let resource =
            parser::parse(text("locales/en.ftl")?).map_err(|(_, errors)| anyhow!("en.ftl: {errors:?}"))?;
        let plain = |entry| {
            let Entry::Message(message) = entry else { return None };
            let texts = message.value?.elements.into_iter().map(|element| match element {
                PatternElement::TextElement { value } => Some(value),
                PatternElement::Placeable { .. } => None,
            });
            Some((message.id.name, texts.collect::<Option<String>>()?))
        };
        Ok(Self { messages: resource.body.into_iter().filter_map(plain).collect(), used: BTreeSet::new() })
    }

    /// A message, fit to stand in an element or an attribute.
    pub fn html(&mut self, id: &str) -> Result<String> {
        self.used.insert(id.to_owned());
        let text = self.messages.get(id).with_context(|| format!("en.ftl has no plain message `{id}`"))?;
        Ok(text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;"))
    }

    pub fn refuse_unused(&self) -> Result<()> {
        for id in self.messages.keys().filter(|id| id.starts_with(HTML_PREFIX)) {
            ensure!(self.used.contains(id), "index.html does not use the message `{id}`");
        }
        Ok(())
    }
}
