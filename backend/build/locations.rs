//! Blanks the file, line and column of each place that can panic.
//!
//! With no panic hook, the page never shows them. They weigh 2 KB of its first load, and name the builder's folders.

use std::ops::Range;

use anyhow::Result;
use wasmparser::{DataKind, Operator, Parser, Payload};

/// A `core::panic::Location` is four numbers: its path's address and length, its line and its column.
const LOCATION_BYTES: usize = 16;

/// Every offset stays as it is, since the splitter follows them.
pub fn blanked(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut blanked = wasm.to_vec();
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::DataSection(segments) = payload? else { continue };
        for segment in segments {
            let segment = segment?;
            let DataKind::Active { offset_expr, .. } = segment.kind else { continue };
            let Operator::I32Const { value: address } = offset_expr.get_operators_reader().read()? else {
                continue;
            };
            let end = segment.range.end as usize;
            let copy = &mut blanked[end - segment.data.len()..end];
            for (place, record) in segment.data.windows(LOCATION_BYTES).enumerate().step_by(4) {
                if let Some(path) = path_of(record, segment.data, address as usize) {
                    copy[path].fill(b'?');
                    copy[place + 8..place + LOCATION_BYTES].fill(0);
                }
            }
        }
    }
    Ok(blanked)
}

/// Where the path is in `data`, which is loaded at `address`, if `record` is a location.
fn path_of(record: &[u8], data: &[u8], address: usize) -> Option<Range<usize>> {
    let number = |place: usize| Some(u32::from_le_bytes(*record[place..].first_chunk()?) as usize);
    let start = number(0)?.checked_sub(address)?;
    let end = start.checked_add(number(4)?)?;
    let text = data.get(start..=end)?;
    let is_path = text.strip_suffix(b".rs\0")?.iter().all(|byte| !byte.is_ascii_control());
    is_path.then_some(start..end)
}
