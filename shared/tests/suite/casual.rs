use std::collections::BTreeSet;

use tictactoe_shared::{Level, Mark, Position, Rules, Square};

use crate::support::*;

fn completing(position: &Position, mark: Mark) -> BTreeSet<Square> {
    position
        .legal()
        .filter(|square| crate::support::completing(position.cells(), mark).contains(&square.index()))
        .collect()
}

fn check_every_position(rules: Rules, preferences: impl Fn(&Position) -> Vec<BTreeSet<Square>>) {
    let rng = &mut rng(1);
    for position in every_position(rules) {
        let preferred = preferences(&position).into_iter().find(|squares| !squares.is_empty());
        let chosen: BTreeSet<_> =
            (0..150).filter_map(|_| Level::Casual.choose_without_search(&position, rng)).collect();
        assert_eq!(chosen, preferred.unwrap_or_else(|| position.legal().collect()), "{:?}", position.rows());
    }
}

#[test]
fn wins_else_blocks_else_plays_anywhere_in_every_position() {
    check_every_position(Rules::CLASSIC, |position| {
        let mark = position.turn().mark;
        vec![completing(position, mark), completing(position, mark.other())]
    });
}

#[test]
fn avoids_its_own_line_in_every_misere_position() {
    check_every_position(misere(3, 3, 3), |position| {
        vec![&position.legal().collect() - &completing(position, position.turn().mark)]
    });
}

#[test]
fn in_ultimate_wins_if_it_can_and_else_gives_no_win_away() {
    let rng = &mut rng(2);
    let can_win = |position: &Position| {
        position.legal().any(|square| position.after(square).unwrap().winner().is_some())
    };
    let mut wins_taken = 0;
    for _ in 0..50 {
        let mut position = Position::new(Rules::Ultimate, X_FIRST);
        while let Some(square) = Level::Casual.choose_without_search(&position, rng) {
            let next = position.after(square).unwrap();
            assert_eq!(next.winner().is_some(), can_win(&position));
            assert!(
                !can_win(&next) || position.legal().all(|other| can_win(&position.after(other).unwrap()))
            );
            wins_taken += u32::from(next.winner().is_some());
            position = next;
        }
    }
    assert!(wins_taken > 10);
}
