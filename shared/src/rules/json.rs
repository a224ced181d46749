//! Reads rules from JSON. Every field has a default, and an unknown one is refused by name.

use serde::{Deserialize, Deserializer, de};
use serde_json::{Map, Value};

use super::{Grid, Preset, Rules, RulesError};

impl Rules {
    /// Reads rules such as `{"width":4,"height":4}`.
    pub fn from_json(json: &Value) -> Result<Self, RulesError> {
        Self::read(json, Value::as_u64)
    }

    /// Reads rules as a person may have typed them in a file, where a preset's name will do.
    pub(crate) fn from_save(json: &Value) -> Result<Self, RulesError> {
        match json.as_str() {
            Some(name) => Preset::named(name)
                .map(Preset::rules)
                .ok_or(RulesError::UnknownPreset { known: Preset::ALL.map(Preset::id) }),
            None => Self::read(json, crate::json_text::whole_number),
        }
    }

    fn read(json: &Value, number: fn(&Value) -> Option<u64>) -> Result<Self, RulesError> {
        let fields = json.as_object().ok_or(RulesError::NotAnObject)?;
        match fields.get("kind").map_or(Some("grid"), Value::as_str) {
            Some("grid") => {
                refuse_unknown(fields, &["kind", "width", "height", "line", "misere"])?;
                let misere = fields.get("misere").map_or(Some(false), Value::as_bool);
                let misere = misere.ok_or(RulesError::MisereNotBoolean)?;
                let length = |field| length(field, fields.get(field).map(number));
                Grid::new(length("width")?, length("height")?, length("line")?, misere).map(Self::Grid)
            }
            Some("ultimate") => refuse_unknown(fields, &["kind"]).map(|()| Self::Ultimate),
            _ => Err(RulesError::UnknownKind),
        }
    }
}

fn refuse_unknown(fields: &Map<String, Value>, known: &'static [&'static str]) -> Result<(), RulesError> {
    match fields.keys().find(|field| !known.contains(&field.as_str())) {
        None => Ok(()),
        Some(field) => Err(RulesError::UnknownField { quoted: crate::json_text::quote(field), known }),
    }
}

/// `given` is `None` if the field is absent, and `Some(None)` if it is no whole number.
fn length(field: &'static str, given: Option<Option<u64>>) -> Result<usize, RulesError> {
    let Some(number) = given else { return Ok(Grid::MIN_SIDE) };
    let error = RulesError::NotANumber { field, least: Grid::MIN_SIDE, most: Grid::MAX_SIDE };
    number.and_then(|number| number.try_into().ok()).ok_or(error)
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(&Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
