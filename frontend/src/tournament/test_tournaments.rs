//! Snapshots of tournaments for the native tests.

use serde_json::{Value, json};
use tictactoe_shared::{Rules, protocol::tournament::Tournament};

/// A finished arena, whose entrants have these ranks and points.
pub fn tournament(standings: &[(u32, u32)]) -> Tournament {
    let entrant = |(number, (rank, points)): (usize, &(u32, u32))| {
        json!({
            "number": number, "name": "Ann", "rank": rank, "points": points,
            "wins": 0, "draws": 0, "losses": 0, "state": "free", "paused": false,
        })
    };
    let entrants = Value::from_iter(standings.iter().enumerate().map(entrant));
    let fields = json!({
        "id": "T", "url": "", "version": 1, "status": "finished", "format": "arena", "rules": Rules::CLASSIC,
        "clock": {"kind": "none"}, "names": "typed", "fair_start": false, "games_played": 0,
        "you": {"host": false, "removed": false}, "entrants": entrants,
    });
    serde_json::from_value(fields).unwrap()
}
