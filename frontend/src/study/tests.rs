use proptest::prelude::*;
use tictactoe_shared::{
    Mark, PlayError, Preset, Rules,
    coordinates::{name_of, square_named},
};

use super::{
    lines::{Study, rewound},
    link::LinkError,
    record::{Alteration, RecordError, read_record},
    set_up::{SetUpError, set_up},
};
use crate::test_support::{casual_game, grid, seeded};

fn five() -> Rules {
    Preset::FiveInARow.rules()
}

fn names(study: &Study) -> String {
    let line = study.line();
    Vec::from_iter(line.moves().iter().map(|&square| name_of(line.rules(), square))).join(" ")
}

fn play(study: &mut Study, moves: &str) {
    moves.split(' ').for_each(|name| study.play(square_named(study.line().rules(), name).unwrap()).unwrap());
}

fn cells(rows: &str) -> Vec<Option<Mark>> {
    rows.replace(' ', "").chars().map(|cell| cell.to_string().parse().ok()).collect()
}

#[test]
fn coordinates_count_from_the_bottom_left() {
    for (rules, number, name) in
        [(five(), 113, "h8"), (five(), 1, "a15"), (grid(19, 3, 3), 57, "s1"), (Rules::CLASSIC, 5, "5")]
    {
        assert_eq!(name_of(rules, rules.square(number).unwrap()), name);
        assert_eq!(square_named(rules, name), rules.square(number).ok());
    }
    for name in ["p1", "a0", "a16", "a-1", "h", "", "é1", "226", "a99999999999999999999"] {
        assert_eq!(square_named(five(), name), None, "{name}");
    }
}

#[test]
fn trying_another_line_keeps_the_first() {
    let mut study = Study::new(five());
    play(&mut study, "h8 i9 j8 g8");
    study.go_to(1);
    play(&mut study, "g7 g9");
    assert_eq!(
        (names(&study), study.alternatives(1)),
        ("h8 g7 g9".into(), vec![square_named(five(), "i9").unwrap()])
    );
    study.go_to(0);
    play(&mut study, "h8 i9");
    assert_eq!((names(&study), study.ply()), ("h8 i9 j8 g8".into(), 2));
    assert_eq!(
        (study.alternatives(0).len(), study.alternatives(1).len(), study.alternatives(9).len()),
        (0, 1, 0)
    );
}

#[test]
fn links_of_version_1_open_whole() {
    for fragment in include_str!("../../../tests/fixtures/study-links-1.txt").lines() {
        assert_eq!(Study::from_fragment(fragment).unwrap().to_fragment(), fragment);
    }
    let study =
        Study::from_fragment("v=1&game=15x15x5&first=O&moves=h8-i9-j8&moves=h8-g7&given=1&at=2").unwrap();
    assert_eq!(
        (names(&study), study.given(), study.position().cells()[112]),
        ("h8 i9 j8".into(), 1, Some(Mark::O))
    );
}

#[test]
fn a_link_that_is_cut_short_or_from_a_later_version_is_refused() {
    let whole = "v=1&game=3x3x3&first=X&moves=5-1-9&at=3";
    for length in 0..whole.len() {
        assert_eq!(Study::from_fragment(&whole[..length]), Err(LinkError::Damaged), "{length}");
    }
    assert_eq!(Study::from_fragment(&whole.replace('9', "5")), Err(LinkError::Damaged));
    for after in [").", " what do you think?", "%20see%20move%202", ",look", "\u{a0}look", "\n&moves=1"] {
        assert_eq!(Study::from_fragment(&format!("{whole}{after}")).unwrap().to_fragment(), whole, "{after}");
    }
    assert_eq!(Study::from_fragment("v=2&other"), Err(LinkError::LaterVersion));
}

#[test]
fn moves_are_read_however_they_are_written() {
    for text in ["h8 i9 j10", "H8, I9,\nJ10.", "h8i9j10", "1. h8 i9 2.j10", "ｈ８-i9-j10", "h8 i9 j10 1-0"]
    {
        let study = read_record(text, Rules::CLASSIC).unwrap().study;
        assert_eq!(names(&study), "h8 i9 j10", "{text}");
        assert_eq!(study.line().rules(), five());
    }
    assert_eq!(names(&read_record("5 1 c1", Rules::CLASSIC).unwrap().study), "5 1 9");
    assert_eq!(read_record("h8 s19", five()).unwrap().study.line().rules(), grid(19, 19, 5));
    assert_eq!(read_record("e5 d4", Rules::Ultimate).unwrap().study.line().rules(), Rules::Ultimate);
}

