//! Why rules were refused.
#![allow(missing_docs, reason = "each variant's message says what it means")]

/// Why some rules describe no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("`rules` must be an object")]
    NotAnObject,
    #[error("`rules` must be an object, or one of {}", known.join(", "))]
    UnknownPreset { known: [&'static str; 5] },
    #[error("`kind` must be \"grid\" or \"ultimate\"")]
    UnknownKind,
    #[error("`rules` has an unknown field {quoted}; this kind takes {}", known.join(", "))]
    UnknownField { quoted: String, known: &'static [&'static str] },
    #[error("`misere` must be true or false")]
    MisereNotBoolean,
    #[error("`{field}` must be a whole number from {least} to {most}")]
    NotANumber { field: &'static str, least: usize, most: usize },
    #[error("`{field}` must be from {least} to {most}, not {value}")]
    OutOfRange { field: &'static str, least: usize, most: usize, value: usize },
}
