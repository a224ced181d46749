use tictactoe_shared::{Name, NameError};

use crate::browser::{self, storage};

/// The name that this browser's player has typed, if any, and if the server takes one.
pub fn my_name() -> Result<Option<Name>, NameError> {
    if !browser::takes_typed_names() {
        return Ok(None);
    }
    Name::parse(&storage::NAME.get().unwrap_or_default())
}
