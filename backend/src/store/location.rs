//! Where the database is.

use std::{ffi::OsString, path::PathBuf};

use anyhow::{Context, bail};

const USAGE: &str = "--database takes the path of a SQLite file, or a postgres:// URL";

#[derive(Clone, PartialEq)]
pub enum Location {
    File(PathBuf),
    Postgres(String),
}

impl Location {
    /// Reads the value of `--database`. Without one, it is a file in the user's data folder.
    pub fn new(given: Option<&OsString>) -> anyhow::Result<Self> {
        let Some(given) = given else {
            let folder = dirs::data_local_dir().context("found no data folder; pass --database")?;
            return Ok(Self::File(folder.join("tictactoe").join("tictactoe.db")));
        };
        let text = given.to_string_lossy();
        match text.split_once("://") {
            None if text.is_empty() => bail!(USAGE),
            // Whoever types one of these does not mean a new, empty file by that name.
            None if [
                "postgres:",
                "postgresql:",
                "host=",
                "dbname=",
                "user=",
                "sqlite:",
                "file:",
                ":memory:",
            ]
            .iter()
            .any(|start| text.starts_with(start)) =>
            {
                bail!(USAGE)
            }
            None => Ok(Self::File(given.into())),
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(text.into_owned())),
            Some(_) => bail!(USAGE),
        }
    }
}
