//! Files that are nearly JSON.

use proptest::prelude::*;
use tictactoe_shared::{Mark, Save};

use crate::support::*;

fn check(name: &str, files: &[&str]) {
    for file in files {
        for line_end in ["\n", "\r\n", "\r"] {
            let save = Save::from_bytes(file.replace('\n', line_end).as_bytes());
            let read = save.map(|save| (save.name.as_str().to_owned(), save.position.rows().concat()));
            assert_eq!(read, Ok((name.to_owned(), "X...O...X".to_owned())), "{file}");
        }
    }
}

#[test]
fn comments_trailing_commas_and_other_languages_are_read() {
    check(
        "Lunch",
        &[
            "// Ann's\n{\"name\": \"Lunch\", # \"x\n /* two\n lines */ \"board\": \"X...O...X\"} // end",
            "{\"name\": \"Lunch\", \"board\": [\"X..\", \".O.\", \"..X\", /* last */ ],\n}",
            "{“name”: “Lunch”,\u{A0}„board“: [‘X..’, ”.O.”, “..X\"]}",
            "{'name': 'Lunch', 'rules': {'misere': True}, 'turn': None, 'board': ('X..', '.O.', '..X')}",
            "const save = {name: 'Lunch', board: `\n  X..\n  .O.\n  ..X\n`, turn: undefined};",
            "{'name': 'Lunch', 'board': '''\nX..\n.O.\n..X'''}",
            "{name: \"Lunch\", board: [[X, _, _], [., O, .], [-, -, X]], turn: O}",
        ],
    );
}

#[test]
fn a_fenced_block_is_read_without_the_prose_around_it() {
    let save = r#"{"name": "Lunch", "board": "X...O...X"}"#;
    let files = [
        format!("```json\n{save}\n```"),
        format!("Here's {{the}} \"save:\n\n  ~~~\n  {save}\n  ~~~\nGood luck!"),
        format!("```\n{save}"),
        format!("{save}\n```\n"),
    ];
    check("Lunch", &files.each_ref().map(String::as_str));
}

#[test]
fn a_board_alone_may_have_comments_and_a_fence() {
    let unnamed = Save::from_bytes(b"X...O...X").unwrap().name;
    check(
        unnamed.as_str(),
        &[
            "# Monday\nX..\n.O.\n..X\n",
            "Try this:\n```text\nX  \n O \n  X\n```",
            "# Monday\nboard = [\n  ['X', '', ''],  # top\n  ['', 'O', ''],\n  ['', '', 'X'],\n]",
            "“X...O...X”",
            "```X...O...X```",
            "Try this:\n```X../.O./..X```\nGood luck!",
            "Try ```['X..', '.O.', '..X']``` today",
        ],
    );
}

