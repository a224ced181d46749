//! Rewrites wasm so that it is smaller to download. What it does stays the same.

use std::{collections::HashMap, convert::Infallible};

use anyhow::Result;
use wasm_encoder::{
    CodeSection, ExportSection, FunctionSection, Module, RawSection,
    reencode::{self, Reencode, RoundtripReencoder},
};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Two functions are alike if they have many runs of this many bytes in common.
const RUN_BYTES: usize = 6;
/// A run that is in more functions than this says little about any of them.
const MOST_HOLDERS: usize = 200;

/// Leptos depends on wasm-streams, which exports classes that the page never makes. Once those exports
/// are gone, the splitter leaves out their code.
pub fn without_stream_exports(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ExportSection(exports) = payload {
            let mut kept = ExportSection::new();
            for export in exports {
                let export = export?;
                if !export.name.contains("intounderlying") {
                    RoundtripReencoder.parse_export(&mut kept, export)?;
                }
            }
            module.section(&kept);
        } else if let Some((id, range)) = payload.as_section() {
            // Byte for byte, since the splitter follows offsets into these.
            module.section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }
    Ok(module.finish())
}

/// Generic code leaves many near copies of a function, and they compress best side by side.
pub fn with_like_functions_together(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut module = Module::new();
    let order = order_by_likeness(&bodies);
    Reordering::new(imported, &order).parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// The places of all the bodies, each followed by the one most like it among those that are left.
fn order_by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let groups = groups_sharing_a_run(bodies);
    let mut groups_of = vec![Vec::new(); bodies.len()];
    for group in &groups {
        group.iter().for_each(|&place| groups_of[place].push(group));
    }

    let (mut order, mut left) = (Vec::new(), Vec::from_iter(0..bodies.len()));
    let mut next = left.pop();
    while let Some(latest) = next {
        order.push(latest);
        let mut shared_runs = vec![0; bodies.len()];
        groups_of[latest].iter().copied().flatten().for_each(|&other| shared_runs[other] += 1);
        let likeness = |other: usize| shared_runs[other] * 10_000 / bodies[other].len();
        next = (0..left.len()).max_by_key(|&at| likeness(left[at])).map(|at| left.remove(at));
    }
    order
}

/// For each telling run of bytes, the places of the bodies that have it.
fn groups_sharing_a_run(bodies: &[&[u8]]) -> Vec<Vec<usize>> {
    let mut holders = HashMap::<&[u8], Vec<usize>>::new();
    for (place, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN_BYTES) {
            let group = holders.entry(run).or_default();
            if group.last() != Some(&place) {
                group.push(place);
            }
        }
    }
    holders.into_values().filter(|group| (2..=MOST_HOLDERS).contains(&group.len())).collect()
}

/// Writes a module anew with its own functions in another order.
struct Reordering<'a> {
    /// For each new place, the old one.
    order: &'a [usize],
    /// For each old index, the new one. Imported functions come first, and keep theirs.
    indices: Vec<u32>,
}

impl<'a> Reordering<'a> {
    fn new(imported: u32, order: &'a [usize]) -> Self {
        let mut own = vec![0; order.len()];
        for (index, &old) in (imported..).zip(order) {
            own[old] = index;
        }
        Self { order, indices: (0..imported).chain(own).collect() }
    }
}

impl Reencode for Reordering<'_> {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, reencode::Error> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        section: &mut FunctionSection,
        types: FunctionSectionReader,
    ) -> Result<(), reencode::Error> {
        let types = types.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in self.order {
            section.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        section: &mut CodeSection,
        bodies: CodeSectionReader,
    ) -> Result<(), reencode::Error> {
        let bodies = bodies.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.iter().try_for_each(|&old| self.parse_function_body(section, bodies[old].clone()))
    }
}
