//! The versions of the database's schema, which both databases share.

use anyhow::ensure;

/// The versions that have been released, and the current one. An empty database has version 0.
const VERSIONS: [i32; 3] = [1, 4, 8];
pub const CURRENT_VERSION: i32 = VERSIONS[VERSIONS.len() - 1];

/// For each of the versions, the SQL that leads to it from the one before. A released migration never changes.
pub type Migrations = [&'static str; VERSIONS.len()];

#[derive(Clone, Copy, PartialEq)]
pub enum OpenMode {
    /// Creates the schema, or brings it up to date.
    Migrate,
    /// Creates and upgrades nothing, since an older server may be using the database.
    RequireCurrent,
}

/// Refuses a version that no migration leads on from.
pub fn require_known(found: i32) -> anyhow::Result<()> {
    ensure!(
        found <= CURRENT_VERSION,
        "it is from a newer version of tictactoe (schema {found}; this one knows up to {CURRENT_VERSION})"
    );
    ensure!(
        found == 0 || VERSIONS.contains(&found),
        "it is from an unreleased version of tictactoe (schema {found}), and cannot be upgraded"
    );
    Ok(())
}

pub fn require_current(found: i32) -> anyhow::Result<()> {
    ensure!(found > 0, "tictactoe has not served it yet");
    ensure!(
        found == CURRENT_VERSION,
        "it is from an earlier version; serve it with this one first, to upgrade it"
    );
    Ok(())
}

/// The migrations that a database of version `found` still needs, each with the version that it leads to.
pub fn pending(migrations: Migrations, found: i32) -> impl Iterator<Item = (i32, &'static str)> {
    VERSIONS.into_iter().zip(migrations).filter(move |&(version, _)| version > found)
}