#[test]
fn text_inside_a_string_stays_as_it_is() {
    for name in ["a // b /* c */ # d", "“Ann”, ‘Bob’: None,]", "``` = (True);"] {
        check(name, &[&format!("{{name: \"{name}\", board: 'X...O...X',}}")]);
    }
    check("Ann's \"é\"", &[r#"{name: 'Ann\'s "\xe9"', board: 'X...O...X'}"#]);
    check("Ann’s “big” game", &["{name: ‘Ann’s “big” game’, board: “X...O...X”}"]);
}

#[test]
fn a_syntax_error_names_its_line() {
    for (file, ending) in [
        ("{\n\"board\" \"X\"}", "line 2 column 9"),
        ("Notes\n\n```\n{ /* a\nb */\nname: 'a'\nboard: 1}\n```", "line 7 column 1"),
        ("{board: `X..\n.O.\n..X`,\nname: oops}", "line 4"),
        ("# Ann's\n{\n'board' None}", "expected colon at line 3"),
        ("{\nname: 'a',\nboard: 'X...O...X',\n", "line 3"),
        ("{board: 'X...O...X'}\n/* never closed", "a comment is never closed at line 2"),
        ("{\n\"name\": \"Lunch,\n\"board\": \"X...O...X\"}", "line 2"),
        ("{name: 'a',\n/* never closed\n}", "line 2"),
        ("```X...O...X```\n```X........```", "only the one with the save"),
        ("```\nX...O...X\n```\n```\nX........\n```", "only the one with the save"),
    ] {
        let refusal = Save::from_bytes(file.as_bytes()).unwrap_err().to_string();
        assert!(refusal.ends_with(ending), "{file}: {refusal}");
    }
}

#[test]
fn deep_nesting_is_refused_wherever_its_brackets_hide() {
    for level in
        ["[", "(", "{a:", "[']',", "[/*]*/", "[//]\n", "[#]\u{2028}", "['\\']',", "[''']\\''',", "[“\"a]”,"]
    {
        let file = format!("{{name: {}", level.repeat(60_000 / level.len()));
        let refusal = Save::from_bytes(file.as_bytes()).unwrap_err().to_string();
        assert!(refusal.contains("nested too deeply"), "{level}: {refusal}");
    }
}

#[test]
fn a_board_that_looks_like_a_hexadecimal_number_is_a_board() {
    assert_eq!(Save::from_bytes(b"0X2345678").unwrap().position.rows(), [".X.", "...", "..."]);
}

#[test]
fn a_line_of_a_drawing_may_end_in_a_comment() {
    check(
        Save::from_bytes(b"X...O...X").unwrap().name.as_str(),
        &[
            "X.. # top\n.O.   // mine\n..X# 3",
            "X   # top\n O  # Ann's\n  X # bottom",
            "X |   |   // top\n--+---+--\n  | O |\n--+---+--\n  |   | X",
            "X../.O./..X // mine",
            "| # | A | B | C |\n|---|---|---|---|\n| 1 | X | | |\n| 2 | | O | |\n| 3 | | | X |",
        ],
    );
    for file in ["X O #\nO X #\nX O #", "X . O . X # . . .", "X O   # top\nXOX   # middle\nO X   # bottom"] {
        assert!(Save::from_bytes(file.as_bytes()).is_err(), "{file}");
    }
}

#[test]
fn a_board_may_have_a_heading_or_be_a_numpy_array() {
    check(
        Save::from_bytes(b"X...O...X").unwrap().name.as_str(),
        &[
            "Board:\nX..\n.O.\n..X",
            "# Monday\nAnn's board:\n\nX  \n O \n  X\n\nO to move\n",
            "array([['X', '', ''],\n       ['', 'O', ''],\n       ['', '', 'X']], dtype='<U1')",
            "board = np.array(['X', None, None, None, 'O', None, None, None, 'X'],\n  dtype=object)",
            "numpy.array(['X..', '.O.', '..X'])",
        ],
    );
}

#[test]
fn a_line_beside_the_board_gives_the_turn() {
    for mark in [Mark::X, Mark::O] {
        for file in [
            format!("XO.\n...\n...\n{mark} to move"),
            format!("XO.\n...\n...\n\nturn: {mark}\n"),
            format!("Board:\nXO.......\n{mark}’s turn."),
            format!("{mark} to play:\nXO.\n...\n..."),
            format!("board = ['XO.', '...', '...']\nturn = '{mark}'  # mine"),
            format!("let board = 'XO.......';\nlet turn = \"{mark}\";"),
        ] {
            let turn = Save::from_bytes(file.as_bytes()).map(|save| save.position.turn().mark);
            assert_eq!(turn, Ok(mark), "{file}");
        }
    }
    for file in [
        "X........\nX to move",
        "XO.......\nX moved",
        "XO.......\nnot X's turn",
        "XO.......\nturn: 0",
        "XO.......\nX to move\nO to move",
        "{board: 'XO.......', turn: 'O'}\nX to move",
        "array(['XX.', 'O..', '...'], dtype=object).transpose()",
        "array([['X', 'X', ''], ['O', '', ''], ['', '', '']]).T",
    ] {
        assert!(Save::from_bytes(file.as_bytes()).is_err(), "{file}");
    }
}

#[test]
fn what_is_neither_json_nor_a_drawing_names_its_first_stray_line() {
    for (file, cause) in [
        ("Dear Ann\nX..\n.O.\n..X", r#"line 1, "Dear Ann", is not a row"#),
        ("# Monday\nBoard:\nX..\n.O.\n..X\n\n  I resign\nBob", r#"line 7, "I resign", is not a row"#),
        ("Notes\n```\nX..\noops\n..X\n```", r#"line 4, "oops", is not a row"#),
        ("X|O|X", "too short for a board"),
        ("board = ['X..', oops]", "expected value at line 1"),
    ] {
        let refusal = Save::from_bytes(file.as_bytes());
        assert!(
            matches!(&refusal, Err(error) if error.is_syntax() && error.to_string().contains(cause)),
            "{file}: {refusal:?}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20_000, ..seeded() })]

    #[test]
    fn random_text_is_refused_on_one_line_or_is_a_valid_save(
        pieces in prop::collection::vec(prop::sample::select(vec![
            "X", "⭕", ".", " ", "0", "1", "a", "…", "X..", "-+-", "|", "│", ",", "/", "\n", "\n", "[", "]", "{", "}",
            "\"", "'", "“", "’", "\\", "#", "/*", "*/", "```", "board:", "=", "None",
            "O to move", "array(", ")", "dtype", "-|-|-",
        ]), 0..30),
    ) {
        match Save::from_bytes(pieces.concat().as_bytes()) {
            Ok(save) => prop_assert_eq!(Save::from_bytes(save.to_json().as_bytes()), Ok(save)),
            Err(refusal) => prop_assert!(!refusal.to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn rules_may_be_a_presets_name() {
    use tictactoe_shared::Preset;
    let read = |name: &str, side: usize| {
        let text = format!("{{rules: '{name}', board: '{}', turn: 'X'}}", ".".repeat(side * side));
        Save::from_bytes(text.as_bytes()).map(|save| save.position.rules()).map_err(|error| error.to_string())
    };
    for (name, preset) in [
        ("Misère", Preset::Misere),
        ("4×4", Preset::FourByFour),
        ("4x4", Preset::FourByFour),
        ("five-in-a-row", Preset::FiveInARow),
        (" Five in a row", Preset::FiveInARow),
    ] {
        assert_eq!(read(name, preset.rules().width()), Ok(preset.rules()), "{name}");
    }
    assert!(read("chess", 8).unwrap_err().contains("classic, misere, 4x4, five-in-a-row, ultimate"));
}
