//! The crates whose code goes into the binary or its page, as the lock file has them.

use std::{
    collections::{HashMap, HashSet},
    env,
    path::PathBuf,
    process::Command,
};

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::wasm;

#[derive(Deserialize)]
pub struct Crate {
    id: String,
    pub name: String,
    pub version: String,
    pub license: Option<String>,
    pub authors: Vec<String>,
    pub repository: Option<String>,
    pub manifest_path: PathBuf,
    /// `None` for our own.
    source: Option<String>,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    kind: Vec<String>,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
    resolve: Graph,
}

#[derive(Deserialize)]
struct Graph {
    nodes: Vec<Node>,
}

#[derive(Deserialize)]
struct Node {
    id: String,
    deps: Vec<Dependency>,
}

#[derive(Deserialize)]
struct Dependency {
    pkg: String,
    dep_kinds: Vec<DependencyKind>,
}

#[derive(Deserialize)]
struct DependencyKind {
    /// `None` unless it is only for building or testing.
    kind: Option<String>,
}

/// Other people's only, in order of name. Macros and build tools leave no code of theirs behind.
pub fn shipped() -> Result<Vec<Crate>> {
    let output = Command::new(env::var("CARGO")?)
        .args(["metadata", "--locked", "--format-version", "1"])
        .args(["--filter-platform", &env::var("TARGET")?, "--filter-platform", wasm::TARGET])
        .output()?;
    ensure!(output.status.success(), "cargo metadata failed: {}", String::from_utf8_lossy(&output.stderr));
    let Metadata { mut packages, resolve } = serde_json::from_slice(&output.stdout)?;
    packages.retain(|package| !package.targets.iter().any(|target| target.kind == ["proc-macro"]));

    let dependencies: HashMap<&String, &[Dependency]> = packages
        .iter()
        .filter_map(|package| {
            Some((&package.id, &*resolve.nodes.iter().find(|node| node.id == package.id)?.deps))
        })
        .collect();
    // The last is only a build dependency, but the files that it holds are embedded.
    let roots = ["tictactoe", "tictactoe-frontend", "tictactoe-engine", "utoipa-swagger-ui-vendored"];
    let roots = packages.iter().filter(|package| roots.contains(&package.name.as_str()));
    let (mut to_visit, mut reached) = (Vec::from_iter(roots.map(|package| &package.id)), HashSet::new());
    while let Some(id) = to_visit.pop() {
        if reached.insert(id.clone()) {
            let is_linked = |dependency: &&Dependency| {
                dependency.dep_kinds.iter().any(|dep_kind| dep_kind.kind.is_none())
            };
            let linked = dependencies.get(id).copied().unwrap_or_default().iter().filter(is_linked);
            to_visit.extend(linked.map(|dependency| &dependency.pkg));
        }
    }
    packages.retain(|package| package.source.is_some() && reached.contains(&package.id));
    packages.sort_by(|one, other| (&one.name, &one.version).cmp(&(&other.name, &other.version)));
    Ok(packages)
}
