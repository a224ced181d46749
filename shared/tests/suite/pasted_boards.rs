//! Boards and turns as programs print them and as people note them down.

use proptest::prelude::*;
use serde_json::{Value, json};
use tictactoe_shared::{Mark, Player, Position, Rules, Save, Turn, protocol::StoredSave, read_save};

use crate::support::*;

fn read(file: &str) -> Position {
    Save::from_bytes(file.as_bytes()).map_err(|cause| format!("{cause}:\n{file}")).unwrap().position
}

/// Each text is the board both as a whole file and as the `board` of a save.
fn check(rows: &str, texts: &[&str]) {
    for text in texts {
        let board = serde_json::from_str(text).unwrap_or_else(|_| json!(text));
        for file in [(*text).to_owned(), json!({"board": board}).to_string()] {
            assert_eq!(read(&file).rows().join(" "), rows, "{file}");
        }
    }
}

#[test]
fn lists_are_read() {
    check(
        "... XOO .XX",
        &[
            r#"[[null,null,null],["X","O","O"],[null,"X","X"]]"#,
            r#"[null,null,null,"X","O","O",null,"X","X"]"#,
            r#"[""," ","-","x","o","0","_","X","X"]"#,
            r#"[[1,2,3],["X","O","O"],[7,"X","X"]]"#,
            r#"[0,1,2,"X","O","O",6,"X","X"]"#,
            r#"["0","1","2","X","O","O","6","X","X"]"#,
            r#"[[0,0,0],["X","O","O"],[0,"X","X"]]"#,
            r#"[false,false,false,"❌","⭕️","⭕️",false,"❌","❌"]"#,
            r#"[". . .","X O O",". X X"]"#,
            r#"[" | | ","-+-+-","X|O|O","-+-+-"," |X|X"]"#,
            "[None, None, None]\n['X', 'O', 'O']\n[None, 'X', 'X']\n",
            "((' ', ' ', ' '), ('X', 'O', 'O'), (' ', 'X', 'X'))",
            "[[' ' ' ' ' ']\n ['X' 'O' 'O']\n [' ' 'X' 'X']]",
            "[[ ,  ,  ], [X, O, O], [ , X, X]]",
            "[null, null, null, X, O, O, null, X, X]",
            "[[     ] [X O O] [  X X]]",
            "{{'-','-','-'},{'X','O','O'},{'-','X','X'}};",
        ],
    );
}

#[test]
fn one_line_is_read() {
    check(
        "... XOO .XX",
        &[
            "\"...XOO.XX\"",
            "...XOO.XX\n",
            "   XOO XX",
            "123XOO7XX",
            "…XOO.XX",
            "...X00.XX",
            ".../XOO/.XX",
            "   /XOO/ XX",
            "... / XOO / .XX",
            "---|xoo|-xx",
            "|...|XOO|.XX|",
            "___, XOO, _XX",
            "... XOO .XX",
            ". . . X O O . X X",
            ". . . | X O O | . X X",
            ",,,X,O,O,,X,X",
            ",,;X,O,O;,X,X",
            "···×○○·××",
            "...ХОО.хх",
        ],
    );
}

#[test]
fn drawings_are_read() {
    check(
        "... XOO .XX",
        &[
            "...\r\nXOO\r\n.XX\r\n",
            "\n    ---\n    XOO\n    -XX\n    ",
            "   \nXOO\n XX",
            "     \nX O O\n  X X",
            "⬜⬜⬜\n❌⭕️⭕️\n⬜❌❌",
            "\t\t\nX\tO\tO\n\tX\tX",
            ",,\nX,O,O\n,X,X",
            ",,,\nX,O,O,\n,X,X,",
            "  |   |   | \nX | O | O | \n  | X | X | ",
            "[ ][ ][ ]\n[X][O][O]\n[ ][X][X]",
            "1|2|3\n-----\nX|O|O\n-----\n7|X|X",
            "-|-|-\n-----\nX|O|O\n-----\n-|X|X",
            "   |   |\n---+---+---\n X | O | O\n---+---+---\n   | X | X",
            "___|___|___\n_X_|_O_|_O_\n   | X | X ",
            "   |   |   \n   |   |   \n___|___|___\n   |   |   \n X | O | O \n___|___|___\n   | X | X \n   |   |   ",
            "---------\n|       |\n| X O O |\n|   X X |\n---------",
            "┌─┬─┬─┐\n│ │ │ │\n├─┼─┼─┤\n│X│O│O│\n├─┼─┼─┤\n│ │X│X│\n└─┴─┴─┘",
            "  a b c\n3 . . .\n2 X O O\n1 . X X",
            "    0   1   2\n0 |   |   |   |\n  +---+---+---+\n1 | X | O | O |\n  +---+---+---+\n2 |   | X | X |",
            "  1   2   3\nA   |   |  \n ---+---+---\nB X | O | O\n ---+---+---\nC   | X | X",
            "| | | |\n|-|-|-|\n|X|O|O|\n| |X|X|",
            "| | | |\n|:-:|:-:|:-:|\n| | | |\n| **X** | O | O |\n| | X | X |",
            "| | A | B | C |\n|---|---|---|---|\n| 1 | | | |\n| 2 | X | O | O |\n| 3 | | X | X |",
        ],
    );
    check("XOX XOO OXX", &["X0X\nX00\n0XX"]);
    check("... .X. ...", &["   |   |\n   | X |\n   |   |", "||\n|X|\n||", "|   |\n| X |\n|   |"]);
}