#[test]
fn an_error_names_its_move_or_line() {
    let no_square =
        |number, quoted: &str, rules| RecordError::NoSuchSquare { number, quoted: quoted.into(), rules };
    let taken = PlayError::SquareTaken(five().square(113).unwrap());
    for (text, error) in [
        (" \n", RecordError::Empty),
        ("h8 i9 z3", no_square(3, "z3", five())),
        ("5 12", no_square(2, "12", Rules::CLASSIC)),
        ("h8 h8", RecordError::Illegal { number: 2, cause: taken, rules: five() }),
        ("Piskvorky big", RecordError::PsqHeading),
        ("Piskvorky 15x15, 11:11, 0\n-1", RecordError::Empty),
        ("Piskvorky 15x15\n8,8,0\n16,1,0", RecordError::PsqLine { line: 3, quoted: "16,1,0".into() }),
        ("Piskvorky 15x15\n8,8,0\n8;9\n7,7,0", RecordError::PsqLine { line: 3, quoted: "8;9".into() }),
        ("Piskvorky 20x20\n1,8,0\n20,8,0", RecordError::PsqTooWide { width: 20, height: 20 }),
        ("http://a/g/K7QM3XPD", RecordError::OtherLink),
        ("http://a/analyse#v=1", RecordError::Link(LinkError::Damaged)),
    ] {
        assert_eq!(read_record(text, Rules::CLASSIC), Err(error), "{text}");
    }
}

#[test]
fn a_psq_record_counts_from_the_top_left_and_says_how_it_was_made_to_fit() {
    let read = |text: &str| {
        read_record(text, Rules::CLASSIC).map(|record| (names(&record.study), record.alterations))
    };
    let whole = "\u{feff}Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,1520\r\n1,15,3\r\nONE.zip\r\nTWO.zip\r\n-1\r\n1,Freestyle15\r\n";
    assert_eq!(read(whole), Ok(("h8 i9 a1".into(), vec![])));
    let trimmed = Alteration::Trimmed { width: 20, height: 20 };
    assert_eq!(read("Piskvorky 20x20, 11:11, 0\n20,1,0\n2,19,0"), Ok(("s19 a1".into(), vec![trimmed])));
    let six = "Piskvorky 15x15\n1,1\n1,3\n2,1\n3,3\n3,1\n5,3\n5,1\n7,3\n6,1\n9,3\n4,1\n11,3";
    assert_eq!(read(six).unwrap().1, [Alteration::EndedEarly { moves: 11 }]);
}

#[test]
fn a_position_is_set_up_if_play_can_reach_it() {
    let next = |rows, preferred| {
        set_up(Rules::CLASSIC, &cells(rows), preferred, None).map(|position| position.turn().mark)
    };
    assert_eq!(next("X.. .O. ...", Mark::O), Ok(Mark::O));
    assert_eq!(next("X.X .O. ...", Mark::X), Ok(Mark::O));
    assert_eq!(next("XXX OO. O..", Mark::X), Ok(Mark::O));
    assert_eq!(next("X.X .O. X.X", Mark::X), Err(SetUpError::TooMany { mark: Mark::X, excess: 2 }));
    assert_eq!(next("XXX OOO ...", Mark::X), Err(SetUpError::PlayAfterEnd));
    let apart = cells(&format!("X{}O", ".".repeat(79)));
    assert_eq!(set_up(Rules::Ultimate, &apart, Mark::X, None), Err(SetUpError::NoOrder));
}

#[test]
fn ultimate_boards_from_real_games_are_set_up_with_their_last_move() {
    for seed in 0..20 {
        let played = rewound(&casual_game(Rules::Ultimate, seed), 2 * seed as usize);
        let last = played.moves().last().copied();
        let found = set_up(Rules::Ultimate, played.cells(), played.turn().mark, last).unwrap();
        assert_eq!((found.cells(), found.moves().last()), (played.cells(), last.as_ref()), "{seed}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_game_comes_back_from_its_link(seed: u64, plies in 0..60_usize, kind in 0..5_usize) {
        let rules = Preset::ALL[kind].rules();
        let study = Study::of_game(rewound(&casual_game(rules, seed), plies), plies % 3);
        prop_assert_eq!(Study::from_fragment(&study.to_fragment()), Ok(study));
    }

    #[test]
    fn no_text_makes_a_reader_panic(text in "(Piskvorky [0-9]{1,3}x[0-9]{1,3}\n)?([0-9a-tx,.é \n-]|[0-9]{1,2},[0-9]{1,2}\n){0,40}") {
        if let Ok(record) = read_record(&text, Rules::CLASSIC) {
            prop_assert!(record.study.ply() > 0);
        }
    }
}
