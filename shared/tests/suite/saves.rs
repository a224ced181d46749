use std::collections::HashSet;

use proptest::prelude::*;
use serde_json::{Value, json};
use tictactoe_shared::{EncodingError, Level, Mark, Player, Rules, Save};

use crate::support::*;

const FORMAT_1: &str = include_str!("../fixtures/save-format-1.json");

fn typed(board: &[&str], mark: &str) -> Value {
    json!({"board": board, "turn": {"player": 2, "mark": mark}})
}

fn clean_with(field: &str, value: Value) -> Value {
    let mut save: Value = serde_json::from_str(FORMAT_1).unwrap();
    save[field] = value;
    save
}

#[test]
fn format_1_opens_whole_and_is_written_back_the_same() {
    let save = Save::from_bytes(FORMAT_1.as_bytes()).unwrap();
    assert_eq!(save.name.as_str(), "Lunch break");
    assert_eq!(save.players[1].computer, Some(Level::Casual));
    assert_eq!(save.position.cells()[4], Some(Mark::O));
    assert_eq!(json!(save), serde_json::from_str::<Value>(FORMAT_1).unwrap());
}

#[test]
fn the_side_of_whoever_saved_is_kept_and_any_other_you_is_ignored() {
    let file = clean_with("you", json!(2));
    let save = Save::from_json(&file).unwrap();
    assert_eq!((save.you, json!(save)), (Some(Player::Two), file));
    for you in [json!(null), json!(0), json!(3), json!("Ann"), json!({"player": 1})] {
        assert_eq!(Save::from_json(&clean_with("you", you)), Save::from_bytes(FORMAT_1.as_bytes()));
    }
}

#[test]
fn the_count_of_set_up_moves_is_kept_and_any_other_is_ignored() {
    let file = clean_with("given_moves", json!(2));
    let save = Save::from_json(&file).unwrap();
    assert_eq!((save.given_moves, json!(save)), (2, file));
    for count in [json!(null), json!(-1), json!(10), json!("some"), json!([1])] {
        assert_eq!(Save::from_json(&clean_with("given_moves", count)), Save::from_bytes(FORMAT_1.as_bytes()));
    }
}

#[test]
fn every_encoding_reads_the_same() {
    let text = FORMAT_1.replace("Lunch", "Déjeuner 🦀");
    let clean = Save::from_bytes(text.as_bytes()).unwrap();
    for text in [text.clone(), text.replace('\n', "\r\n")] {
        let marked = format!("\u{FEFF}{text}");
        for bytes in [
            text.into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into_bytes(),
        ] {
            assert_eq!(Save::from_bytes(&bytes).as_ref(), Ok(&clean));
        }
    }
}