#[test]
fn thin_rules_are_read_where_every_second_line_is_one() {
    for rule in ["- + - + -", "- - - - -", "-|-|-"] {
        let between = format!("\n{rule}\n");
        check("X.. .O. ..X", &[&["X |   |  ", "  | O |  ", "  |   | X"].join(&between)]);
        check("X.. .O. ..X", &[&["", "X|.|.", ".|O|.", ".|.|X", ""].join(&between)]);
        check("... .X. ...", &[&["1|2|3", "4|X|6", "7|8|9"].join(&between)]);
        assert!(Save::from_bytes(format!("X|.|.\n.|O|.{between}.|.|X\n.|.|.\n.|.|.").as_bytes()).is_err());
    }
    check("XOO ... .XX", &["| | | |\n|-|-|-|\n|X|O|O|\n|-|-|-|\n|-|X|X|", "X|O|O\n-|-|-\n-|X|X"]);
}

#[test]
fn a_ruled_drawing_is_read_whichever_of_its_rows_are_blank() {
    for rows in ["... .X. ...", "... XO. ..X", "... XOX OXO", "... ... X..", "X.. ... ...", "... ... ..."] {
        for (rule, bar, frame) in
            [("-|-|-", "|", ""), ("|-|-|-|", "|", "|"), ("- | - | -", " | ", ""), ("-+-+-", "|", "")]
        {
            let line = |row: &str| {
                let squares = Vec::from_iter(row.chars().map(|square| square.to_string().replace('.', " ")));
                format!("{frame}{}{frame}", squares.join(bar))
            };
            let drawing = Vec::from_iter(rows.split(' ').map(line)).join(&format!("\n{rule}\n"));
            let save = read_save(drawing.as_bytes(), Some(Mark::X)).expect(&drawing);
            assert_eq!(save.position.rows().join(" "), rows, "{drawing}");
        }
    }
}

