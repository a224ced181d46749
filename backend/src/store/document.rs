//! Reads the JSON documents that this release or any earlier one has stored.
//!
//! An old document is upgraded each time it is read, and is stored in the current format when it next changes.

use anyhow::{Context, ensure};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// Turns the fields of a document in one released format into those of the next.
pub struct Upgrade {
    pub from: usize,
    pub apply: fn(&mut Map<String, Value>) -> anyhow::Result<()>,
}

/// A JSON object whose `format` field counts from 1.
pub trait Document: DeserializeOwned {
    /// The format that this release writes.
    const FORMAT: usize;
    /// A step for each earlier format that was released, oldest first. A released step never changes.
    const UPGRADES: &[Upgrade];

    fn format(&self) -> usize;

    fn read(text: &str) -> anyhow::Result<Self> {
        match serde_json::from_str::<Self>(text) {
            // Nearly every document is current, and is read without building a tree.
            Ok(document) if document.format() == Self::FORMAT => Ok(document),
            _ => Ok(serde_json::from_value(upgrade(text, Self::FORMAT, Self::UPGRADES)?)?),
        }
    }
}

fn upgrade(text: &str, current: usize, steps: &[Upgrade]) -> anyhow::Result<Value> {
    let mut fields: Map<String, Value> = serde_json::from_str(text)?;
    let format = fields.get("format").and_then(Value::as_u64).and_then(|format| usize::try_from(format).ok());
    let format = format.filter(|&format| format > 0).context("it has no format")?;
    ensure!(format <= current, "its format is {format}, and this version reads up to {current}");
    ensure!(
        format == current || steps.iter().any(|step| step.from == format),
        "its format is {format}, which only an unreleased version wrote"
    );
    for step in steps.iter().filter(|step| step.from >= format) {
        (step.apply)(&mut fields)?;
    }
    fields.insert("format".to_owned(), current.into());
    Ok(fields.into())
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    /// Format 1 had `minutes`, format 2 had `seconds`, format 3 was never released, and format 4 counts twice.
    #[derive(Debug, PartialEq, Deserialize)]
    struct Timer {
        format: usize,
        seconds: u64,
    }

    impl Document for Timer {
        const FORMAT: usize = 4;
        const UPGRADES: &[Upgrade] =
            &[Upgrade { from: 1, apply: minutes_to_seconds }, Upgrade { from: 2, apply: double_seconds }];

        fn format(&self) -> usize {
            self.format
        }
    }

    fn minutes_to_seconds(fields: &mut Map<String, Value>) -> anyhow::Result<()> {
        let minutes = fields.remove("minutes").and_then(|minutes| minutes.as_u64());
        fields.insert("seconds".to_owned(), (minutes.context("it has no minutes")? * 60).into());
        Ok(())
    }

    fn double_seconds(fields: &mut Map<String, Value>) -> anyhow::Result<()> {
        fields["seconds"] = fields["seconds"].as_u64().map(|seconds| seconds * 2).into();
        Ok(())
    }

    #[test]
    fn a_document_goes_through_the_steps_after_its_format_in_order() {
        for text in [
            r#"{"format": 1, "minutes": 1}"#,
            r#"{"format": 2, "seconds": 60}"#,
            r#"{"format": 4, "seconds": 120}"#,
        ] {
            assert_eq!(Timer::read(text).unwrap(), Timer { format: 4, seconds: 120 }, "{text}");
        }
    }

    #[test]
    fn a_newer_unreleased_or_broken_document_is_refused_with_the_cause() {
        for (text, cause) in [
            (r#"{"format": 5, "seconds": 1}"#, "reads up to 4"),
            (r#"{"format": 3, "seconds": 1}"#, "unreleased"),
            (r#"{"format": 0, "seconds": 1}"#, "no format"),
            (r#"{"seconds": 1}"#, "no format"),
            (r#"{"format": 1}"#, "no minutes"),
            (r#"{"format": 4}"#, "missing field `seconds`"),
            ("7", "expected a map"),
        ] {
            let error = Timer::read(text).unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
}
