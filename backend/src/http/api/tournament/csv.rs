//! CSV that a spreadsheet opens as it was meant, whatever the names in it.

use ::csv::{Terminator, WriterBuilder};

use crate::error::{Error, Result};

/// Without this at its start, Excel reads a file in the system's legacy encoding.
pub const BYTE_ORDER_MARK: &str = "\u{FEFF}";

const FORMULA_SIGNS: [char; 9] = ['=', '+', '-', '@', '#', '＝', '＋', '－', '＠'];
/// A text with a digit, and no words but the beginnings of these, may be read as a number, a time or a date.
const WORDS_IN_VALUES: [&str; 17] = [
    "a",
    "p",
    "e",
    "am",
    "pm",
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

pub fn to_csv(rows: impl IntoIterator<Item = Vec<String>>) -> Result<Vec<u8>> {
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| writer.write_record(row)).map_err(Error::internal)?;
    writer.into_inner().map_err(Error::internal)
}

/// Puts an apostrophe before what a spreadsheet would calculate or convert.
///
/// In many languages Excel splits a line at semicolons instead, so what follows one may begin a cell too.
pub fn escape_for_spreadsheet(typed: &str) -> String {
    let guard = |(place, part): (usize, &str)| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS);
        if is_formula || (place == 0 && looks_like_a_value(typed)) {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    };
    Vec::from_iter(typed.split(';').enumerate().map(guard)).join(";")
}

fn looks_like_a_value(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut words = text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty());
    let may_be_in_value = |word: &str| {
        WORDS_IN_VALUES.iter().any(|known| *known == word || word.len() >= 3 && known.starts_with(word))
    };
    ["true", "false"].contains(&text.as_str())
        || text.contains(char::is_numeric) && words.all(may_be_in_value)
}

#[test]
fn only_what_a_spreadsheet_would_change_is_guarded() {
    for name in [
        "=1+1", "+44", "-_-", "@ann", "＝A1", "007", "1/2", "1e5", "Jan 2", "3 pm", "TRUE", "50%", "#N/A",
        "7 A",
    ] {
        assert_eq!(escape_for_spreadsheet(name), format!("'{name}"));
    }
    for name in ["Ann", "May", "R2D2", "7B Ann", "Ann-Marie", "李", "a;b", "O'Neil, \"Jo\""] {
        assert_eq!(escape_for_spreadsheet(name), name);
    }
    assert_eq!(escape_for_spreadsheet("a; =1;@b"), "a;' =1;'@b");
}
