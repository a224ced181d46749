//! Rewrites the notations that JSON5 lacks: `#` comments, Python's constants and tuples, curly and multi-line
//! quotes, bare marks, and a variable in front.
//!
//! Everything stays on its line. What is not known here is left for the JSON5 parser to read or refuse.

use super::{
    drawing,
    symbol::{DOUBLE_QUOTES, SINGLE_QUOTES, Symbol, is_quote},
};

/// The JSON5 parser recurses with no limit of its own. A save needs a depth of three.
const MAX_DEPTH: usize = 32;
/// Where JSON5 ends a comment. The depth is right only if comments and strings end where the parser's do.
const LINE_ENDS: [char; 4] = ['\n', '\r', '\u{2028}', '\u{2029}'];

/// JSON5 text that is nested at most [`MAX_DEPTH`] deep.
#[derive(Default)]
pub(super) struct Rewritten {
    pub(super) text: String,
    /// If the text was cut off, why. Its last line then has the cause.
    pub(super) cut_off: Option<&'static str>,
    /// How many brackets are open.
    depth: usize,
    /// Whether anything but words and comments has been seen.
    has_value: bool,
    /// Outside an object, bare marks are left to be read as a drawing, in which spaces count.
    has_keys: bool,
}

pub(super) fn to_json5(mut text: &str) -> Rewritten {
    let mut json = Rewritten::default();
    while let Some(first) = text.chars().next() {
        match json.push_token(first, text) {
            Ok(length) => text = &text[length..],
            Err(cause) => return Rewritten { cut_off: Some(cause), ..json },
        }
    }
    json
}

impl Rewritten {
    /// Adds the token that `text` starts with, and gives its length.
    fn push_token(&mut self, first: char, text: &str) -> Result<usize, &'static str> {
        let length_until = |is_end: fn(char) -> bool| text.find(is_end).unwrap_or(text.len());
        if let Some(inside) = text.strip_prefix("/*") {
            let length = inside.find("*/").ok_or("a comment is never closed")? + "/**/".len();
            self.text += &text[..length];
            Ok(length)
        } else if first == '#' || text.starts_with("//") {
            let length = length_until(|next| LINE_ENDS.contains(&next));
            self.text.extend([if first == '#' { "//" } else { "" }, &text[..length]]);
            Ok(length)
        } else if is_quote(first) {
            let (content, length) = string(text, first).ok_or("a string is never closed")?;
            self.push_string(&text[..length], content);
            Ok(length)
        } else if is_in_word(first) {
            let length = length_until(|next| !is_in_word(next));
            self.push_word(&text[..length]);
            Ok(length)
        } else {
            self.push_punctuation(first);
            if self.depth > MAX_DEPTH { Err("brackets are nested too deeply") } else { Ok(first.len_utf8()) }
        }
    }

    /// `content` is the `literal` without its quotes.
    fn push_string(&mut self, literal: &str, content: &str) {
        self.has_value = true;
        let has_plain_quotes = literal.starts_with(['"', '\'']) && literal.len() == content.len() + 2;
        if has_plain_quotes && !content.contains('\n') {
            return self.text.push_str(literal);
        }
        self.text.push('"');
        let mut characters = content.chars();
        while let Some(character) = characters.next() {
            match character {
                '\\' => self.text.extend(['\\', characters.next().unwrap_or('\\')]),
                '"' => self.text.push_str("\\\""),
                // An escaped line break, and then a continuation, which keeps the count of lines.
                '\n' => self.text.push_str("\\n\\\n"),
                _ => self.text.push(character),
            }
        }
        self.text.push('"');
    }

    fn push_word(&mut self, word: &str) {
        match word {
            "None" | "nil" | "undefined" | "NULL" => self.text.push_str("null"),
            "True" => self.text.push_str("true"),
            "False" => self.text.push_str("false"),
            _ if self.has_keys && word.chars().all(Symbol::is_mark_or_blank) => self.push_string("", word),
            _ => self.text.push_str(word),
        }
    }

    fn push_punctuation(&mut self, character: char) {
        match character {
            '[' | '(' | '{' => (self.depth, self.has_value) = (self.depth + 1, true),
            ']' | ')' | '}' => self.depth = self.depth.saturating_sub(1),
            ':' => self.has_keys = true,
            // What came before is a variable, as in `const board = […]`.
            '=' if !self.has_value => {
                self.has_value = true;
                return self.text.retain(|kept| kept == '\n');
            }
            _ => {}
        }
        self.text.push(match character {
            '(' => '[',
            ')' => ']',
            ';' | ',' if self.depth == 0 => ' ',
            '\u{200B}' => ' ',
            _ => character,
        });
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || "$+".contains(character) || Symbol::is_mark_or_blank(character)
}

/// The content of the string that `text` starts with, and the string's length with its quotes.
fn string(text: &str, opening: char) -> Option<(&str, usize)> {
    if let Some(triple) = ["\"\"\"", "'''"].into_iter().find(|triple| text.starts_with(triple)) {
        let (content, after) = text[triple.len()..].split_once(triple)?;
        return Some((content, text.len() - after.len()));
    }
    let inside = &text[opening.len_utf8()..];
    let mut characters = inside.char_indices();
    loop {
        let (index, character) = characters.next()?;
        let (content, after) = (&inside[..index], &inside[index + character.len_utf8()..]);
        if character == '\\' {
            characters.next();
        } else if closes(opening, character, after) {
            // Only a board spans lines. Anything else has lost its closing quote.
            let is_whole = !content.contains('\n') || drawing::is_plausible(content);
            return is_whole.then_some((content, text.len() - after.len()));
        }
    }
}

fn closes(opening: char, character: char, after: &str) -> bool {
    if opening.is_ascii() {
        return character == opening;
    }
    // Curly quotes come in any pairing and serve as apostrophes too, so only what follows can tell.
    let family = if DOUBLE_QUOTES.contains(opening) { DOUBLE_QUOTES } else { SINGLE_QUOTES };
    family.contains(character)
        && after.trim_start_matches(' ').chars().next().is_none_or(|next| ",:;]})/#\n".contains(next))
}
