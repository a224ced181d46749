//! A tournament and each of its entrants as the JSON that the database keeps.
//!
//! A large one takes milliseconds to read or write, so callers choose the thread for that.

use anyhow::Context;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{
    id::Id,
    json,
    store::{Document, Result, Upgrade, damaged},
    tournament::model::{EntrantRecord, HostedTournament},
};

/// A tournament without its entrants, whose rows are in its format. `T` is a reference when it is written.
#[derive(Serialize, Deserialize)]
pub struct ListedTournament<T = HostedTournament> {
    format: usize,
    pub tournament: T,
    /// Of those who are on the standings.
    pub entrant_count: u32,
}

impl Document for ListedTournament {
    const FORMAT: usize = 5;
    const UPGRADES: &[Upgrade] = &[Upgrade { from: 3, apply: upgrade_format_3 }];

    fn format(&self) -> usize {
        self.format
    }
}

/// The entrants stay in the document until `backfill.rs` gives them rows.
fn upgrade_format_3(document: &mut Map<String, Value>) -> anyhow::Result<()> {
    let tournament =
        document.get_mut("tournament").and_then(Value::as_object_mut).context("it has no tournament")?;
    let tie_break =
        if tournament.get("stage") == Some(&json!("waiting")) { "mistake_rate" } else { "mistake_count" };
    add(
        tournament,
        json!({"entries_closed": false, "wait": null, "no_forfeits_before": 0, "tie_break": tie_break}),
    );
    add(object(tournament.get_mut("settings"))?, json!({"language": "en"}));
    let mut entrant_count = 0;
    for entrant in
        tournament.get_mut("entrants").and_then(Value::as_array_mut).context("it has no entrants")?
    {
        let entrant = object(Some(entrant))?;
        let entry =
            entrant.get("entry").and_then(Value::as_str).unwrap_or_default().replace("missed_game", "paused");
        let is_removed = entry == "removed";
        entrant_count += u32::from(!is_removed && entry != "withdrawn");
        let presence =
            entrant.get("presence").and_then(|presence| presence.get("here_until")).map(|_| "program");
        let added = json!({
            "entry": entry, "presence": presence, "is_banned": is_removed, "typed_name": null,
            "is_name_fixed": false, "has_stale_name": false,
        });
        add(entrant, added);
        add(object(entrant.get_mut("tally"))?, json!({"mistake_kinds": {}, "played": 0, "given_up": 0}));
    }
    add(document, json!({"entrant_count": entrant_count}));
    Ok(())
}

fn object(value: Option<&mut Value>) -> anyhow::Result<&mut Map<String, Value>> {
    value.and_then(Value::as_object_mut).context("a part of it is not an object")
}

fn add(object: &mut Map<String, Value>, fields: Value) {
    object.extend(fields.as_object().cloned().unwrap_or_default());
}

/// A tournament that is fetched, but not yet decoded.
pub struct StoredTournament {
    pub(super) id: Id,
    pub(super) document: String,
    /// In order of arrival.
    pub(super) entrants: Vec<String>,
}

impl StoredTournament {
    pub(super) fn has_rows(&self) -> bool {
        !self.entrants.is_empty()
    }

    pub fn decode(self) -> Result<HostedTournament> {
        let id = self.id.as_str();
        let entrants: serde_json::Result<_> =
            self.entrants.iter().map(|row| serde_json::from_str(row)).collect();
        let ListedTournament { tournament, entrant_count, .. } = decode(id, &self.document)?;
        tournament
            .with_entrants(entrants.map_err(|cause| damaged("tournament", id, cause))?)
            .filter(|whole| whole.listed_count() == entrant_count as usize)
            .ok_or_else(|| damaged("tournament", id, "one of its entrants is missing"))
    }
}

pub(super) fn encode(tournament: &HostedTournament) -> Result<String> {
    let (format, entrant_count) = (<ListedTournament>::FORMAT, tournament.listed_count() as u32);
    json::to_text(&ListedTournament { format, tournament, entrant_count })
        .map_err(|cause| damaged("tournament", tournament.id().as_str(), cause))
}

pub(super) fn encode_entrant(tournament: Id, entrant: &EntrantRecord) -> Result<String> {
    json::to_text(entrant).map_err(|cause| damaged("tournament", tournament.as_str(), cause))
}

pub(super) fn decode(id: &str, document: &str) -> Result<ListedTournament> {
    let read = <ListedTournament>::read(document).map_err(|cause| damaged("tournament", id, cause))?;
    if read.tournament.id().as_str() != id {
        return Err(damaged("tournament", id, "it has another tournament's id"));
    }
    Ok(read)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every value of `old` is in `new`, which may have more.
    fn assert_contains(new: &Value, old: &Value) {
        match old {
            Value::Object(fields) => {
                fields.iter().for_each(|(name, value)| assert_contains(&new[name], value))
            }
            Value::Array(items) => {
                items.iter().enumerate().for_each(|(index, item)| assert_contains(&new[index], item))
            }
            _ => assert_eq!(new, old),
        }
    }

    #[test]
    fn format_3_opens_whole() {
        let stored = include_str!("../../../../tests/fixtures/tournament-format-3.json");
        let mut expected = serde_json::from_str::<Value>(stored).unwrap()["tournament"].take();
        for entrant in expected["entrants"].as_array_mut().unwrap() {
            entrant["presence"] = json!("program");
        }
        let read = <ListedTournament>::read(stored).unwrap();
        let mut whole = json!(read.tournament);
        whole["entrants"] = json!(read.tournament.entrants());
        assert_contains(&whole, &expected);
        assert_eq!(read.entrant_count, 1);
    }
}
