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
    const UPGRADES: &[Upgrade] = &[add_fair_start, allow_forgotten_entrants];

    fn format(&self) -> usize {
        self.format
    }
}

fn add_fair_start(document: &mut Map<String, Value>) -> anyhow::Result<()> {
    let settings = document.get_mut("tournament").and_then(|tournament| tournament.get_mut("settings"));
    let settings = settings.and_then(Value::as_object_mut).context("it has no settings")?;
    settings.insert("fair_start".to_owned(), false.into());
    Ok(())
}

/// No earlier document has one. The new format lets an older node say why it cannot read a newer one.
fn allow_forgotten_entrants(_: &mut Map<String, Value>) -> anyhow::Result<()> {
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
    use super::*;

    /// Format 1 is in the databases that `tests/binary/formats.rs` opens.
    #[test]
    fn formats_2_and_3_open_whole() {
        for stored in [
            include_str!("../../../../tests/fixtures/tournament-format-2.json"),
            include_str!("../../../../tests/fixtures/tournament-format-3.json"),
        ] {
            let read = <TournamentDocument>::read(stored).unwrap().tournament;
            assert_eq!(serde_json::json!(read), serde_json::from_str::<Value>(stored).unwrap()["tournament"]);
        }
    }
}
