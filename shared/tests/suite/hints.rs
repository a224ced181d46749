use std::collections::HashSet;

use tictactoe_shared::{Hint, Idea, Mark, Position, Rules, Square, Verdict};

use crate::support::*;

/// Where `mark` could make two threats, if it were to move.
fn fork_squares(cells: &[Option<Mark>], mark: Mark) -> Vec<usize> {
    let forks = |&index: &usize| {
        let mut after = cells.to_vec();
        after[index].replace(mark).is_none() && completing(&after, mark).len() >= 2
    };
    (0..9).filter(forks).collect()
}

fn is_true(idea: Idea, position: &Position, square: Square) -> bool {
    let next = position.after(square).unwrap();
    let (before, after, index) = (position.cells(), next.cells(), square.index());
    let (own, theirs) = (position.turn().mark, position.turn().mark.other());
    let is_plain = !position.rules().is_misere();
    let threats = (is_plain && completing(after, theirs).is_empty()).then(|| completing(after, own).len());
    let no_fork_is_left = threats.is_some() && fork_squares(after, theirs).is_empty();
    match idea {
        Idea::WinsNow => next.winner() == Some(position.turn().player),
        Idea::Blocks => is_plain && completing(before, theirs).contains(&index),
        Idea::Forks => threats >= Some(2),
        Idea::StopsFork => no_fork_is_left && fork_squares(before, theirs).contains(&index),
        Idea::ForcesReply => threats == Some(1),
        Idea::AvoidsLine => !is_plain && next.winner().is_none() && !completing(before, own).is_empty(),
        Idea::NoWayOut => !is_plain && completing(before, own).len() == position.legal().count(),
        _ => false,
    }
}

#[test]
fn the_hint_is_a_best_square_and_its_reason_is_true_in_every_3x3_position() {
    use Idea::*;
    let telling = [WinsNow, Blocks, Forks, StopsFork, ForcesReply, AvoidsLine, NoWayOut];
    let mut given = HashSet::new();
    for position in [Rules::CLASSIC, misere(3, 3, 3)].into_iter().flat_map(every_position) {
        let analysis = analyse(&position);
        let hint = Hint::new(&position, &analysis);
        assert_eq!(hint.is_none(), position.is_over());
        let Some(hint) = hint else { continue };
        assert!(analysis.best.contains(&hint.square));
        assert_eq!(hint.outlook, analysis.squares.iter().filter_map(|square| square.value).max());
        let plainest = telling.into_iter().find(|&idea| is_true(idea, &position, hint.square));
        assert_eq!(hint.idea, plainest.unwrap_or(Quiet), "{:?}", position.rows());
        assert!(hint.idea != Forks || hint.outlook == Some(Verdict::Win));
        given.insert(hint.idea);
    }
    assert_eq!(given, telling.into_iter().chain([Quiet]).collect());
}

#[test]
fn a_hint_reads_as_a_sentence() {
    for (moves, sentence) in [
        (&[][..], "Square 5 is safe: with care you draw at least."),
        (&[1, 4, 2, 5], "Square 3 wins now."),
        (&[1, 5, 9], "Square 2 forces a reply: it threatens to win."),
        (
            &[1, 4, 2],
            "Square 3 blocks a line that your opponent would complete. Perfect play still beats you.",
        ),
    ] {
        let position = played(Rules::CLASSIC, moves);
        assert_eq!(Hint::new(&position, &analyse(&position)).unwrap().to_string(), sentence);
    }
}

#[test]
fn a_player_who_is_losing_on_a_large_board_is_still_told_to_defend() {
    for (moves, defences) in
        [(&[113, 1, 114, 15, 128, 211, 129][..], 80..=162), (&[113, 1, 114, 15, 115, 211, 116], 112..=117)]
    {
        let position = played(grid(15, 15, 5), moves);
        let hint = Hint::new(&position, &analyse(&position)).unwrap();
        assert!(defences.contains(&hint.square.number()), "{hint}");
    }
}
