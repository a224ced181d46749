use serde::{Deserialize, Serialize};

use crate::Rules;

/// Who is waiting for a quick match and could be joined now, apart from the caller.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct QuickMatchQueue {
    /// The rules that someone waits to play by, the longest wait first. It lists at most 20.
    #[serde(deserialize_with = "super::read::readable_items")]
    pub waiting: Vec<Rules>,
}
