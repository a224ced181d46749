//! The part of Fluent that a message may use: text, arguments and choices.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use fluent_syntax::{
    ast::{self, Expression, InlineExpression, PatternElement, VariantKey},
    unicode::unescape_unicode_to_string,
};
use serde_json::Value;

/// The key of a choice's default variant.
pub const DEFAULT: &str = "*";

#[derive(Clone)]
pub struct Pattern(Vec<Piece>);

#[derive(Clone)]
pub enum Piece {
    Text(String),
    Argument(String),
    Choice { by: String, variants: BTreeMap<String, Pattern> },
}

impl Pattern {
    pub fn of(parsed: &ast::Pattern<&str>) -> Result<Self> {
        parsed.elements.iter().map(Piece::of).collect::<Result<_>>().map(Self)
    }

    /// `None` if it has an argument or a choice.
    pub fn plain_text(&self) -> Option<String> {
        self.0
            .iter()
            .map(|piece| if let Piece::Text(text) = piece { Some(text.as_str()) } else { None })
            .collect()
    }

    /// An argument that is not given is empty.
    pub fn format(&self, arguments: &[(&str, &str)]) -> String {
        let value_of =
            |name: &str| arguments.iter().find(|(own, _)| *own == name).map_or("", |(_, value)| value);
        let format = |piece: &Piece| match piece {
            Piece::Text(text) => text.clone(),
            Piece::Argument(name) => value_of(name).to_owned(),
            Piece::Choice { by, variants } => {
                let variant = variants.get(value_of(by)).or_else(|| variants.get(DEFAULT));
                variant.map(|variant| variant.format(arguments)).unwrap_or_default()
            }
        };
        self.0.iter().map(format).collect()
    }

    /// Also those inside choices.
    pub fn all_pieces(&self) -> Vec<&Piece> {
        let mut pieces = Vec::from_iter(&self.0);
        for piece in &self.0 {
            if let Piece::Choice { variants, .. } = piece {
                pieces.extend(variants.values().flat_map(Self::all_pieces));
            }
        }
        pieces
    }

    /// Those that it shows or chooses by, in alphabetical order, which no rewording can change.
    pub fn arguments(&self) -> BTreeSet<&str> {
        let names = self.all_pieces().into_iter().filter_map(|piece| match piece {
            Piece::Text(_) => None,
            Piece::Argument(name) | Piece::Choice { by: name, .. } => Some(name.as_str()),
        });
        names.collect()
    }

    /// As `frontend/src/i18n/pattern.rs` reads it, with each argument as its place among `arguments`.
    pub fn to_json(&self, arguments: &BTreeSet<&str>) -> Value {
        let place = |name: &str| Value::from(arguments.iter().position(|&argument| argument == name));
        let to_json = |piece: &Piece| match piece {
            Piece::Text(text) => text.as_str().into(),
            Piece::Argument(name) => place(name),
            Piece::Choice { by, variants } => {
                let variants = variants.iter().map(|(key, variant)| (key, variant.to_json(arguments)));
                vec![place(by), variants.collect()].into()
            }
        };
        self.0.iter().map(to_json).collect()
    }
}

impl Piece {
    fn of(element: &PatternElement<&str>) -> Result<Self> {
        let expression = match element {
            // A line break only keeps the file's lines short.
            PatternElement::TextElement { value } => return Ok(Self::Text(value.replace('\n', " "))),
            PatternElement::Placeable { expression } => expression,
        };
        Ok(match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Self::Text(unescape_unicode_to_string(value).into_owned())
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                Self::Argument(id.name.to_owned())
            }
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                let variant = |variant: &ast::Variant<&str>| {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                        variant.key;
                    Ok((if variant.default { DEFAULT } else { key }.to_owned(), Pattern::of(&variant.value)?))
                };
                Self::Choice {
                    by: id.name.to_owned(),
                    variants: variants.iter().map(variant).collect::<Result<_>>()?,
                }
            }
            _ => bail!("only arguments, quoted text and choices by an argument may stand in braces"),
        })
    }
}
