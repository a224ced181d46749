//! Whether a translation can stand in for its English message.

use std::collections::BTreeSet;

use crate::pattern::{DEFAULT, Pattern, Piece};

/// Each language has its own share of these.
const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", DEFAULT];

/// The first thing that is wrong with it, as the end of a sentence.
pub fn problem(translation: &Pattern, original: &Pattern) -> Option<String> {
    if let Some(unknown) = translation.arguments().difference(&original.arguments()).next() {
        return Some(format!("has ${unknown}, which English does not"));
    }
    if let Some(dropped) = shown_arguments(original).difference(&shown_arguments(translation)).next() {
        return Some(format!("does not show ${dropped}"));
    }
    let own_choices = choices_by_value(translation);
    choices_by_value(original).into_iter().find_map(|(argument, values)| {
        let mut alike =
            Vec::from_iter(own_choices.iter().filter(|(by, _)| *by == argument).map(|(_, own)| own));
        let none = BTreeSet::new();
        alike.extend(alike.is_empty().then_some(&none));
        let lacking = alike.into_iter().find_map(|own| values.difference(own).next())?;
        Some(format!("has no variant [{lacking}] of ${argument}"))
    })
}

fn shown_arguments(pattern: &Pattern) -> BTreeSet<&String> {
    let pieces = pattern.all_pieces().into_iter();
    pieces.filter_map(|piece| if let Piece::Argument(name) = piece { Some(name) } else { None }).collect()
}

/// Each choice that has variants by exact value, with its argument and those values.
fn choices_by_value(pattern: &Pattern) -> Vec<(&String, BTreeSet<&str>)> {
    let choices = pattern.all_pieces().into_iter().filter_map(|piece| {
        let Piece::Choice { by, variants } = piece else { return None };
        let values = variants.keys().map(String::as_str).filter(|key| !PLURAL_CATEGORIES.contains(key));
        Some((by, BTreeSet::from_iter(values)))
    });
    choices.filter(|(_, values)| !values.is_empty()).collect()
}
