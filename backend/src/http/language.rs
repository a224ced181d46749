//! Which language a visitor gets the page or a file in.

use axum::http::{HeaderMap, header};
use tictactoe_shared::protocol::LANGUAGE_COOKIE;

use super::accept::by_preference;
use crate::language::Language;

/// What was chosen on the page, or else what the browser asks for, or else English.
///
/// A request for `pt-BR` is met by `pt`, and one for `zh` by `zh-Hans`, if nothing is closer.
pub fn negotiate(request: &HeaderMap) -> Language {
    let closest = |request_tag: &str| {
        let shared_subtags = |tag: &str| {
            tag.split('-')
                .zip(request_tag.split('-'))
                .take_while(|(own, requested)| own.eq_ignore_ascii_case(requested))
                .count()
        };
        let fits = Language::all().filter(|language| shared_subtags(language.tag()) > 0);
        fits.max_by_key(|language| (shared_subtags(language.tag()), std::cmp::Reverse(language.tag().len())))
    };
    chosen_on_page(request)
        .into_iter()
        .chain(by_preference(request, header::ACCEPT_LANGUAGE))
        .find_map(closest)
        .unwrap_or_default()
}

fn chosen_on_page(request: &HeaderMap) -> Option<&str> {
    // Another app on this host may have set a cookie that is not ASCII.
    let cookies =
        request.get_all(header::COOKIE).iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    cookies
        .filter_map(|cookie| str::from_utf8(cookie).ok())
        .find_map(|cookie| cookie.trim().strip_prefix(LANGUAGE_COOKIE)?.strip_prefix('='))
}
