use tictactoe_shared::{Name, NameError};

use crate::browser::storage;

/// The name that this browser's player has typed, if any.
pub fn my_name() -> Result<Option<Name>, NameError> {
    Name::parse(&storage::NAME.get().unwrap_or_default())
}
