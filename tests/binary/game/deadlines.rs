//! Games that end because a clock has run out.

use crate::support::*;

#[test]
fn running_out_loses_the_game_or_before_ones_first_move_aborts_it() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let cases: [(&[i64], _, _); 4] = [
        (&[], ending(None, "aborted"), [0, 0]),
        (&[5], ending(None, "aborted"), [0, 0]),
        (&[5, 1], ending(Some(2), "timeout"), [0, 1]),
        (&[5, 1, 9], ending(Some(1), "timeout"), [1, 0]),
    ];
    let tables = cases.each_ref().map(|(moves, ..)| {
        let table = Match::timed(&server, total_clock(30, 0));
        table.play(moves);
        table
    });
    let with_time_to_spare = Match::timed(&server, turn_clock(31));
    setup.pass(30);

    for (table, (moves, result, wins)) in tables.iter().zip(cases) {
        let banks = if moves.len() % 2 == 0 { [0, 30_000] } else { [30_000, 0] };
        let ended = table.wait_for_the_end();
        assert_has(&ended, json!({"result": result, "score": {"wins": wins, "draws": 0}}));
        assert_has(&ended, json!({"version": moves.len() + 3, "deadline": null, "time_left_ms": banks}));
        assert_eq!(table.rematch().game()["score"], ended["score"]);
    }
    assert_eq!(with_time_to_spare.play(&[5])["status"], "playing");
}

#[test]
fn the_end_reaches_sockets_polls_and_streams_and_closes_an_offer() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let table @ Match { ann, bob, id } = &Match::timed(&server, turn_clock(30));
    table.play(&[5, 1]);
    let offered = ann.offer(id, "draw").ok();
    let (mut socket, poll, mut stream) = (bob.socket(id), ann.poll(&offered), bob.stream());
    stream.next("games");
    setup.pass(30);

    let ended = json!({"result": ending(Some(2), "timeout"), "offer": null});
    assert_has(&socket.until_game(|game| game["status"] == "finished"), ended.clone());
    assert_has(&poll.answer(), ended);
    stream.until(|message| message["games"] == json!([]));
}

#[test]
fn moves_that_came_with_a_save_are_nobodys_first_move() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let (ann, bob) = (server.guest(), server.guest());
    let save = json!({"board": ["O..", ".X.", "..."], "turn": {"player": 1, "mark": "X"}});
    let id = id(&ann.create(json!({"save": save, "clock": turn_clock(30)}))).to_owned();
    assert_eq!(bob.ask(&id, "join").ok()["given_moves"], 2);
    let table = Match { ann, bob, id };
    table.play(&[9]);
    setup.pass(30);
    assert_eq!(table.wait_for_the_end()["result"], ending(None, "aborted"));
}

#[test]
fn against_the_computer_only_the_person_runs_out() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let guest = server.guest();
    let against_computer =
        |first: u8| guest.create(json!({"computer": "random", "first": first, "clock": turn_clock(1)}));
    let (unanswered, begun) = (against_computer(2), against_computer(1));
    assert_eq!(seconds_to_move(&unanswered), 1.0);
    let begun = guest.play(id(&begun), 5).ok();
    setup.pass(1);
    assert_eq!(guest.poll(&unanswered).answer()["result"], ending(None, "aborted"));
    assert_eq!(guest.poll(&begun).answer()["result"], ending(Some(2), "timeout"));
}

