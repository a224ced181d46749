use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Player;

/// What a save is called until it is named.
pub const UNNAMED_SAVE: &str = "Saved game";

/// What a player or a save is called: 1 to 40 characters of any script, on one line.
///
/// A name holds no control characters, so it is safe to print in a terminal or a log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

/// Why a text cannot be a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// It has this many characters, which is too many.
    #[error("a name has at most {max} characters, and this one has {0}", max = Name::MAX_CHARACTERS)]
    TooLong(usize),
    /// It holds a line break, a control character or a direction override.
    #[error("a name cannot hold line breaks or control characters, and this one has U+{:04X}", u32::from(*.0))]
    Control(char),
    /// Nothing of it would show.
    #[error("a name cannot be blank")]
    Blank,
}

impl Name {
    /// The longest name, in Unicode code points.
    pub const MAX_CHARACTERS: usize = 40;

    /// Reads a name as typed, trimmed. A blank one is `None`, which stands for the default.
    pub fn parse(typed: &str) -> Result<Option<Self>, NameError> {
        let text = typed.trim();
        let length = text.chars().count();
        if let Some(control) = text.chars().find(|&character| is_unsafe_to_show(character)) {
            Err(NameError::Control(control))
        } else if text.chars().all(is_invisible) {
            Ok(None)
        } else if length > Self::MAX_CHARACTERS {
            Err(NameError::TooLong(length))
        } else {
            Ok(Some(Self(text.to_owned())))
        }
    }

    /// `Player 1` or `Player 2`.
    pub fn of_player(player: Player) -> Self {
        Self(format!("Player {player}"))
    }

    pub(crate) fn of_computer() -> Self {
        Self("Computer".to_owned())
    }

    pub(crate) fn of_save() -> Self {
        Self(UNNAMED_SAVE.to_owned())
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// With `new` wherever `old` stands, unless that is inside a word. `None` if it would be too long.
    pub(crate) fn replacing(&self, old: &Self, new: &Self) -> Option<Self> {
        let (text, mut replaced, mut copied) = (self.as_str(), String::new(), 0);
        // Only ASCII counts, since some scripts have no spaces between words.
        let is_letter = |next: char| next.is_ascii_alphabetic();
        for (start, _) in text.char_indices() {
            let end = start + old.0.len();
            let is_old = |found: &&str| start >= copied && found.to_lowercase() == old.0.to_lowercase();
            let Some(found) = text.get(start..end).filter(is_old) else { continue };
            let continues_word = found.starts_with(is_letter) && text[..start].ends_with(is_letter)
                || found.ends_with(is_letter) && text[end..].trim_start_matches('s').starts_with(is_letter);
            if !continues_word {
                replaced.extend([&text[copied..start], new.as_str()]);
                copied = end;
            }
        }
        Self::try_from(replaced + &text[copied..]).ok()
    }
}

/// Controls, line and paragraph separators, and the overrides that reverse the text after them.
pub fn is_unsafe_to_show(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Spaces, joiners, fillers and selectors: fine inside a name, but no name by themselves.
fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{180E}'
                | '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{2064}' | '\u{2800}' | '\u{3164}'
                | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}' | '\u{E0000}'..='\u{E01EF}'
        )
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text)?.ok_or(NameError::Blank)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(typed: &str) -> Result<Option<String>, NameError> {
        Name::parse(typed).map(|name| name.map(|name| name.0))
    }

    #[test]
    fn any_script_is_kept_as_typed() {
        for name in ["🦀", "👩‍👩‍👧", "<b>Ann</b>", "مريم", "李", &"😀".repeat(40)] {
            assert_eq!(parse(&format!(" {name}\n")), Ok(Some(name.to_owned())));
        }
    }

    #[test]
    fn what_shows_nothing_is_blank() {
        for blank in ["", " \t", "\u{200B}\u{200D}", "\u{3164} \u{2800}"] {
            assert_eq!(parse(blank), Ok(None));
        }
    }

    #[test]
    fn long_names_and_controls_are_refused() {
        assert_eq!(parse(&"é".repeat(41)), Err(NameError::TooLong(41)));
        for control in ['\n', '\0', '\u{1B}', '\u{202E}', '\u{2067}'] {
            assert_eq!(parse(&format!("a{control}b")), Err(NameError::Control(control)));
        }
    }
}
