//! Which language a visitor gets the page or a file in.

use axum::http::{HeaderMap, header};

use super::{accept::by_preference, cookies::chosen_language};
use crate::language::Language;

/// The subtags by which a request for Chinese means traditional characters, which `zh-Hans` does not meet.
const TRADITIONAL_CHINESE: [&str; 4] = ["Hant", "TW", "HK", "MO"];

/// What was chosen on the page, or else what the browser asks for, or else English.
///
/// A request for `pt-BR` is met by `pt`, and one for `zh` by `zh-Hans`, if nothing is closer.
pub fn negotiate(request: &HeaderMap) -> Language {
    let mut requested =
        chosen_language(request).into_iter().chain(by_preference(request, header::ACCEPT_LANGUAGE));
    requested.find_map(closest).unwrap_or_default()
}

pub fn closest(request_tag: &str) -> Option<Language> {
    let shared_subtags = |tag: &str| {
        tag.split('-')
            .zip(request_tag.split('-'))
            .take_while(|(own, requested)| own.eq_ignore_ascii_case(requested))
            .count()
    };
    let is_traditional =
        |subtag: &str| TRADITIONAL_CHINESE.iter().any(|known| known.eq_ignore_ascii_case(subtag));
    let wants_traditional = request_tag.split('-').nth(1).is_some_and(is_traditional);
    let fits = Language::all().filter(|language| {
        shared_subtags(language.tag()) > 0 && !(wants_traditional && language.tag() == "zh-Hans")
    });
    fits.max_by_key(|language| (shared_subtags(language.tag()), std::cmp::Reverse(language.tag().len())))
}
