//! Placeholders of the form `{{kind:name}}`.

use anyhow::{Context, Result};

/// Replaces each placeholder with what `value_of` gives for its kind and name.
pub fn fill(template: &str, mut value_of: impl FnMut(&str, &str) -> Result<String>) -> Result<String> {
    let mut parts = template.split("{{");
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (placeholder, rest) = part.split_once("}}").context("a placeholder is not closed")?;
        let (kind, name) =
            placeholder.split_once(':').with_context(|| format!("`{placeholder}` has no kind"))?;
        filled += &value_of(kind, name)?;
        filled += rest;
    }
    Ok(filled)
}
