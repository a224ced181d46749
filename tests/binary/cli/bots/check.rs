//! `tictactoe check`, and what it tells the writer of a faulty program.
#![cfg(unix)]

use crate::support::*;

fn check(flags: &[&str], script: &str) -> RunningBot {
    RunningBot::start(command(), &[&["check"], flags].concat(), script)
}

#[test]
fn a_larger_board_gets_proven_positions_and_the_programs_errors_pass_through() {
    let script = format!("echo thinking >&2; {}", shell_bot(FIRST_FREE));
    let printed = check(&["--json", "--rules", r#"{"width":4,"height":4,"line":4}"#], &script).ends_with(1);
    let report: Value = serde_json::from_str(printed.strip_prefix("thinking\n").unwrap()).unwrap();
    assert_has(&report, json!({"positions": 200, "can_be_beaten": null, "shortest_loss": null}));
    let counts = report["kinds"].as_array().unwrap().iter().map(|kind| kind["count"].as_u64().unwrap());
    assert_eq!(report["mistakes"], counts.sum::<u64>());
}

#[test]
fn each_error_is_named_with_what_to_do_about_it() {
    let twice = format!("{FIRST_FREE}; {FIRST_FREE}");
    for (script, cause, advice) in [
        ("echo oops >&2; exit 3".to_owned(), "oops\ntictactoe: your program crashed", "just above"),
        (
            "printf 'TypeError: x\\n  at y' >&2; exit 1".to_owned(),
            r#"after saying "TypeError: x""#,
            "just above",
        ),
        (format!("read -r game; {FIRST_FREE}"), "ended after 1 answer", "needs a loop"),
        (shell_bot(r"printf 'board: \033[2J\n'"), r#"printed "board: \u{1b}[2J""#, "standard error"),
        (shell_bot(&twice), "more than one line", "standard error"),
        (shell_bot("echo 0"), "answered 0", "count from 1, not from 0"),
        (shell_bot("echo 5"), "square 5 is already taken", r#""legal" list"#),
        (shell_bot("echo '(1, 2)'"), "not a square's number", "row * width + column + 1"),
        (shell_bot("echo None"), r#"printed "None""#, "every path"),
    ] {
        let printed = check(&[], &script).ends_with(2);
        assert!(printed.contains(cause) && printed.contains(advice), "{script}:\n{printed}");
    }
    let missing = command().args(["check", "--json", "--", "python3 bot.py"]).output().unwrap();
    let error: Value = serde_json::from_slice(&missing.stdout).unwrap();
    assert_eq!(error, json!({"error": r#"cannot start "python3 bot.py": no such program was found."#}));
    assert!(String::from_utf8(missing.stderr).unwrap().contains("Leave out the quotes"));
    let undashed = command().args(["check", "python3", "bot.py"]).output().unwrap();
    assert!(String::from_utf8(undashed.stderr).unwrap().contains("as in: -- python3 bot.py"));
}

#[test]
fn stderr_after_the_input_ends_is_shown_unless_the_program_then_fails() {
    for (status, is_shown) in [(0, true), (1, false)] {
        let script = format!("{}; echo goodbye >&2; exit {status}", shell_bot(FIRST_FREE));
        let printed = check(&["--rules", "ultimate"], &script).ends_with(1);
        assert_eq!(printed.contains("goodbye"), is_shown, "{printed}");
        assert!(printed.contains(" has won small board"), "{printed}");
    }
}

#[test]
fn a_program_that_hangs_is_ended_with_all_that_it_started() {
    let script = r#"trap '' INT TERM; sleep 600 & echo "ids $$ $!" >&2; wait"#;
    for (limit, exit_code) in [("3", 2), ("600", 130)] {
        let mut running = check(&["--timeout", limit], script);
        let ids = running.says("ids ");
        if exit_code == 130 {
            running.interrupt_twice();
        }
        assert_eq!(running.ends_with(exit_code).contains("no answer within 3 s"), exit_code == 2);
        eventually("both have ended", || !ids.split(' ').any(is_running));
    }
}
