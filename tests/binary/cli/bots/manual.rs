//! Each example of `docs/bots.md`, as it stands there.
#![cfg(unix)]

use std::{fs, process::Command};

use tempfile::TempDir;

use crate::support::*;

const MANUAL: &str = include_str!("../../../../docs/bots.md");

const FIRST_FREE_IN_PYTHON: &str =
    "import json, sys\nfor line in sys.stdin: print(json.loads(line)['legal'][0])";

/// As a course would have it: it works out whose turn it is, and it prints.
const PLAYER_MODULE: &str = r#"
from functools import cache
print("loading")
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
@cache
def search(cells):
    if any(cells[a] and cells[a] == cells[b] == cells[c] for a, b, c in LINES):
        return -1, None
    mark = "X" if cells.count("X") == cells.count("O") else "O"
    scores = [(-search(cells[:i] + (mark,) + cells[i + 1:])[0], i) for i in range(9) if cells[i] is None]
    return max(scores, default=(0, None))
def minimax(board):
    assert 0 <= sum(row.count("X") - row.count("O") for row in board) <= 1
    return divmod(search(tuple(sum(board, [])))[1], 3)
"#;

/// The first fenced block after these words.
fn block_after(words: &str) -> &'static str {
    let fenced = MANUAL.split_once(words).unwrap().1.split("```").nth(1).unwrap();
    fenced.split_once('\n').unwrap().1
}

/// A folder with the manual's programs.
struct Examples(TempDir);

impl Examples {
    fn new() -> Self {
        let examples = Self(TempDir::new().unwrap());
        for name in ["bot.py", "bot.js", "wrapper.py"] {
            examples.write(name, block_after(&format!("`{name}`:")));
        }
        examples
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Gives the exit code, and the standard output.
    fn run(&self, script: &str) -> (i32, String) {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!(r#"tictactoe() {{ "$BINARY" "$@"; }}; {script}"#)]).current_dir(&self.0);
        shell.env("BINARY", env!("CARGO_BIN_EXE_tictactoe")).env("XDG_CACHE_HOME", self.0.path());
        let output = shell.output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    }

    fn play_on(&self, server: &TestServer, script: &str) -> String {
        let aimed = script.replace("tictactoe bot", &format!("tictactoe bot --server {}", server.address));
        let (code, printed) = self.run(&format!("set -e; {aimed}"));
        assert_eq!(code, 0, "{printed}");
        printed
    }
}

#[test]
#[ignore = "needs Python and Node.js"]
fn both_five_line_bots_play_the_computer() {
    for name in ["`bot.py`:", "`bot.js`:"] {
        assert_eq!(block_after(name).lines().count(), 5);
    }
    let printed = Examples::new().play_on(&TestServer::start(), block_after("let them play the computer"));
    assert_eq!(printed.matches("Score: ").count(), 4, "{printed}");
}

#[test]
#[ignore = "needs Python"]
fn the_report_begins_as_shown() {
    let examples = Examples::new();
    examples.write("bot.py", FIRST_FREE_IN_PYTHON);
    let (code, printed) = examples.run(block_after("## Check it"));
    assert!(code == 1 && printed.starts_with(block_after("it begins:")), "{printed}");
    assert!(printed.ends_with("you 1, bot 2, you 4, bot 3, you 7\n"), "{printed}");
}

#[test]
#[ignore = "needs Python"]
fn the_bot_enters_a_tournament() {
    let server = TestServer::start();
    let tournament = TestTournament::create(&server, round_robin(2), &[]);
    tournament.enter_computer("casual").ok();
    let script = block_after("## Enter a tournament").replace("192.168.1.20:3000", &server.address);
    let script = script.replace("K7QM3XPD", &tournament.id);
    std::thread::scope(|scope| {
        scope.spawn(|| eventually("it starts", || tournament.ask(&tournament.host, "start").status == 200));
        let printed = Examples::new().play_on(&server, &script);
        assert!(printed.contains("The tournament is over. Ada is in place"), "{printed}");
    });
}

#[test]
#[ignore = "needs Python and jq"]
fn a_folder_is_graded() {
    let examples = Examples::new();
    examples.write("submissions/Ann Lee.py", FIRST_FREE_IN_PYTHON);
    examples.write("submissions/bob.py", "while input(): print(0)");
    let (_, grades) = examples.run(&format!("{}cat grades.csv", block_after("## Grade a folder")));
    let lines = Vec::from_iter(grades.lines());
    assert_eq!((lines.len(), lines[0]), (2, r#""submissions/Ann Lee.py",1869"#));
    assert!(lines[1].starts_with(r#""submissions/bob.py","your program answered 0"#), "{grades}");
}

#[test]
#[ignore = "needs Python"]
fn a_wrapped_minimax_is_perfect_also_when_o_starts() {
    let examples = Examples::new();
    examples.write("player.py", PLAYER_MODULE);
    let verdict = "Checked all 4,520 positions: no mistakes. Your bot plays perfectly.\n";
    assert_eq!(examples.run(block_after("file=answers)\n```")), (0, verdict.to_owned()));
    let game = json!({"board": ["OO.", ".X.", "..."], "moves": [1, 5, 2], "turn": {"mark": "X"}});
    assert_eq!(examples.run(&format!("echo '{game}' | python3 wrapper.py")), (0, "3\n".to_owned()));
}