#[test]
fn a_turn_is_worked_out_as_far_as_it_is_left_out() {
    let (one, two) = (Player::One, Player::Two);
    for (file, player, mark) in [
        (r#"{"board": "X........"}"#, one, Mark::O),
        (r#"{"board": "O........", "turn": null}"#, one, Mark::X),
        (r#"{"board": "XO.......", "turn": "o"}"#, one, Mark::O),
        (r#"{"board": "XO.......", "turn": {"mark": "❌"}}"#, one, Mark::X),
        (r#"{"board": "X........", "turn": {"player": 2}}"#, two, Mark::O),
        (r#"{"board": "XO.......", "moves": [2, 1]}"#, one, Mark::O),
        (r#"{"board": "XXXOO.O.."}"#, one, Mark::O),
        (r#"{"board": "X........", "players": [{"computer": "best"}, {}]}"#, two, Mark::O),
        (r#"{"board": "X........", "players": [{}, {"computer": "best"}]}"#, one, Mark::O),
    ] {
        assert_eq!(read(file).turn(), Turn { player, mark }, "{file}");
    }
}

#[test]
fn a_mark_from_the_caller_settles_only_an_open_turn() {
    for next in [Mark::X, Mark::O] {
        assert_eq!(read_save(b"XO.......", Some(next)).unwrap().position.turn().mark, next);
        for file in ["X........", r#"{"board": "XO.......", "turn": "O"}"#, "XXXOO.O..", "XX......."] {
            assert_eq!(read_save(file.as_bytes(), Some(next)), read_save(file.as_bytes(), None), "{file}");
        }
    }
}

#[test]
fn what_is_ambiguous_is_refused_with_what_to_add() {
    for (file, cause) in [
        (r#"[[null,null,null],["X","O","O"],[null,"X",null]]"#, "add a `turn`"),
        (r#"{"board": ".........", "moves": []}"#, "add a `turn`"),
        (r#"{"board": "XO.......", "turn": 1}"#, "`turn` must be \"X\""),
        (r#"{"board": "X........", "turn": "X"}"#, "must be O's"),
        (r#"{"board": "XO.......", "moves": [2, 3]}"#, "square 1 empty"),
        (r#"{"board": "X........", "name": 5}"#, "`name`"),
        ("[1,2,0,0,0,0,0,0,0]", "number 1"),
        ("[null,1,2,null,null,null,null,null,null]", "number 1"),
        ("[[0,0,0],[0,-1,0],[0,0,0]]", "number -1"),
        ("1 0 0\n0 0 0\n0 0 0", "number 1"),
        (r#"["X",0,null,null,null,null,null,null,"X"]"#, "number 0"),
        ("XOX/0XO/O0X", "number 0"),
        ("X00\n000\n000", "number 0"),
        (r#"["X00", "000", "000"]"#, "number 0"),
        ("XXX/X00/000", "number 0"),
        ("X00/0../...", "take turns"),
        ("  0 1 2\n0 X O O\n1 O O O\n2 O O O", "take turns"),
        ("[true,false,null,null,null,null,null,null,null]", "\"true\""),
        ("X...............", "9 squares, not 16, unless `rules`"),
        ("X.../..../..../....", "3 rows, not 4, unless `rules`"),
        ("X..\n---\n...\n...", "3 rows, not 4"),
        ("X  \n   \n O \n  X", "3 rows, not 4"),
        ("X...\n....\n....", "3 squares, not 4, unless `rules`"),
        ("X O\nO X X\n. . .", "row 1"),
        ("|X|O|\n|X| | |\n| | | |", "row 1"),
        ("XO .X.. ...", "9 squares"),
    ] {
        let refusal = Save::from_bytes(file.as_bytes()).err().map(|cause| cause.to_string());
        assert!(refusal.as_ref().is_some_and(|refusal| refusal.contains(cause)), "{file}: {refusal:?}");
    }
}

#[test]
fn serde_reads_only_the_strict_form() {
    let save = json!({"id": "a", "updated_at": "now", "board": "X........"});
    assert!(Save::from_json(&save).is_ok());
    assert!(serde_json::from_value::<Save>(save.clone()).is_err());
    assert!(serde_json::from_value::<StoredSave>(save).is_err());
}

/// The position's board in many layouts, with these signs for X, O and an empty square.
fn printings(position: &Position, [cross, ring, blank]: [&str; 3]) -> Vec<Value> {
    let sign = |cell: &Option<Mark>| cell.map_or(blank, |mark| if mark == Mark::X { cross } else { ring });
    let squares: Vec<&str> = position.cells().iter().map(sign).collect();
    let width = position.rules().width();
    let rows: Vec<&[&str]> = squares.chunks(width).collect();
    let lines = |left: &str, gap: &str, right: &str| -> Vec<String> {
        rows.iter().map(|row| format!("{left}{}{right}", row.join(gap))).collect()
    };
    let numbered = |first: usize| -> Vec<Value> {
        (first..)
            .zip(position.cells())
            .map(|(own, cell)| cell.map_or(json!(own), |mark| json!(mark)))
            .collect()
    };
    let mut table = lines("| ", " | ", " |");
    table.insert(1, "|---".repeat(width) + "|");
    let mut printings = vec![json!(rows), json!(squares), json!(position.cells()), json!(table.join("\n"))];
    printings.extend([
        json!(numbered(0)),
        json!(numbered(1)),
        json!(squares.concat()),
        json!(squares.join(",")),
    ]);
    printings.push(json!(lines(" ", " | ", " ").join(&format!("\n{}\n", vec!["---"; width].join("+")))));
    printings.push(json!(lines("[", ", ", "]").join("\n")));
    printings.push(json!(lines("", "|", "").join("\n")));
    for gap in ["", " "] {
        printings.push(json!(lines("", gap, "")));
        printings
            .extend(["\n", "\r\n", "/", "|", ","].map(|between| json!(lines("", gap, "").join(between))));
    }
    printings
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_printing_of_a_position_reads_back_the_same(
        position in any_position(),
        marks in prop::sample::select(vec![["X", "O"], ["x", "o"], ["❌", "⭕"], ["×", "○"], ["Х", "О"]]),
        blank in prop::sample::select(vec![".", " ", "-", "_", "⬜"]),
    ) {
        let mut file = json!(Save::new(position.clone()));
        for board in printings(&position, [marks[0], marks[1], blank]) {
            file["board"] = board;
            let read = Save::from_json(&file).map(|save| save.position);
            prop_assert_eq!(read.as_ref(), Ok(&position), "{}", file["board"]);
        }
    }

    #[test]
    fn a_turn_that_is_worked_out_is_the_true_one(position in any_position(), has_moves: bool) {
        let has_moves = has_moves || position.rules() == Rules::Ultimate;
        let moves = has_moves.then(|| position.moves());
        let read = Save::from_json(&json!({"rules": position.rules(), "board": position.rows(), "moves": moves}));
        let plies = position.moves().len();
        let is_settled = plies % 2 == 1 || position.winner().is_some() || has_moves && plies > 0;
        prop_assert_eq!(read.ok().map(|save| save.position.turn().mark), is_settled.then(|| position.turn().mark));
    }
}
