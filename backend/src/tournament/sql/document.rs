//! A hosted tournament as the JSON that the database keeps.
//!
//! A large one takes milliseconds to read or write, so callers choose the thread for that.

use serde::{Deserialize, Serialize};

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
    const FORMAT: usize = 3;
    const UPGRADES: &[Upgrade] = &[];

    fn format(&self) -> usize {
        self.format
    }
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
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn format_3_opens_whole() {
        let stored = include_str!("../../../../tests/fixtures/tournament-format-3.json");
        let read = <TournamentDocument>::read(stored).unwrap();
        assert_eq!(json!(read), serde_json::from_str::<Value>(stored).unwrap());
    }
}
