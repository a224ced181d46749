//! Removes what a drawing has besides its rows: dividing lines, padding, headings and labels.

use super::row::is_bar;
use crate::Rules;

/// For a drawing with more lines than rows. A row of dashes or spaces looks like decoration, so
/// each step is taken only while there are lines to spare.
pub(super) fn strip(mut lines: Vec<&str>, rules: Rules) -> Vec<&str> {
    let height = rules.height();
    let is_spaces = |line: &str| line.trim().is_empty();
    if lines.iter().filter(|line| !is_spaces(line)).count() >= height {
        lines.retain(|line| !is_spaces(line));
    }
    let alternate = between_thin_dividers(&lines, height);
    let rows = without_dividers_and_labels(lines, rules);
    // Thin dividers are also empty rows, and are taken for such if that gives a board. Beside numbers it cannot.
    let is_numbered = |row: &&str| row.contains(|next| matches!(next, '1'..='9'));
    // A blank top row looks like a Markdown table's empty heading, but then dashes would be empty squares elsewhere too.
    let has_blank_top_row = |rows: &[&str]| is_padding(rows[0]) && !rows.iter().any(|row| row.contains('-'));
    alternate
        .filter(|alternate| {
            rows.len() > height || alternate[1..].iter().any(is_numbered) || has_blank_top_row(alternate)
        })
        .unwrap_or(rows)
}

/// Every second line, if those between are dividers such as `- + - + -`, `- - - - -` and `-|-|-`.
fn between_thin_dividers<'a>(lines: &[&'a str], height: usize) -> Option<Vec<&'a str>> {
    let is_thin_divider = |line: &&str| line.contains('-') && line.chars().all(|next| "-+| ".contains(next));
    let lines = match lines {
        [top, inner @ .., bottom]
            if lines.len() > 2 * height && is_thin_divider(top) && is_thin_divider(bottom) =>
        {
            inner
        }
        _ => lines,
    };
    (lines.len() == 2 * height - 1 && lines.iter().skip(1).step_by(2).all(is_thin_divider))
        .then(|| lines.iter().copied().step_by(2).collect())
}

fn without_dividers_and_labels(mut lines: Vec<&str>, rules: Rules) -> Vec<&str> {
    let height = rules.height();
    if lines.len() > height && lines[1..].iter().all(|line| line.contains('|')) && is_table_divider(lines[1])
    {
        lines.remove(1);
        if lines.len() > height && is_padding(lines[0]) {
            lines.remove(0);
        }
    }
    let undivided = lines.iter().filter(|line| !is_divider(line, rules.width())).count();
    let has_labels = undivided > height && is_column_labels(lines[0], rules.width());
    if has_labels {
        lines.remove(0);
    }
    if lines.len() > height {
        lines = between_dividers(&lines, rules);
    }
    if has_labels { without_row_labels(&lines).unwrap_or(lines) } else { lines }
}

/// The lines that are not dividers. Where several stand for one row, the one with the marks.
fn between_dividers<'a>(lines: &[&'a str], rules: Rules) -> Vec<&'a str> {
    let bands: Vec<&[&str]> =
        lines.split(|line| is_divider(line, rules.width())).filter(|band| !band.is_empty()).collect();
    let only_row = |band: &&[&'a str]| {
        let mut rows = band.iter().copied().filter(|line| !is_padding(line));
        let row = rows.next().unwrap_or(band[0]);
        rows.next().is_none().then_some(row)
    };
    let rows: Option<Vec<&str>> = bands.iter().map(only_row).collect();
    rows.filter(|rows| rows.len() == rules.height()).unwrap_or_else(|| bands.concat())
}

/// Neither `---` nor `-|-|-` is one, since each is also an empty row.
fn is_divider(line: &str, width: usize) -> bool {
    let is_stroke = |next: char| "-_=+—".contains(next) || ('─'..='╿').contains(&next) && !is_bar(next);
    let mut strokes = line.split(|next: char| next.is_whitespace() || is_bar(next));
    line.trim().chars().count() > width
        && strokes.clone().all(|stroke| stroke.chars().all(is_stroke))
        && strokes.any(|stroke| stroke.chars().count() > 1)
}

/// The second line of a Markdown table.
fn is_table_divider(line: &str) -> bool {
    line.contains('-') && line.chars().all(|next| "|-: ".contains(next))
}

fn is_padding(line: &str) -> bool {
    line.chars().all(|next| next.is_whitespace() || is_bar(next))
}

fn is_column_labels(line: &str, width: usize) -> bool {
    let labels: Vec<&str> =
        line.split(|next: char| !next.is_alphanumeric()).filter(|label| !label.is_empty()).collect();
    labels.len() == width && is_sequence(&labels)
}

fn without_row_labels<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let split = |line: &&'a str| {
        let line = line.trim_start_matches(|next: char| next.is_whitespace() || is_bar(next));
        let (label, row) = line.split_at(line.find(|next: char| !next.is_ascii_alphanumeric())?);
        Some((label, row.strip_prefix(':').unwrap_or(row)))
    };
    let (labels, rows): (Vec<&str>, Vec<&str>) = lines.iter().map(split).collect::<Option<_>>()?;
    is_sequence(&labels).then_some(rows)
}

/// Whether the labels count up or down, as `a b c` and `3 2 1` do.
fn is_sequence(labels: &[&str]) -> bool {
    let rank = |label: &&str| label.parse().ok().or_else(|| label.parse::<char>().ok().map(u32::from));
    let ranks: Option<Vec<u32>> = labels.iter().map(rank).collect();
    ranks.is_some_and(|ranks| {
        ranks.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1)
            && ranks.windows(3).all(|run| run[0] != run[2])
    })
}
