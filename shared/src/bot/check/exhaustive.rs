//! Every position of a small board.

use std::collections::BTreeSet;

use crate::{Position, Rules, Start};

/// The next size, 3×4, has more than ten times as many positions.
pub(super) fn is_exhaustive(rules: Rules) -> bool {
    rules.size() == Rules::CLASSIC.size()
}

/// Each unfinished board once, with X starting, and those with fewer marks first.
pub(super) fn open_positions(rules: Rules) -> Vec<Position> {
    let (mut positions, mut seen) = (vec![Position::new(rules, Start::X_FIRST)], BTreeSet::new());
    let mut expanded = 0;
    while let Some(position) = positions.get(expanded).cloned() {
        let children = position.legal().filter_map(|square| position.after(square).ok());
        positions.extend(children.filter(|child| !child.is_over() && seen.insert(child.rows())));
        expanded += 1;
    }
    positions
}
