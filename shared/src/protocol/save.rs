use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Value;

use crate::Save;

/// A save that the server keeps for a guest.
#[derive(Clone, Debug, PartialEq, Serialize)]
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

// Deriving this for a flattened field would add a second JSON tree type to the page's wasm.
impl<'de> Deserialize<'de> for StoredSave {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = Value::deserialize(deserializer)?;
        let text =
            |field| json[field].as_str().map(str::to_owned).ok_or_else(|| de::Error::missing_field(field));
        Ok(Self {
            id: text("id")?,
            updated_at: text("updated_at")?,
            save: Save::from_strict_json(&json).map_err(de::Error::custom)?,
        })
    }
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
