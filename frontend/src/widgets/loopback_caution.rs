use leptos::prelude::*;

use crate::i18n::{Argument, t};

/// Warns if a link that is meant for others opens only on this computer.
#[component]
pub fn LoopbackCaution(url: String) -> impl IntoView {
    loopback_port(&url).map(|port| {
        let flag = Argument::Code(format!("--listen 0.0.0.0:{port}"));
        view! { <p class="caution">{t!(invite_is_loopback, flag)}</p> }
    })
}

/// The link's port, if only this computer can open the link.
fn loopback_port(url: &str) -> Option<String> {
    let url = web_sys::Url::new(url).ok()?;
    let host = url.hostname();
    let is_loopback = host.starts_with("127.")
        || host.ends_with(".localhost")
        || ["localhost", "[::1]", "0.0.0.0"].contains(&host.as_str());
    is_loopback.then(|| if url.port().is_empty() { "80".to_owned() } else { url.port() })
}
