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

const LARGE_GRIDS: [(usize, usize, usize); 3] = [(15, 15, 5), (19, 19, 6), (9, 9, 5)];

#[test]
fn on_a_large_grid_its_first_reply_is_beside_the_game() {
    for (width, height, line) in LARGE_GRIDS {
        let empty = Position::new(grid(width, height, line), X_FIRST);
        for (seed, first) in (0..).zip(empty.legal()) {
            let reply = Level::Casual.choose_without_search(&empty.after(first).unwrap(), &mut rng(seed));
            let [first, reply] = [first, reply.unwrap()].map(Square::index);
            assert!(
                (first % width).abs_diff(reply % width) <= 1 && (first / width).abs_diff(reply / width) <= 1
            );
        }
    }
}

#[test]
fn on_a_large_grid_marks_along_one_row_never_beat_it() {
    for ((width, height, line), seed) in LARGE_GRIDS.into_iter().cycle().zip(0..120) {
        let (rng, centre) = (&mut rng(seed), height / 2 * width + width / 2);
        let end = play_out(Position::new(grid(width, height, line), X_FIRST), |position| {
            if position.turn().player != X_FIRST.first {
                return Level::Casual.choose_without_search(position, rng);
            }
            let in_row = position.legal().filter(|square| square.index() / width == height / 2);
            in_row.min_by_key(|square| (square.index() + seed as usize % 3).abs_diff(centre))
        });
        assert_ne!(end.winner(), Some(X_FIRST.first), "{:#?}", end.rows());
    }
}

#[test]
fn in_ultimate_it_takes_a_small_board_unless_that_loses_the_game() {
    let mut taken = 0;
    for seed in 0..10 {
        let mut position = casual_game(Rules::Ultimate, seed);
        while let Some(played) = position.undo() {
            let wins_board =
                |square| position.after(square).unwrap().small_boards() != position.small_boards();
            let is_early = position.small_boards().iter().flatten().count() < 2;
            assert!(!is_early || wins_board(played) == position.legal().any(wins_board));
            taken += u32::from(is_early && wins_board(played));
        }
    }
    assert_eq!(taken, 20);
}
