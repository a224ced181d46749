//! Takes a save out of the Markdown around it.

use crate::save::error::SaveError;

/// The fenced block, on the lines where it stood, or all of a text that has none.
pub(super) fn without_prose(text: &str) -> Result<String, SaveError> {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let fences: Vec<usize> = (0..lines.len()).filter(|&index| is_fence(lines[index])).collect();
    let (opening, closing) = match fences[..] {
        [] => return Ok(text.to_owned()),
        // A selection often misses one of the two.
        [closing] if lines[closing + 1..].concat().trim().is_empty() => return Ok(lines[..closing].concat()),
        [opening] => (opening, lines.len()),
        [opening, closing] if closing > opening + 1 || lines[opening].matches("```").count() < 2 => {
            (opening, closing)
        }
        _ => return Err(SaveError::SeveralBlocks),
    };
    Ok("\n".repeat(opening + 1) + &lines[opening + 1..closing].concat())
}

/// The only block, if it opens and closes on one line. It stays on that line.
pub(super) fn within_a_line(text: &str) -> Option<String> {
    let [before, block, _] = text.split("```").collect::<Vec<_>>()[..] else { return None };
    (!block.contains('\n')).then(|| "\n".repeat(before.matches('\n').count()) + block)
}

fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```") || line.trim_start().starts_with("~~~")
}
