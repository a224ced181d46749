use std::{
    fs,
    io::Write,
    path::Path,
    process::{Child, Stdio},
};

use tempfile::TempDir;

use crate::support::*;

const PROMPT: &str = "what is your choice?\n(1-9) or -1 to save or -2 to load: ";

fn start(folder: &Path, flags: &str) -> Child {
    let mut game = command();
    game.arg("play").args(flags.split_whitespace()).current_dir(folder);
    game.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Types each word on a line of its own, and gives all that was printed.
fn play(folder: &Path, flags: &str, typed: &str) -> String {
    let mut game = start(folder, flags);
    game.stdin.take().unwrap().write_all((typed.replace(' ', "\n") + "\n").as_bytes()).unwrap();
    let output = game.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn board(cells: &str) -> String {
    let row = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join("|");
    cells.split(' ').map(row).collect::<Vec<_>>().join("\n-----\n") + "\n"
}

/// Saving or loading `file` in mid-game fails with one line, and the game goes on.
fn check_refusal(folder: &Path, file: &str, typed: &str, cause: &str) {
    let printed = play(folder, &format!("--first 1 --mark X --file {file}"), &format!("5 {typed} 1"));
    let (line, rest) = printed.split_once("Cannot ").unwrap().1.split_once('\n').unwrap();
    assert!(line.contains(file) && line.contains(cause), "{line}");
    assert!(rest.starts_with(&format!("Player 2 {PROMPT}{}", board("O23 4X6 789"))), "{rest}");
}

#[test]
fn a_whole_game_reads_as_documented() {
    let (one, two) = (&format!("Player 1 {PROMPT}"), &format!("Player 2 {PROMPT}"));
    let expected = [
        "Welcome to Tic-Tac-Toe\nThis is for two players\nPlayer 2 will go first and will play with the O\n",
        &(board("123 456 789") + two + two + two),
        &(board("123 4O6 789") + one + "That space is already taken.\n" + one),
        &(board("X23 4O6 789") + two),
        &(board("X2O 4O6 789") + one),
        &(board("X2O XO6 789") + two),
        &(board("X2O XO6 O89") + "Player 2 wins!\nPlay again?: Play again?: Thank you for playing\n"),
    ];
    let folder = TempDir::new().unwrap();
    assert_eq!(play(folder.path(), "--first 2 --mark X", "-10 14 5 5 1 3 4 7 maybe NO"), expected.concat());
}

#[test]
fn a_draw_leads_to_another_game_and_the_end_of_input_is_quiet() {
    let printed = play(TempDir::new().unwrap().path(), "", "1 2 3 5 4 6 8 7 9 \tYes\r");
    assert!(printed.contains("It's a draw!\nPlay again?: Player "));
    assert_eq!(printed.matches("will go first").count(), 2);
}

#[test]
fn a_saved_game_loads_here_and_on_the_server() {
    let folder = TempDir::new().unwrap();
    assert!(play(folder.path(), "--first 1 --mark O", "5 3 1 -1 n").contains("File Saved\nPlay again?: "));
    let loaded = play(folder.path(), "--first 1 --mark X", "-2");
    assert!(loaded.contains(&format!("Game Loaded\n{}Player 2 {PROMPT}", board("O2X 4O6 789"))));

    let server = TestServer::start();
    let save =
        server.guest().send("POST", "/saves", &fs::read(folder.path().join("tic.json")).unwrap()).created();
    assert_eq!(save["moves"], json!([5, 3, 1]));
}

#[test]
fn a_save_with_a_computer_lets_it_move_and_a_finished_one_shows_its_result() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("tic.json");
    fs::write(&file, include_str!("../../../shared/tests/fixtures/save-format-1.json")).unwrap();
    assert!(play(folder.path(), "", "-2").contains("Computer takes 9\n"));
    fs::write(&file, r#"{"board": ["XXX", "OO.", "..."], "turn": {"player": 1, "mark": "O"}}"#).unwrap();
    assert!(play(folder.path(), "", "-2").contains("Player 2 wins!\nPlay again?: "));
    assert!(play(folder.path(), "--computer random --first 2", "").contains("Computer takes "));
}

#[test]
fn a_board_pasted_from_notes_loads() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("tic.json"), "Monday:\n```\nO| |X\n-+-+-\n |O|\n-+-+-\n | |\n```\n")
        .unwrap();
    let printed = play(folder.path(), "", "-2");
    assert!(printed.contains(&format!("Game Loaded\n{}Player 1 {PROMPT}", board("O2X 4O6 789"))));
}

#[test]
fn a_board_that_leaves_the_turn_open_asks_who_is_next() {
    let folder = TempDir::new().unwrap();
    for (file, after_x, after_o) in
        [("XO.......", "XO3 4X6 789", "XO3 4O6 789"), (".........", "123 4X6 789", "123 4O6 789")]
    {
        fs::write(folder.path().join("tic.json"), file).unwrap();
        for (typed, cells) in [("-2 X 5", after_x), ("-2 o 5", after_o)] {
            let printed = play(folder.path(), "", typed);
            assert!(printed.contains("Who is next, X or O?: Game Loaded\n"), "{printed}");
            assert!(printed.contains(&board(cells)), "{printed}");
        }
    }
    check_refusal(folder.path(), "tic.json", "-2 7", "X or O");
    assert!(play(folder.path(), "", "-2").ends_with("X or O?: \n"));
}