#[test]
fn utf16_that_is_malformed_or_has_no_byte_order_mark_is_refused() {
    let unmarked = Vec::from_iter(FORMAT_1.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [&unmarked[..], b"\xFF\xFE{\0}", b"\xFE\xFF\xD8\x00\0{"] {
        assert_eq!(Save::from_bytes(bytes), Err(EncodingError.into()));
    }
}

#[test]
fn every_spelling_of_a_board_reads_the_same() {
    let clean = Save::from_json(&typed(&["O.X", ".O.", "..."], "X")).unwrap();
    for board in [["o.x", ".o.", "..."], ["0 X", " 0 ", "   "], ["O-X", "_O_", "---"], ["O2X", "4O6", "789"]]
    {
        assert_eq!(Save::from_json(&typed(&board, "x")).as_ref(), Ok(&clean));
    }
    assert_eq!(json!(clean)["moves"], json!([1, 3, 5]));
    assert!(Save::from_json(&clean_with("comment", json!("for Monday"))).is_ok());
}

#[test]
fn a_number_may_have_a_point_or_quotes() {
    let clean = Save::from_bytes(FORMAT_1.as_bytes()).unwrap();
    for (field, value) in [
        ("moves", json!([5.0, "3", 1])),
        ("turn", json!({"player": "2", "mark": "X"})),
        ("rules", json!({"width": 3.0, "line": "3"})),
        ("format", json!(1.0)),
    ] {
        assert_eq!(Save::from_json(&clean_with(field, value)).as_ref(), Ok(&clean));
    }
    assert!(Save::from_json(&clean_with("moves", json!([5.5, 3, 1]))).is_err());
}

#[test]
fn exactly_the_boards_that_play_can_reach_are_read() {
    let swapped = |rows: Vec<String>| {
        rows.iter().map(|row| row.replace('X', "#").replace('O', "X").replace('#', "O")).collect()
    };
    let reachable: HashSet<(Vec<String>, Mark)> = every_position(Rules::CLASSIC)
        .iter()
        .flat_map(|position| {
            let mark = position.turn().mark;
            [(position.rows(), mark), (swapped(position.rows()), mark.other())]
        })
        .collect();
    for code in 0..3usize.pow(9) {
        let cell = |index: u32| ['.', 'X', 'O'][code / 3usize.pow(index) % 3];
        let rows: Vec<String> = (0..3).map(|row| (row * 3..row * 3 + 3).map(cell).collect()).collect();
        for mark in [Mark::X, Mark::O] {
            let read = Save::from_json(&json!({"board": rows, "turn": {"player": 1, "mark": mark}}));
            let read = read.ok().map(|save| (save.position.rows(), save.position.turn().mark));
            assert_eq!(read.as_ref(), reachable.get(&(rows.clone(), mark)), "{rows:?}, {mark} to move");
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let two_lines = json!({
        "rules": {"width": 4, "height": 4},
        "board": ["XXX.", "O.OO", "XXX.", "O.O."],
        "turn": {"player": 1, "mark": "O"},
    });
    for (save, cause) in [
        (json!(7), "JSON object"),
        (json!({}), "`board` is missing"),
        (json!({"board": ["...", "...", "..."]}), "add a `turn`"),
        (typed(&["...", "..."], "X"), "3 rows, not 2"),
        (typed(&["...", "....", "..."], "X"), "row 2"),
        (typed(&["..?", "...", "..."], "X"), "\"?\""),
        (typed(&["2..", "...", "..."], "X"), "number 2"),
        (typed(&["\u{1B}..", "...", "..."], "X"), "\"\u{FFFD}\""),
        (typed(&["XX.", "...", "..."], "O"), "take turns"),
        (typed(&["X..", "...", "..."], "X"), "must be O's"),
        (typed(&["XXX", "OOO", "..."], "X"), "both X and O"),
        (typed(&["XXX", "OO.", "O.."], "X"), "O moved last"),
        (typed(&["...", "...", "..."], "Z"), "`turn.mark`"),
        (two_lines, "no single move"),
        (clean_with("moves", json!([5, 3, 2])), "disagree with `board`"),
        (clean_with("moves", json!([5, 5, 1])), "move 2"),
        (clean_with("format", json!(2)), "newer version"),
        (clean_with("rules", json!({"size": 3})), "size"),
        (clean_with("name", json!("n".repeat(41))), "at most 40"),
        (clean_with("players", json!([{"computer": "casual"}, {"computer": "random"}])), "only one"),
    ] {
        let refusal = Save::from_json(&save).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{save}: {refusal}");
    }
    for (bytes, cause) in [(&b"X|O|X"[..], "not JSON"), (b"", "empty"), (b"{\"name\": \"\xE9\"}", "UTF-8")] {
        let refusal = Save::from_bytes(bytes).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_position_survives_its_file(position in any_position()) {
        let save = Save::new(position);
        prop_assert_eq!(Save::from_bytes(save.to_json().as_bytes()), Ok(save));
    }

    #[test]
    fn any_grid_is_read_without_its_moves(position in any_position()) {
        let mut file = json!(Save::new(position.clone()));
        file["moves"] = Value::Null;
        let read = Save::from_json(&file).ok().map(|save| (save.position.rows(), save.position.turn(), save.position.winner()));
        let expected = (position.rules() != Rules::Ultimate).then(|| (position.rows(), position.turn(), position.winner()));
        prop_assert_eq!(read, expected);
    }

    #[test]
    fn a_damaged_file_is_refused_on_one_line_or_is_a_valid_save(
        position in any_position(),
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
    ) {
        let mut bytes = Save::new(position).to_json().into_bytes();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        match Save::from_bytes(&bytes) {
            Ok(save) => prop_assert_eq!(Save::from_bytes(save.to_json().as_bytes()), Ok(save)),
            Err(refusal) => prop_assert!(!refusal.to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn an_ending_off_the_board_is_kept_and_anything_else_called_result_is_ignored() {
    let with = |board: &str, result| Save::from_json(&json!({"board": board, "result": result})).unwrap();
    for result in [json!({"winner": 2, "reason": "resigned"}), json!({"reason": "agreed"})] {
        let save = with("X........", result.clone());
        assert!(save.is_over(), "{result}");
        assert_eq!(Save::from_bytes(save.to_json().as_bytes()).unwrap(), save);
        assert_eq!(with("XXXOO....", result).ending, None);
    }
    for result in [
        json!("won"),
        json!({"reason": "resigned"}),
        json!({"winner": 1, "reason": "line"}),
        json!({"reason": "aborted"}),
    ] {
        assert!(!with("X........", result.clone()).is_over(), "{result}");
    }
}

#[test]
fn a_removed_name_leaves_the_title_too() {
    for (name, title, expected) in [
        ("Al", "Al v Alice", "Player 1 v Alice"),
        ("Al", "Final with AL, al's loss", "Final with Player 1, Player 1's loss"),
        ("小明", "和小明的对局", "和Player 1的对局"),
        ("Émile", "émile won", "Player 1 won"),
        ("Zelda", "Zeldas fault", "Player 1s fault"),
        ("A", "A A A A A A", "Saved game"),
    ] {
        let file =
            json!({"name": title, "players": [{"name": name}, {"name": "Alice"}], "board": "X........"});
        let mut save = Save::from_json(&file).unwrap();
        save.remove_name(Player::One);
        assert_eq!(save.name.as_str(), expected);
        assert_eq!(save.players.map(|player| player.name.to_string()), ["Player 1", "Alice"]);
    }
}
