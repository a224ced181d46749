//! The check of a bot, against a minimax that shares no code with the solver.

use std::collections::HashMap;

use tictactoe_shared::{
    Mark, Player, Position, Preset, Rules, Square, Verdict,
    bot::check::{Defeat, Grader, Report, questions},
    mistakes::MistakeKind,
};

use crate::support::*;

type Bot<'a> = &'a dyn Fn(&Position) -> Square;

fn check(rules: Rules, bot: Bot) -> Report {
    let mut grader = Grader::new(rules);
    for question in questions(rules).1 {
        let square = bot(&question.position);
        grader.grade(question, square);
    }
    grader.report()
}

fn first_free(position: &Position) -> Square {
    position.legal().next().unwrap()
}

/// By board, how the game ends for whoever has just moved: 1, 0 or -1.
struct Minimax(HashMap<Vec<Option<Mark>>, i8>);

impl Minimax {
    fn of(rules: Rules) -> Self {
        let mut minimax = Self(HashMap::new());
        for position in every_position(rules).iter().rev() {
            let value = match position.winner() {
                Some(winner) if winner == position.turn().player => -1,
                Some(_) => 1,
                None => -position.legal().map(|square| minimax.after(position, square)).max().unwrap_or(0),
            };
            minimax.0.insert(position.cells().to_vec(), value);
        }
        minimax
    }

    fn after(&self, position: &Position, square: Square) -> i8 {
        self.0[position.after(square).unwrap().cells()]
    }

    fn best(&self, position: &Position) -> Square {
        position.legal().max_by_key(|&square| self.after(position, square)).unwrap()
    }

    fn is_mistake(&self, position: &Position, square: Square) -> bool {
        self.after(position, square) < self.after(position, self.best(position))
    }
}

/// The fewest moves in which `bot`, in this seat, loses from here.
fn soonest_loss(position: &Position, seat: Player, bot: Bot) -> Option<usize> {
    if position.is_over() {
        return (position.winner() == Some(seat.other())).then_some(position.moves().len());
    }
    let squares =
        position.legal().filter(|&square| position.turn().player != seat || square == bot(position));
    squares.filter_map(|square| soonest_loss(&position.after(square).unwrap(), seat, bot)).min()
}

#[test]
fn the_mistakes_and_the_shortest_loss_are_those_that_minimax_finds() {
    for rules in [Rules::CLASSIC, misere(3, 3, 3)] {
        let (minimax, empty) = (Minimax::of(rules), Position::new(rules, X_FIRST));
        let open = Vec::from_iter(every_position(rules).into_iter().filter(|position| !position.is_over()));
        let perfect = |position: &Position| minimax.best(position);
        let careless_early = |position: &Position| {
            if position.moves().len() < 3 { first_free(position) } else { perfect(position) }
        };
        for bot in [&first_free as Bot, &careless_early, &perfect] {
            let report = check(rules, bot);
            let mistakes = open.iter().filter(|position| minimax.is_mistake(position, bot(position))).count();
            assert_eq!((report.positions, report.mistakes()), (4_520, mistakes));
            for example in report.findings.iter().map(|finding| &finding.simplest) {
                assert!(minimax.is_mistake(&example.position, example.played));
                assert!(!minimax.is_mistake(&example.position, example.better.square));
            }
            let soonest = Player::BOTH.into_iter().filter_map(|seat| soonest_loss(&empty, seat, bot)).min();
            match report.defeat {
                Defeat::Shortest(game) => assert_eq!(Some(game.moves().len()), soonest),
                defeat => assert_eq!((defeat, soonest), (Defeat::Impossible, None)),
            }
        }
    }
}

#[test]
fn a_bot_that_wins_and_blocks_is_never_said_not_to_block() {
    let bot = |position: &Position| {
        let mark = position.turn().mark;
        let urgent =
            [mark, mark.other()].into_iter().find_map(|mark| completing(position.cells(), mark).pop());
        position.legal().find(|square| urgent.is_none_or(|index| square.index() == index)).unwrap()
    };
    let report = check(Rules::CLASSIC, &bot);
    let kinds = Vec::from_iter(report.findings.iter().map(|finding| finding.kind));
    assert_eq!(kinds, [MistakeKind::MissedWin, MistakeKind::AllowedFork]);
    assert_eq!(report.findings[0].simplest.better.outlook, Some(Verdict::Win));
}

/// People are graded on these, so they must not change unnoticed.
#[test]
fn each_larger_board_has_its_fixed_set() {
    let summary = |preset: Preset| {
        let (mut grader, mut fingerprint) = (Grader::new(preset.rules()), 0_u32);
        for question in questions(preset.rules()).1 {
            for square in question.position.moves() {
                fingerprint = fingerprint.wrapping_mul(31).wrapping_add(square.number().into());
            }
            let square = first_free(&question.position);
            grader.grade(question, square);
        }
        let report = grader.report();
        assert_eq!((report.positions, &report.defeat), (200, &Defeat::Unknown));
        (report.mistakes(), fingerprint)
    };
    assert_eq!(
        [Preset::FourByFour, Preset::FiveInARow, Preset::Ultimate].map(summary),
        [(119, 3_274_381_724), (200, 2_628_814_026), (111, 4_071_699_154)]
    );
}
