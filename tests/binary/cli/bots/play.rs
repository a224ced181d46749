//! `tictactoe bot` against each kind of opponent, and how it leaves.
#![cfg(unix)]

use tempfile::TempDir;

use crate::support::*;

fn last_segment(url: &str) -> String {
    url.rsplit('/').next().unwrap().to_owned()
}

#[test]
fn it_plays_a_level_from_both_sides_and_keeps_the_score() {
    let (server, cache) = (TestServer::start(), TempDir::new().unwrap());
    let mut bot =
        RunningBot::on(&server, cache.path(), &["--games", "2", "--name", "Åda", "best"], FIRST_FREE);
    let games = ["X against Computer (best)", "O against Computer (best)"]
        .map(|words| last_segment(&bot.says(words)));
    assert!(bot.ends_with(0).ends_with("Lost. Score: 0 won, 0 drawn, 2 lost\n"));
    for (game, first) in games.iter().zip([1, 2]) {
        let game = server.anonymous().game(game);
        assert_has(&game, json!({"first": first, "status": "finished"}));
        assert_eq!(game["players"][0]["name"], "Åda");
    }
}

#[test]
fn two_bots_meet_in_a_quick_match_of_their_rules() {
    let (server, cache) = (TestServer::start(), TempDir::new().unwrap());
    let start = || RunningBot::on(&server, cache.path(), &["--rules", "misere", "quick"], FIRST_FREE);
    let mut host = start();
    host.says("Waiting for an opponent");
    let other = start();
    assert!(host.ends_with(0).contains("0 won, 0 drawn, 1 lost"));
    assert!(other.ends_with(0).contains("1 won, 0 drawn, 0 lost"));
}

#[test]
fn it_joins_a_link_declines_an_offer_and_plays_a_rematch() {
    let server = TestServer::start();
    let friend = server.guest();
    let invite = friend.create(json!({"first": 2, "clock": {"kind": "none"}}));
    let arguments = ["bot", "--games", "2", invite["url"].as_str().unwrap()];
    let (bot, game) = (RunningBot::start(command(), &arguments, &shell_bot(FIRST_FREE)), id(&invite));
    eventually("the bot has moved", || friend.game(game)["moves"] == json!([1]));
    friend.offer(game, "draw").ok();
    eventually("the bot has declined", || friend.game(game)["declined"] == 1);
    friend.ask(game, "resign").ok();
    eventually("the bot has asked", || friend.game(game)["rematch"]["asked"] == json!([2]));
    let rematch = friend.ask(game, "rematch").ok()["rematch"]["game"].take();
    friend.ask(rematch.as_str().unwrap(), "resign").ok();
    assert!(bot.ends_with(0).ends_with("Won by resignation. Score: 2 won, 0 drawn, 0 lost\n"));
}

#[test]
fn two_copies_play_a_tournament_and_one_that_is_run_again_has_its_place_back() {
    let (server, cache) = (TestServer::start(), TempDir::new().unwrap());
    let tournament = TestTournament::create(&server, round_robin(2), &["Ann"]);
    let enter = || {
        let mut bot = RunningBot::on(&server, cache.path(), &[&tournament.id], FIRST_FREE);
        assert!(bot.says("Watch at ").ends_with(&format!("/t/{}/watch", tournament.id)));
        bot
    };
    let (crashing, other) = (enter(), enter());
    tournament.ask(&tournament.host, "start").ok();
    drop(crashing);
    let returned = enter();
    tournament.play_as_bot(&tournament.entrants[0]);
    for bot in [returned, other] {
        assert!(bot.ends_with(0).contains("The tournament is over."));
    }
    assert_eq!(tournament.assert_standings_equal_results().len(), 6);
}

#[test]
fn ctrl_c_leaves_nobody_waiting() {
    let (server, cache) = (TestServer::start(), TempDir::new().unwrap());
    let stop = |bot: RunningBot| {
        bot.interrupt_twice();
        assert!(bot.ends_with(130).contains("Nobody is left waiting"));
    };
    let mut bot = RunningBot::on(&server, cache.path(), &["quick"], FIRST_FREE);
    let game = last_segment(&bot.says("Watch at "));
    stop(bot);
    assert_eq!(server.anonymous().game(&game)["result"], ending(None, "cancelled"));

    let friend = server.guest();
    let invite = friend.create(json!({}));
    let mut bot = RunningBot::on(&server, cache.path(), &["--games", "2", id(&invite)], FIRST_FREE);
    bot.says("Playing");
    friend.ask(id(&invite), "resign").ok();
    eventually("the bot has asked", || friend.game(id(&invite))["rematch"]["asked"] == json!([2]));
    stop(bot);
    assert_eq!(friend.game(id(&invite))["rematch"]["asked"], json!([]));

    let tournament = TestTournament::create(&server, json!({}), &["Ann"]);
    let mut bot = RunningBot::on(&server, cache.path(), &[&tournament.id], "sleep 600");
    bot.says("Waiting for the host");
    tournament.ask(&tournament.host, "start").ok();
    let game = tournament.game_of(&tournament.entrants[0]);
    stop(bot);
    assert_eq!(server.anonymous().game(&game)["result"]["reason"], "resigned");
    assert_eq!(tournament.column("state")[1], "paused");
}

#[test]
fn a_program_that_fails_resigns() {
    let (server, cache) = (TestServer::start(), TempDir::new().unwrap());
    let friend = server.guest();
    let invite = friend.create(json!({"first": 2}));
    let printed = RunningBot::on(&server, cache.path(), &[id(&invite)], "echo 0").ends_with(2);
    assert!(printed.contains("count from 1"), "{printed}");
    assert_eq!(friend.game(id(&invite))["result"], ending(Some(1), "resigned"));
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    let (mut server, cache) = (TestServer::with_flags(&["--no-quick-match"]), TempDir::new().unwrap());
    let invite = server.guest().create(json!({}));
    let refusal = |server: &TestServer, arguments: &[&str], cause| {
        let printed = RunningBot::on(server, cache.path(), arguments, FIRST_FREE).ends_with(1);
        assert!(printed.contains(cause), "{printed}");
    };
    refusal(&server, &["AAAAAAAA"], "no game or tournament with that code");
    refusal(&server, &["--rules", "ultimate", id(&invite)], "other rules");
    refusal(&server, &["quick"], "the server refused");
    server.kill();
    refusal(&server, &["best"], "Start a server");
}
