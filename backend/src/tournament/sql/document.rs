//! A hosted tournament as the JSON that the database keeps.
//!
//! A large one takes milliseconds to read or write, so callers choose the thread for that.

use anyhow::Context;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{
    id::Id,
    json,
    store::{Document, Result, Upgrade, damaged},
    tournament::model::HostedTournament,
};

/// `T` is a reference when the document is written.
#[derive(Serialize, Deserialize)]
struct TournamentDocument<T = HostedTournament> {
    format: usize,
    tournament: T,
}

impl Document for TournamentDocument {
    const FORMAT: usize = 4;
    const UPGRADES: &[Upgrade] = &[Upgrade { from: 3, apply: upgrade_format_3 }];

    fn format(&self) -> usize {
        self.format
    }
}

/// An entrant's presence had its end in it.
fn upgrade_format_3(document: &mut Map<String, Value>) -> anyhow::Result<()> {
    let entrants = document.get_mut("tournament").and_then(|tournament| tournament.get_mut("entrants"));
    for entrant in entrants.and_then(Value::as_array_mut).context("it has no entrants")? {
        let entrant = entrant.as_object_mut().context("an entrant is not an object")?;
        let is_present =
            entrant.remove("presence").is_some_and(|presence| presence.get("here_until").is_some());
        entrant.insert("is_present".to_owned(), is_present.into());
    }
    Ok(())
}

/// A tournament that is fetched, but not yet decoded.
pub struct StoredTournament {
    pub(super) id: Id,
    pub(super) document: String,
}

impl StoredTournament {
    pub fn decode(self) -> Result<HostedTournament> {
        decode(self.id.as_str(), &self.document)
    }
}

pub(super) fn encode(tournament: &HostedTournament) -> Result<String> {
    json::to_text(&TournamentDocument { format: <TournamentDocument>::FORMAT, tournament })
        .map_err(|cause| damaged("tournament", tournament.id().as_str(), cause))
}

pub(super) fn decode(id: &str, document: &str) -> Result<HostedTournament> {
    let read = <TournamentDocument>::read(document).map_err(|cause| damaged("tournament", id, cause))?;
    if read.tournament.id().as_str() != id {
        return Err(damaged("tournament", id, "it has another tournament's id"));
    }
    Ok(read.tournament)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn format_3_opens_whole() {
        let stored = include_str!("../../../../tests/fixtures/tournament-format-3.json");
        let mut expected: Value = serde_json::from_str(stored).unwrap();
        for entrant in expected["tournament"]["entrants"].as_array_mut().unwrap() {
            entrant.as_object_mut().unwrap().remove("presence");
            entrant["is_present"] = json!(true);
        }
        assert_eq!(json!(<TournamentDocument>::read(stored).unwrap().tournament), expected["tournament"]);
    }
}
