//! What the test panel's board draws in each state.

use tictactoe_shared::{
    Position, Rules, Square, Start,
    bot::check::{Defeat, MistakeExample},
};

use super::state::{BOT, TestOpponent, TestState};
use crate::{
    board::{Note, Picture},
    i18n::{Message, t},
};

/// On a larger board, so many numbers would hide the marks.
const MAX_NUMBERED: usize = 81;

pub fn of_state(state: &TestState, rules: Rules) -> Picture {
    let empty = Position::new(rules, Start::X_FIRST);
    match state {
        TestState::Idle => numbered(&empty, true),
        TestState::Checking | TestState::Stopped(None) => numbered(&empty, false),
        TestState::Stopped(Some(position)) => numbered(position, false),
        TestState::Game { position, opponent } => {
            numbered(position, *opponent == TestOpponent::Person && position.turn().player != BOT)
        }
        TestState::Report { report, shown } => match (report.findings.get(*shown), &report.defeat) {
            (Some(finding), _) => of_mistake(&finding.simplest),
            (None, Defeat::Shortest(game)) => of_loss(game),
            (None, _) => numbered(&empty, false),
        },
    }
}

/// Each free square shows the number by which a bot knows it.
fn numbered(position: &Position, may_move: bool) -> Picture {
    let mut picture = Picture::of(position, may_move);
    if picture.cells.len() <= MAX_NUMBERED {
        for cell in picture.cells.iter_mut().filter(|cell| cell.mark.is_none()) {
            let number = number_of(cell.square);
            cell.note = Some(Note { class: "number", words: number.clone(), brief: number });
        }
    }
    picture
}

fn of_mistake(MistakeExample { position, played, better, refutation }: &MistakeExample) -> Picture {
    let mut picture = numbered(position, false);
    for cell in &mut picture.cells {
        cell.is_last = false;
        cell.mark = cell.mark.or((cell.square == *played).then(|| position.turn().mark));
    }
    if let Some(reply) = refutation {
        annotate(
            &mut picture,
            reply.square,
            "number reply",
            number_of(reply.square),
            number_of(reply.square),
        );
    }
    picture.set_hint(Some(better.square));
    annotate(&mut picture, *played, "played", t!(bot_played), number_of(*played));
    annotate(&mut picture, better.square, "best", t!(bot_better), number_of(better.square));
    picture
}

fn of_loss(game: &Position) -> Picture {
    let mut picture = Picture::of(game, false);
    picture.cells.iter_mut().for_each(|cell| cell.is_last = false);
    for (number, &square) in (1_u16..).zip(game.moves()) {
        annotate(&mut picture, square, "order", t!(move_number, number), t!(verbatim, text = number));
    }
    picture
}

fn number_of(square: Square) -> Message {
    t!(verbatim, text = square)
}

fn annotate(picture: &mut Picture, square: Square, class: &'static str, words: Message, brief: Message) {
    picture.write(square, Note { class, words, brief });
}
