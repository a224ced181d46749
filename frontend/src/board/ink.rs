//! The strokes of the pen, as SVG. A square is 100 units a side.

use leptos::prelude::*;
use tictactoe_shared::Mark;

use super::picture::{Picture, Point};

const UNIT: i32 = 100;

/// Each stroke begins with an absolute move and goes on in relative ones, so it can be placed anywhere.
fn strokes_of(mark: Mark) -> &'static [(Point, &'static str)] {
    match mark {
        Mark::X => &[((26, 25), "q23 22 49 51"), ((75, 24), "q-28 25-50 52")],
        Mark::O => &[((55, 22), "c-19-3-33 11-33 29s13 28 29 27s28-13 27-30s-13-26-33-24")],
    }
}

pub fn class_of(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "x",
        Mark::O => "o",
    }
}

/// `pathLength` lets the stylesheet draw any stroke from end to end.
fn path(class: &'static str, outline: String) -> AnyView {
    view! { <path class=class d=outline pathLength="1" /> }.into_any()
}

fn svg(class: &'static str, (columns, rows): (usize, usize), paths: Vec<AnyView>) -> AnyView {
    let area = format!("0 0 {} {}", columns as i32 * UNIT, rows as i32 * UNIT);
    view! { <svg class=class viewBox=area aria-hidden="true">{paths}</svg> }.into_any()
}

fn paths_of(mark: Mark, (column, row): Point) -> impl Iterator<Item = AnyView> {
    let place =
        move |&((x, y), rest): &(Point, &str)| format!("M{} {}{rest}", column * UNIT + x, row * UNIT + y);
    strokes_of(mark).iter().map(place).map(move |outline| path(class_of(mark), outline))
}

pub fn mark(class: &'static str, mark: Mark) -> AnyView {
    svg(class, (1, 1), paths_of(mark, (0, 0)).collect())
}

/// The lines between the squares, each bowed a little, as a hand would rule them.
fn rules(picture: &Picture) -> Vec<AnyView> {
    let (columns, rows) = (picture.columns as i32, picture.rows as i32);
    let class = |line: i32| {
        if columns * rows <= 36 || !picture.blocks.is_empty() && line % 3 == 0 { "rule" } else { "rule fine" }
    };
    let bow = |line: i32| if line % 2 == 0 { 3 } else { -3 };
    let (across, down) = (columns * UNIT - 12, rows * UNIT - 12);
    let upright = (1..columns)
        .map(|line| path(class(line), format!("M{} 6q{} {} 0 {down}", line * UNIT, bow(line), down / 2)));
    let level = (1..rows)
        .map(|line| path(class(line), format!("M6 {}q{} {} {across} 0", line * UNIT, across / 2, bow(line))));
    upright.chain(level).collect()
}

pub fn grid(picture: &Picture) -> AnyView {
    svg("grid", (picture.columns, picture.rows), rules(picture))
}

/// The strokes through the winning lines, which run a little past their end squares.
pub fn strikes(size: (usize, usize), strokes: &[(Point, Point)]) -> AnyView {
    let strike = |&(from, to): &(Point, Point)| {
        let end = |near: i32, far: i32| near * UNIT + UNIT / 2 + (near - far).signum() * 36;
        path(
            "strike",
            format!(
                "M{} {}L{} {}",
                end(from.0, to.0),
                end(from.1, to.1),
                end(to.0, from.0),
                end(to.1, from.1)
            ),
        )
    };
    svg("strikes", size, strokes.iter().map(strike).collect())
}

/// A small, still picture of a board.
pub fn thumbnail(picture: &Picture) -> AnyView {
    let mut paths = rules(picture);
    for (index, cell) in picture.cells.iter().enumerate() {
        let place = ((index % picture.columns) as i32, (index / picture.columns) as i32);
        paths.extend(cell.mark.into_iter().flat_map(|mark| paths_of(mark, place)));
    }
    svg("thumbnail", (picture.columns, picture.rows), paths)
}
