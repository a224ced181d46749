//! Saves for the native tests.

use tictactoe_shared::{Name, Position, Rules, Save, Start, protocol::StoredSave};

use super::cache;
use crate::api::tokens;

pub fn save_named(name: &str) -> Save {
    let mut save = Save::new(Position::new(Rules::CLASSIC, Start::X_FIRST));
    save.name = Name::try_from(name.to_owned()).unwrap();
    save
}

/// As if the server had answered that the current guest has this save.
pub fn deliver(id: &str, name: &str) {
    let stored = StoredSave { id: id.to_owned(), updated_at: "2030".to_owned(), save: save_named(name) };
    cache::update(&tokens::current().unwrap(), id, Some(&stored));
}