#[test]
fn a_late_command_does_not_beat_the_clock() {
    let setup = Setup::with(Timeouts { tick: NEVER, ..Timeouts::default() });
    let server = TestServer::in_process(&setup);
    // Ann is to move, and would win with square 3. Bob has offered a draw.
    let overdue = || {
        let table = Match::timed(&server, turn_clock(30));
        table.play(&[1, 4, 2, 5]);
        table.bob.offer(&table.id, "draw").ok();
        setup.pass(30);
        table
    };
    let lost_on_time = json!({"result": ending(Some(2), "timeout"), "moves": [1, 4, 2, 5], "version": 8});
    let commands: [fn(&Match) -> Answer; 4] = [
        |table| table.ann.play(&table.id, 3),
        |table| table.ann.accept(&table.id, "draw"),
        |table| table.ann.offer(&table.id, "draw"),
        |table| table.bob.ask(&table.id, "resign"),
    ];
    for command in commands {
        let table = overdue();
        command(&table).refused(409, "game_over");
        assert_has(&table.game(), lost_on_time.clone());
    }

    let table = overdue();
    table.bob.act(&table.id, "moves", json!({"square": 5, "ply": 3})).ok();
    let mut socket = table.ann.socket(&table.id);
    socket.send(json!({"type": "move", "square": 3}));
    assert_eq!(socket.next("error")["code"], "game_over");
    assert_has(&table.game(), lost_on_time);
}

#[test]
fn a_burst_of_deadlines_is_worked_off_past_damaged_rows() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let guest = server.guest();
    let start =
        |seconds| guest.create(json!({"computer": "random", "first": 1, "clock": turn_clock(seconds)}));
    at_once(8, |_| (0..8).for_each(|_| drop(start(10))));
    server.sql("UPDATE games SET document = '{'");
    let sound = at_once(8, |_| Vec::from_iter((0..8).map(|_| start(20)))).concat();
    setup.pass(20);
    eventually("every sound game ended", || guest.listed("only=played&limit=500").len() == sound.len());
}

#[test]
fn the_binary_ends_a_game_that_it_has_not_seen_since_a_crash() {
    let mut server = TestServer::start();
    let table = Match::timed(&server, turn_clock(1));
    server.restart();
    assert_has(&table.wait_for_the_end(), json!({"result": ending(None, "aborted"), "version": 3}));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn on_several_nodes_a_game_ends_once_even_if_its_own_node_has_died() {
    let (database, setup) = (postgres_database(), Setup::with_fast_ticks());
    let [origin, one, other] = [(); 3].map(|()| TestServer::in_process_on(&database, &setup));
    let tables = at_once(8, |_| {
        let table = Match::timed(&origin, turn_clock(30));
        table.play(&[5, 1]);
        Match { ann: table.ann.through(&one), bob: table.bob.through(&other), id: table.id }
    });
    drop(origin);
    let mut sockets = [tables[0].ann.socket(&tables[0].id), tables[0].bob.socket(&tables[0].id)];
    setup.pass(30);

    // Half of the games also get a late move, which races both nodes' watches.
    at_once(4, |index| tables[4 + index].ann.play(&tables[4 + index].id, 9).refused(409, "game_over"));
    let ended =
        json!({"result": ending(Some(2), "timeout"), "version": 5, "score": {"wins": [0, 1], "draws": 0}});
    for socket in &mut sockets {
        assert_has(&socket.until_game(|game| game["status"] == "finished"), ended.clone());
    }
    for table in &tables {
        assert_has(&table.wait_for_the_end(), ended.clone());
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn no_other_node_ends_a_game_while_the_computer_answers_a_move_that_came_in_time() {
    let (database, setup) = (postgres_database(), Setup::with_fast_ticks());
    let [node, _watching] = [(); 2].map(|()| TestServer::in_process_on(&database, &setup));
    let guest = node.guest();
    let game = guest.create(
        json!({"computer": "best", "first": 1, "rules": {"kind": "ultimate"}, "clock": turn_clock(1)}),
    );
    node.sql("CREATE TABLE earlier AS SELECT * FROM games");
    std::thread::scope(|scope| {
        scope.spawn(|| assert_eq!(guest.play(id(&game), 41).ok()["moves"][0], 41));
        eventually("the move has arrived", || node.rows_in("games JOIN earlier USING (deadline)") == 0);
        setup.pass(2);
    });
}
