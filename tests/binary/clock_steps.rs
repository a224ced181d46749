//! Setting the server's clock changes the dates that it shows, and nobody's time.

use crate::support::*;

const YEAR: i64 = 365 * DAY as i64;
/// Each is taken back again.
const STEPS: [i64; 3] = [-(HOUR as i64), YEAR, -YEAR];

/// The seconds from the server's time to that field of what the route gives.
fn seconds_left(client: &Client, route: &str, field: &str) -> u64 {
    let answer = client.get(route);
    between(&json!(answer.header("tictactoe-time")), &answer.ok()[field]).as_secs()
}

#[test]
fn a_step_changes_no_clock_no_claim_and_no_arena() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let [by_turn, banked, claimable] =
        [turn_clock(60), total_clock(60, 0), Value::Null].map(|clock| Match::timed(&server, clock));
    let arena = TestTournament::start(&server, json!({}), &[]);
    let left = || {
        let in_game = |table: &Match, field| seconds_left(&table.ann, &format!("/games/{}", table.id), field);
        let in_arena = seconds_left(&arena.host, &arena.route(""), "ends_at");
        [
            in_game(&by_turn, "deadline"),
            in_game(&banked, "deadline"),
            in_game(&claimable, "claim_at"),
            in_arena,
        ]
    };
    for (passed, step) in (1..).zip(STEPS.into_iter().flat_map(|step| [step, -step])) {
        setup.clock.step(step);
        setup.pass(1);
        wait_for_ticks();
        assert_eq!(left(), [60, 60, 120, 600].map(|seconds| seconds - passed), "after {step} s");
    }

    setup.clock.step(-YEAR);
    assert_eq!(banked.play(&[5])["time_left_ms"], json!([54_000, 60_000]));
    setup.pass(113);
    claimable.bob.ask(&claimable.id, "claim").refused(409, "too_early");
    setup.pass(1);
    claimable.bob.ask(&claimable.id, "claim").ok();
    assert_eq!(by_turn.wait_for_the_end()["result"], ending(None, "aborted"));
}

#[test]
fn what_begins_under_a_wrong_clock_goes_on_under_the_right_one() {
    for step in STEPS {
        let setup = Setup::with_fast_ticks();
        let server = TestServer::in_process(&setup);
        let mut arena = TestTournament::start(&server, json!({}), &["Ann"]);
        setup.clock.step(step);
        let (table, host) = (Match::timed(&server, turn_clock(60)), server.guest());
        let queued = host.quick_match();
        assert!(arena.enter(&server, "Bob")["you"]["game"].is_string());
        setup.clock.step(-step);

        assert_eq!(seconds_left(&table.ann, &format!("/games/{}", table.id), "deadline"), 60);
        let stranger = server.guest();
        assert_eq!(id(&stranger.quick_match()), id(&queued));
        setup.pass(120);
        stranger.ask(id(&queued), "claim").ok();
    }
}

#[test]
fn a_clock_that_is_set_ahead_deletes_nothing() {
    let timeouts = Timeouts { cleanup: SHORT_WAIT, pruning: SHORT_WAIT, ..Timeouts::default() };
    let setup = Setup { keep_days: Some(30), ..Setup::with(timeouts) };
    let server = TestServer::in_process(&setup);
    let (table, tournament) = (Match::on(&server), TestTournament::create(&server, json!({}), &[]));
    let invite = table.ann.create(json!({}));
    setup.clock.step(YEAR);
    wait_for_ticks();
    assert_eq!(ids(&table.ann.open_games()), [table.id.as_str(), id(&invite)]);
    assert_eq!(tournament.now()["status"], "waiting");
}

#[test]
fn a_crash_after_a_step_counts_against_nobody() {
    for step in STEPS {
        let setup = Setup::with_fast_ticks();
        let mut server = TestServer::in_process(&setup);
        let table = Match::timed(&server, turn_clock(60));
        setup.clock.step(step);
        setup.pass(20);
        server.wait_for_stored_heartbeat();
        server.restart_in_process(&setup, || {
            setup.pass(100);
            setup.clock.step(-step);
        });
        let route = format!("/games/{}", table.id);
        assert_eq!(seconds_left(&table.ann.through(&server), &route, "deadline"), 40 + GRACE);
    }
}

#[test]
fn sockets_get_the_new_time_before_the_new_deadline() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let table = Match::timed(&server, turn_clock(60));
    let (mut socket, mut stream) = (table.ann.socket(&table.id), table.ann.stream());
    stream.next("games");
    setup.clock.step(-YEAR);
    let times = [socket.next("time")["time"].take(), stream.next("time")["time"].take()];
    let games = [socket.until_game(|_| true), stream.next("games")["games"][0].take()];
    for (time, game) in times.iter().zip(games) {
        assert_eq!(between(time, &game["deadline"]).as_secs(), 60);
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn nodes_whose_clocks_differ_give_the_same_time() {
    let (database, setups) = (postgres_database(), [(); 2].map(|()| Setup::with_fast_ticks()));
    setups[1].clock.step(HOUR as i64);
    let nodes = setups.each_ref().map(|setup| TestServer::in_process_on(&database, setup));
    let table = Match::timed_between(nodes[0].guest(), nodes[1].guest(), turn_clock(60));
    for guest in [&table.ann, &table.bob] {
        assert_eq!(seconds_left(guest, &format!("/games/{}", table.id), "deadline"), 60);
    }
}
