//! Content negotiation.

use axum::http::{HeaderMap, HeaderName};

/// Whether `Accept` or `Accept-Encoding` names `wanted`, with a weight above zero.
pub fn accepts(headers: &HeaderMap, name: HeaderName, wanted: &str) -> bool {
    by_preference(headers, name).any(|item| item.eq_ignore_ascii_case(wanted))
}

/// The items of such a header whose weight is above zero. Equal ones keep their order.
pub fn by_preference(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let list = headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let mut items = Vec::from_iter(list.split(',').map(|item| {
        let (item, parameter) = item.split_once(';').unwrap_or((item, ""));
        let weight = parameter
            .trim()
            .strip_prefix(['q', 'Q'])
            .and_then(|rest| rest.strip_prefix('='))
            .and_then(|weight| weight.parse::<f32>().ok());
        (item.trim(), weight.unwrap_or(1.0))
    }));
    items.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    items.into_iter().filter(|&(_, weight)| weight > 0.0).map(|(item, _)| item)
}
