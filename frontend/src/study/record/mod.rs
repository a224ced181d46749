//! Reads what people paste or open: a list of moves, a Gomocup `.psq` record, or a link to a study.

mod moves;
mod outcome;
mod psq;

use tictactoe_shared::{Rules, typed::to_ascii};

pub use self::outcome::{Alteration, Record, RecordError};
use super::lines::Study;

pub const MAX_RECORD_BYTES: usize = 64 * 1024;

/// `rules` are those of the board at hand, for moves that fit on it.
pub fn read_record(text: &str, rules: Rules) -> Result<Record, RecordError> {
    if text.len() > MAX_RECORD_BYTES {
        return Err(RecordError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}').trim();
    if let Some((_, fragment)) = text.split_once("/analyse#") {
        let study = Study::from_fragment(fragment).map_err(RecordError::Link)?;
        return Ok(Record { study, alterations: Vec::new() });
    }
    let text: String = text.chars().map(|typed| to_ascii(typed).to_ascii_lowercase()).collect();
    if text.starts_with(psq::HEADING) {
        return psq::read(&text);
    }
    if text.contains("://") {
        return Err(RecordError::OtherLink);
    }
    Ok(Record { study: moves::read(&text, rules)?, alterations: Vec::new() })
}
