//! The saves that the server was last known to have, newest first. Every tab lists this copy, online or not.

use tictactoe_shared::protocol::StoredSave;

use super::api;
use crate::{
    api::{ApiResult, tokens},
    platform::{json, storage::KNOWN_SAVES},
};

/// The current guest's.
pub fn all() -> Vec<StoredSave> {
    lines().iter().filter_map(|line| json::read(line)).collect()
}

/// Fetches one page of the list, and gives the next one's cursor. The first page starts the copy afresh.
pub async fn fetch_page(cursor: Option<&str>) -> ApiResult<Option<String>> {
    loop {
        let before = (tokens::current(), lines());
        let page = api::my_saves(cursor).await?;
        // If a change was delivered meanwhile, the page may be from before it.
        if let (Some(owner), known) = &before
            && before == (tokens::current(), lines())
        {
            let mut kept = if cursor.is_some() { known.clone() } else { Vec::new() };
            kept.retain(|line| !page.saves.iter().any(|stored| has_id(line, &stored.id)));
            kept.extend(page.saves.iter().map(json::write));
            KNOWN_SAVES.item(owner).set_lines(&kept);
            return Ok(page.next);
        }
    }
}

/// Records what the server now has under this id, if anything.
pub(super) fn update(owner: &str, id: &str, stored: Option<&StoredSave>) {
    let key = KNOWN_SAVES.item(owner);
    let mut lines = key.lines();
    let place = lines.iter().position(|line| has_id(line, id));
    if let Some(place) = place {
        lines.remove(place);
    }
    // A guest who has signed out meanwhile must leave nothing behind.
    if let Some(stored) =
        stored.filter(|_| tokens::is_current(owner) || tokens::earlier().iter().any(|token| token == owner))
    {
        lines.insert(place.unwrap_or_default(), json::write(stored));
    }
    key.set_lines(&lines);
}

fn lines() -> Vec<String> {
    tokens::current().map(|owner| KNOWN_SAVES.item(&owner).lines()).unwrap_or_default()
}

fn has_id(line: &str, id: &str) -> bool {
    json::parse(line)["id"] == id
}
