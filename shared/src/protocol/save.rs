use serde::{Deserialize, Serialize};

use crate::Save;

/// The most saves that the server keeps for one guest.
pub const SAVES_PER_GUEST: u32 = 500;

/// A save that the server keeps for a guest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct StoredSave {
    /// Names the save in `/saves/{id}`.
    pub id: String,
    /// When it was stored or last replaced, in RFC 3339.
    #[cfg_attr(feature = "openapi", schema(format = DateTime))]
    pub updated_at: String,
    /// The save itself, whose fields stand beside the two above.
    #[serde(flatten)]
    pub save: Save,
}

/// One page of the caller's saves, newest first.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SaveList {
    /// The saves.
    #[serde(deserialize_with = "super::read::readable_items")]
    pub saves: Vec<StoredSave>,
    /// The `cursor` of the next page, if there is one.
    pub next: Option<String>,
}
