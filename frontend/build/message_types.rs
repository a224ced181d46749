//! Turns a Fluent file into a type for each message, and the patterns that `src/text` fills in.
//!
//! The file is parsed here, so that the page does not have to carry Fluent's parser and resolver.

use std::{collections::BTreeSet, fmt::Write};

use anyhow::{Result, bail, ensure};
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
    unicode::unescape_unicode_to_string,
};
use serde_json::Value;

/// Marks the messages that only `index.html` shows. `backend/build` fills those in.
const HTML_PREFIX: &str = "html_";

/// Gives Rust source: a struct for each message, with a field for each argument, and the patterns of each `##`
/// group. A group is a static of its own, so that it is loaded with the first part of the page that uses it.
pub fn compile(source: &str) -> Result<String> {
    let resource = match parser::parse(source) {
        Ok(resource) => resource,
        Err((_, errors)) => {
            let describe = |error: &parser::ParserError| {
                format!("line {}: {error}", source[..error.pos.start].split('\n').count())
            };
            bail!(errors.iter().map(describe).collect::<Vec<_>>().join("; "))
        }
    };
    let groups = resource.body.split(|entry| matches!(entry, Entry::GroupComment(_)));
    groups.enumerate().map(|(number, entries)| compile_group(&format!("GROUP_{number}"), entries)).collect()
}

fn compile_group(group: &str, entries: &[Entry<&str>]) -> Result<String> {
    let (mut rust, mut patterns) = (String::new(), Vec::new());
    for entry in entries {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        ensure!(message.attributes.is_empty(), "{id} has attributes; give each a message of its own");
        let Some(pattern) = message.value.as_ref().filter(|_| !id.starts_with(HTML_PREFIX)) else { continue };

        // In alphabetical order, which no rewording can change.
        let arguments: Vec<&str> = arguments_of(pattern).into_iter().collect();
        let fields: String = arguments.iter().map(|name| format!("pub {name}: Argument,")).collect();
        let values: String = arguments.iter().map(|name| format!("self.{name},")).collect();
        let index = patterns.len();
        writeln!(rust, "pub struct {id} {{ {fields} }}")?;
        writeln!(
            rust,
            "impl {id} {{ pub fn into_message(self) -> Message {{ Message::new(&{group}, {index}, vec![{values}]) }} }}"
        )?;
        patterns.push(to_json(pattern, &arguments).map_err(|cause| cause.context(id.to_owned()))?);
    }
    if !patterns.is_empty() {
        writeln!(rust, "static {group}: Group = Group::new({:?});", Value::from(patterns).to_string())?;
    }
    Ok(rust)
}

fn arguments_of<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            names.extend(variants.iter().flat_map(|variant| arguments_of(&variant.value)));
        }
    }
    names
}

fn to_json(pattern: &Pattern<&str>, arguments: &[&str]) -> Result<Value> {
    let inline = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::StringLiteral { value } => Ok(Value::from(unescape_unicode_to_string(value))),
        InlineExpression::VariableReference { id } => {
            Ok(arguments.iter().position(|name| *name == id.name).into())
        }
        _ => bail!("only arguments and quoted text may stand in braces"),
    };
    let piece = |element: &PatternElement<&str>| match element {
        // A line break only keeps the file's lines short.
        PatternElement::TextElement { value } => Ok(value.replace('\n', " ").into()),
        PatternElement::Placeable { expression: Expression::Inline(expression) } => inline(expression),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            let mut choices = serde_json::Map::new();
            for variant in variants {
                let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                    variant.key;
                let key = if variant.default { "*" } else { key };
                choices.insert(key.to_owned(), to_json(&variant.value, arguments)?);
            }
            Ok(vec![inline(selector)?, choices.into()].into())
        }
    };
    pattern.elements.iter().map(piece).collect()
}