#[test]
fn a_file_that_fails_gets_one_line_and_the_game_goes_on() {
    let folder = TempDir::new().unwrap();
    let larger =
        r#"{"rules": {"width": 4}, "board": ["....", "....", "...."], "turn": {"player": 1, "mark": "X"}}"#;
    fs::write(folder.path().join("larger.json"), larger).unwrap();
    let notes = folder.path().join("notes.txt");
    fs::write(&notes, "X|O|X\n").unwrap();
    let mut permissions = fs::metadata(&notes).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&notes, permissions).unwrap();
    for (file, typed, cause) in [
        ("missing.json", "-2", "No such file"),
        ("notes.txt", "-1", "read-only"),
        ("notes.txt", "-2", "not JSON"),
        ("larger.json", "-2", "another board"),
        ("missing/tic.json", "-1", "No such file"),
    ] {
        check_refusal(folder.path(), file, typed, cause);
    }
}

#[test]
fn a_long_line_is_asked_again_and_an_endless_one_ends_the_game() {
    let folder = TempDir::new().unwrap();
    let printed = play(folder.path(), "--first 1 --mark X", &format!("{} 5", "a".repeat(100_000)));
    assert!(printed.contains(&board("123 4X6 789")));

    let mut game = start(folder.path(), "");
    assert!(is_cut_off(game.stdin.take().unwrap()));
    let output = game.wait_with_output().unwrap();
    assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains("over 1 MiB"));
}

/// Writes one line until the reader leaves, and tells whether it did so within 16 MiB.
fn is_cut_off(mut pipe: impl Write) -> bool {
    (0..16 * 1024).any(|_| pipe.write_all(&[b'1'; 1024]).is_err())
}

#[cfg(unix)]
mod special_files {
    use std::{
        fs::File,
        os::unix::{
            fs::{FileTypeExt, symlink},
            net::UnixListener,
        },
        process::Command,
        thread,
        time::Duration,
    };

    use super::*;

    fn folder_with_a_pipe() -> TempDir {
        let folder = TempDir::new().unwrap();
        assert!(Command::new("mkfifo").arg(folder.path().join("pipe")).status().unwrap().success());
        folder
    }

    #[test]
    fn saving_replaces_nothing_but_a_plain_file() {
        let folder = folder_with_a_pipe();
        let path = |name| folder.path().join(name);
        UnixListener::bind(path("socket")).unwrap();
        fs::create_dir(path("folder")).unwrap();
        symlink("pipe", path("link")).unwrap();
        symlink("loop", path("loop")).unwrap();
        for file in ["pipe", "socket", "folder", "link"] {
            check_refusal(folder.path(), file, "-1", "not a plain file");
        }
        check_refusal(folder.path(), "loop", "-1", "symbolic link");
        let kind = |name| fs::symlink_metadata(path(name)).unwrap().file_type();
        assert!(kind("pipe").is_fifo() && kind("socket").is_socket());
        assert!(kind("link").is_symlink() && kind("loop").is_symlink());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 5);
    }

    #[test]
    fn saving_follows_links_whether_or_not_their_file_exists() {
        let folder = TempDir::new().unwrap();
        let path = |name| folder.path().join(name);
        fs::create_dir(path("saves")).unwrap();
        symlink("saves/latest", path("tic.json")).unwrap();
        symlink("monday.json", path("saves/latest")).unwrap();
        for square in [5, 9] {
            assert!(play(folder.path(), "", &format!("{square} -1")).contains("File Saved"));
            let save: Value = serde_json::from_slice(&fs::read(path("saves/monday.json")).unwrap()).unwrap();
            assert_eq!(save["moves"], json!([square]));
            assert!(path("tic.json").is_symlink() && path("saves/latest").is_symlink());
        }
    }

    #[test]
    fn loading_from_a_pipe_waits_for_its_writer() {
        let folder = folder_with_a_pipe();
        let pipe = folder.path().join("pipe");
        thread::spawn(|| {
            thread::sleep(Duration::from_millis(700));
            fs::write(pipe, "X...O...X")
        });
        let printed = play(folder.path(), "--file pipe", "-2");
        assert!(printed.contains(&format!("Game Loaded\n{}", board("X23 4O6 78X"))), "{printed}");
    }

    #[test]
    fn loading_from_a_pipe_is_bounded_in_time_and_size() {
        let folder = folder_with_a_pipe();
        let pipe = folder.path().join("pipe");
        check_refusal(folder.path(), "pipe", "-2", "did not end");

        // With both ends held here, the pipe stays open and silent.
        let both_ends = File::options().read(true).write(true).open(&pipe).unwrap();
        check_refusal(folder.path(), "pipe", "-2", "did not end");

        let writer = File::options().write(true).open(&pipe).unwrap();
        let flood = thread::spawn(|| is_cut_off(writer));
        check_refusal(folder.path(), "pipe", "-2", "over 64 KiB");
        drop(both_ends);
        assert!(flood.join().unwrap());
    }
}
