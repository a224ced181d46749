//! Makes each form of `index.html` in each language, and compresses it.

use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use tictactoe_catalogue::{Catalogue, PageKind};

use crate::{
    bundle::{self, Bundle},
    compress,
};

/// Gives a `Page` of `src/http/page.rs` for each, as Rust source.
pub fn to_rust(catalogue: &Catalogue, bundle: &Bundle) -> Result<String> {
    let mut rust = String::new();
    for language in catalogue.languages() {
        for kind in [PageKind::Home, PageKind::Invite, PageKind::Other] {
            let html = bundle::minify(&catalogue.page(language, kind, &|name| bundle.path_of(name))?);
            let (start, rest) = html.split_at(html.find("<title>").context("index.html has no title")?);
            ensure!(!rest.contains("{{"), "what the server fills in must stand before index.html's title");
            let (tag, deflated) = (&language.tag, compress::deflate(rest.as_bytes())?);
            writeln!(
                rust,
                "Page {{ language: {tag:?}, kind: PageKind::{kind:?}, start: {start:?}, rest: {rest:?}, \
                 deflated_rest: &{deflated:?} }},"
            )?;
        }
    }
    Ok(rust)
}
