//! Rewrites the notations of JavaScript, Python and word processors as JSON.
//!
//! It judges nothing. What it does not know stays on its line, for the JSON parser to refuse.

use super::{
    drawing,
    symbol::{DOUBLE_QUOTES, SINGLE_QUOTES, Symbol, is_quote},
};

pub(super) fn to_json_text(text: &str) -> String {
    let mut json = Rewriter::default();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let taken = if ["//", "/*", "#"].iter().any(|opening| rest.starts_with(opening)) {
            let Some(comment) = comment(rest) else { return json.text + rest };
            json.keep_lines_of(comment);
            comment.len()
        } else if is_quote(first) {
            let Some((content, length)) = string(rest, first) else { return json.text + rest };
            json.push_string(content);
            length
        } else if is_in_word(first) {
            let (word, after) = rest.split_at(rest.find(|next| !is_in_word(next)).unwrap_or(rest.len()));
            json.push_word(word, after.trim_start().starts_with(':'));
            word.len()
        } else {
            json.push_punctuation(first);
            first.len_utf8()
        };
        rest = &rest[taken..];
    }
    json.text
}

#[derive(Default)]
struct Rewriter {
    text: String,
    /// How many brackets are open.
    depth: usize,
    /// Whether anything but words and comments has been met.
    has_value: bool,
    /// Outside an object, bare marks are left to be read as a drawing, in which spaces count.
    has_keys: bool,
    /// Where the last comma is, while no value has followed it.
    open_comma: Option<usize>,
}

impl Rewriter {
    const fn begin_value(&mut self) {
        self.has_value = true;
        self.open_comma = None;
    }

    fn keep_lines_of(&mut self, dropped: &str) {
        self.text.push(' ');
        self.text.extend(dropped.matches('\n'));
    }

    fn push_string(&mut self, content: &str) {
        self.begin_value();
        self.text.push('"');
        let mut characters = content.chars();
        while let Some(character) = characters.next() {
            match character {
                '\\' => match characters.next() {
                    Some('\'') => self.text.push('\''),
                    Some('x') => self.text.push_str("\\u00"),
                    escaped => self.text.extend(Some('\\').into_iter().chain(escaped)),
                },
                '"' => self.text.push_str("\\\""),
                '\n' => self.text.push_str("\\n"),
                '\t' => self.text.push_str("\\t"),
                _ => self.text.push(character),
            }
        }
        self.text.push('"');
        self.text.extend(content.matches('\n'));
    }

    fn push_word(&mut self, word: &str, is_key: bool) {
        self.open_comma = None;
        let is_squares = || word.chars().all(Symbol::is_mark_or_blank);
        match word {
            "None" | "nil" | "undefined" | "NULL" if !is_key => self.text.push_str("null"),
            "True" if !is_key => self.text.push_str("true"),
            "False" if !is_key => self.text.push_str("false"),
            _ if is_key || self.has_keys && is_squares() => self.push_string(word),
            _ => self.text.push_str(word),
        }
    }

    fn push_punctuation(&mut self, character: char) {
        match character {
            '[' | '(' | '{' => {
                self.depth += 1;
                self.begin_value();
            }
            ']' | ')' | '}' => {
                self.depth = self.depth.saturating_sub(1);
                if let Some(comma) = self.open_comma.take() {
                    self.text.replace_range(comma..=comma, " ");
                }
            }
            ',' => self.open_comma = Some(self.text.len()),
            ':' => self.has_keys = true,
            // What came before is a variable, as in `const board = […]`.
            '=' if !self.has_value => {
                self.begin_value();
                let variable = std::mem::take(&mut self.text);
                return self.keep_lines_of(&variable);
            }
            _ => {}
        }
        self.text.push(match character {
            '(' => '[',
            ')' => ']',
            ';' | ',' if self.depth == 0 => ' ',
            '\u{200B}' | '\u{FEFF}' => ' ',
            _ if character.is_whitespace() && !character.is_ascii() => ' ',
            _ => character,
        });
    }
}

fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || "$+".contains(character) || Symbol::is_mark_or_blank(character)
}

/// The comment that `text` starts with, unless it is never closed.
fn comment(text: &str) -> Option<&str> {
    match text.strip_prefix("/*") {
        Some(inside) => inside.find("*/").map(|length| &text[..length + "/**/".len()]),
        None => text.lines().next(),
    }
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
