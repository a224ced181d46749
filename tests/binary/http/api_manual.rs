//! The examples in the API's manual. `scripts/test` installs the tools that they need.

use std::{
    path::Path,
    process::{Child, Command, Stdio},
};

use crate::support::*;

fn printed_by(process: Child) -> String {
    let output = process.wait_with_output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{printed}");
    printed
}

fn start(command: &mut Command) -> Child {
    command.env("no_proxy", "*").stdout(Stdio::piped()).spawn().unwrap()
}

#[test]
#[ignore = "needs curl and jq"]
fn the_game_in_curl_is_played_to_its_end() {
    let server = TestServer::start();
    let script =
        include_str!("../../../docs/api.md").split("```sh").nth(1).unwrap().split("```").next().unwrap();
    let printed = printed_by(start(
        Command::new("sh").args(["-ec", script]).env("API", format!("http://{}/api/v1", server.address)),
    ));
    assert!(serde_json::from_str::<Value>(&printed).unwrap()["result"]["reason"].is_string(), "{printed}");
}

#[test]
#[ignore = "needs Python"]
fn the_example_bot_plays() {
    play_the_computer_a_quick_match_a_code_and_a_link("docs/bot.py");
}

/// The fixture is `docs/bot.py` of commit 7523fe5, and never changes.
#[test]
#[ignore = "needs Python"]
fn the_example_bot_of_the_first_release_still_plays() {
    play_the_computer_a_quick_match_a_code_and_a_link("tests/fixtures/bot-1.py");
}

fn play_the_computer_a_quick_match_a_code_and_a_link(script: &str) {
    let server = TestServer::start();
    let url = format!("http://{}", server.address);
    let script = Path::new(ROOT).join(script);
    let bot = |opponent: &str| start(Command::new("python3").arg(&script).args([opponent, &url]));
    let ending = |bot| printed_by(bot).lines().last().unwrap().to_owned();
    assert!(["I win!", "I lose.", "Draw"].contains(&ending(bot("computer")).as_str()));

    let mut endings = [bot("quick"), bot("quick")].map(ending);
    endings.sort();
    assert!(endings == ["Draw", "Draw"] || endings == ["I lose.", "I win!"], "{endings:?}");

    let host = server.guest();
    let invite = host.create(json!({}));
    let linked = host.create(json!({}));
    let by_link = start(
        Command::new("python3").arg(&script).arg(format!("{}/?from=chat", linked["url"].as_str().unwrap())),
    );
    for (invite, joiner) in [(&invite, bot(&id(&invite).to_lowercase())), (&linked, by_link)] {
        assert_eq!(host.get(&format!("/games/{}?after=1", id(invite))).ok()["players"][1]["name"], "Bot");
        host.ask(id(invite), "resign").ok();
        assert_eq!(ending(joiner), "I win!");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_example_bot_stops_and_says_why_when_it_chooses_a_taken_square() {
    let server = TestServer::start();
    let stubborn = include_str!("../../../docs/bot.py").replace(r#"random.choice(game["legal"])"#, "5");
    let arguments = ["-c", &stubborn, "computer", &format!("http://{}", server.address)];
    let output = Command::new("python3").args(arguments).env("no_proxy", "*").output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().ends_with("/moves: square 5 is already taken\n"));
}
