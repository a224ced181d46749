//! Content negotiation.

use axum::http::{HeaderMap, HeaderName};

/// Whether `Accept` or `Accept-Encoding` names `wanted`, with a weight above zero.
pub fn accepts(headers: &HeaderMap, name: HeaderName, wanted: &str) -> bool {
    let items = headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default().split(',');
    items.map(|item| item.split_once(';').unwrap_or((item, ""))).any(|(item, parameter)| {
        let weight = parameter.trim().strip_prefix("q=").and_then(|weight| weight.parse::<f32>().ok());
        item.trim().eq_ignore_ascii_case(wanted) && weight != Some(0.0)
    })
}
