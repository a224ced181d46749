//! The marks and lines, as SVG. A square is 100 units a side.

use leptos::prelude::*;
use tictactoe_shared::{Mark, Position};

use super::picture::{BoardLine, Picture, Point};

const UNIT: i32 = 100;
/// How far a winning line runs past the centre of its end squares.
const OVERSHOOT: i32 = 36;
/// A board of more squares than this has thinner grid lines.
const MAX_SQUARES_WITH_BOLD_GRID: i32 = 36;

struct Stroke {
    class: &'static str,
    outline: String,
}

/// The class that gives a mark its colour.
pub fn mark_class(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "x",
        Mark::O => "o",
    }
}

#[component]
pub fn MarkSvg(class: &'static str, mark: Mark) -> impl IntoView {
    view! { <Drawing class columns=1 rows=1 strokes=strokes_of(mark, (0, 0)) /> }
}

#[component]
pub fn GridLines(picture: Picture) -> impl IntoView {
    view! { <Drawing class="grid" columns=picture.columns rows=picture.rows strokes=grid_lines(&picture) /> }
}

/// The strokes through the winning lines, and the coach's.
#[component]
pub fn Lines(columns: usize, rows: usize, lines: Vec<BoardLine>) -> impl IntoView {
    view! { <Drawing class="lines" columns rows strokes=lines.iter().map(stroke_along).collect() /> }
}

fn stroke_along(&BoardLine { class, ends: [from, to] }: &BoardLine) -> Stroke {
    let end = |near: i32, far: i32| near * UNIT + UNIT / 2 + (near - far).signum() * OVERSHOOT;
    let outline =
        format!("M{} {}L{} {}", end(from.0, to.0), end(from.1, to.1), end(to.0, from.0), end(to.1, from.1));
    Stroke { class, outline }
}

/// A small, still picture of a board.
#[component]
pub fn Thumbnail(position: Position) -> impl IntoView {
    let picture = Picture::of(&position, false);
    let mut strokes = grid_lines(&picture);
    for cell in &picture.cells {
        strokes
            .extend(cell.mark.into_iter().flat_map(|mark| strokes_of(mark, picture.point_of(cell.square))));
    }
    strokes.extend(picture.lines.iter().map(stroke_along));
    view! { <Drawing class="thumbnail" columns=picture.columns rows=picture.rows strokes /> }
}

#[component]
fn Drawing(class: &'static str, columns: usize, rows: usize, strokes: Vec<Stroke>) -> impl IntoView {
    // `pathLength` lets the stylesheet draw a stroke from end to end. A grid line's dashes need its true length.
    let path = |Stroke { class, outline }| {
        view! { <path class=class d=outline pathLength=(!class.starts_with("grid-line")).then_some("1") /> }
    };
    view! {
        <svg class=class viewBox=format!("0 0 {} {}", columns as i32 * UNIT, rows as i32 * UNIT) aria-hidden="true">
            {strokes.into_iter().map(path).collect_view()}
        </svg>
    }
}

fn strokes_of(mark: Mark, (column, row): Point) -> Vec<Stroke> {
    // Each begins with an absolute move and goes on in relative ones, so it can be placed anywhere.
    let shapes: &[(Point, &str)] = match mark {
        Mark::X => &[((26, 25), "q23 22 49 51"), ((75, 24), "q-28 25-50 52")],
        Mark::O => &[((55, 22), "c-19-3-33 11-33 29s13 28 29 27s28-13 27-30s-13-26-33-24")],
    };
    let place = |&((x, y), rest): &(Point, &str)| Stroke {
        class: mark_class(mark),
        outline: format!("M{} {}{rest}", column * UNIT + x, row * UNIT + y),
    };
    shapes.iter().map(place).collect()
}

/// The lines between the squares, each curved a little, as if drawn by hand. Misère's are dashed.
fn grid_lines(picture: &Picture) -> Vec<Stroke> {
    let (columns, rows) = (picture.columns as i32, picture.rows as i32);
    let grid_line = |line: i32, outline| {
        let is_bold =
            columns * rows <= MAX_SQUARES_WITH_BOLD_GRID || !picture.blocks.is_empty() && line % 3 == 0;
        let class = match (is_bold, picture.rules.is_misere()) {
            (true, false) => "grid-line",
            (true, true) => "grid-line dashed",
            (false, false) => "grid-line fine",
            (false, true) => "grid-line fine dashed",
        };
        Stroke { class, outline }
    };
    let bow = |line: i32| if line % 2 == 0 { 3 } else { -3 };
    let (across, down) = (columns * UNIT - 12, rows * UNIT - 12);
    let vertical = (1..columns)
        .map(|line| grid_line(line, format!("M{} 6q{} {} 0 {down}", line * UNIT, bow(line), down / 2)));
    let horizontal = (1..rows)
        .map(|line| grid_line(line, format!("M6 {}q{} {} {across} 0", line * UNIT, across / 2, bow(line))));
    vertical.chain(horizontal).collect()
}
