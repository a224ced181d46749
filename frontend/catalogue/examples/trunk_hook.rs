//! trunk's hook, for `scripts/dev`: adds the real `index.html` and every language's messages to what trunk has built.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};
use tictactoe_catalogue::{Catalogue, PageKind, template};

const POLICY: &str = include_str!("../../content-security-policy.txt");

fn main() -> Result<()> {
    let staging = PathBuf::from(env::var("TRUNK_STAGING_DIR")?);
    let catalogue = Catalogue::read(env::var("TRUNK_SOURCE_DIR")?.as_ref())?;
    for problem in catalogue.problems() {
        eprintln!("warning: {problem}");
    }
    for (name, text) in catalogue.assets()? {
        fs::write(staging.join("assets").join(name), text)?;
    }

    // trunk serves one page to everyone, so the browser cannot choose its language.
    let tag = env::var("PAGE_LANGUAGE").unwrap_or_else(|_| "en".to_owned());
    let language = catalogue.languages().find(|language| language.tag == tag);
    let language = language.with_context(|| format!("PAGE_LANGUAGE is {tag}, but there is no {tag}.ftl"))?;
    let page = catalogue.page(language, PageKind::Other, &|name| Ok(format!("assets/{name}")))?;
    let page = template::fill(&page, |_, _| Ok(String::new()))?;

    // trunk's script that reloads the page is inline, so it must come before the policy that forbids such scripts.
    let index = staging.join("index.html");
    let trunk_page = fs::read_to_string(&index)?;
    let script = trunk_page.split_once("<script").and_then(|(_, rest)| rest.rsplit_once("</script>"));
    let reload_script = script.map(|(script, _)| format!("<script{script}</script>")).unwrap_or_default();
    let policy = format!(r#"<meta http-equiv="content-security-policy" content="{}">"#, POLICY.trim());
    Ok(fs::write(index, page.replacen("<title>", &format!("{reload_script}{policy}<title>"), 1))?)
}
