//! What a tournament writes and reads grows with the change, and not with the tournament.

use crate::support::*;

/// A row that is written again loses the space.
const MARK: &str = "UPDATE entrants SET document = document || ' '";
const UNMARKED: &str = "entrants WHERE document NOT LIKE '% '";

#[test]
fn only_the_entrant_who_changes_is_written_and_staying_present_writes_nobody() {
    let setup = Setup::with_fast_ticks();
    let server = TestServer::in_process(&setup);
    let tournament = TestTournament::create(&server, json!({}), &["Ann", "Bob", "Cy"]);
    server.sql(MARK);
    for _ in 0..3 {
        setup.pass(20);
        // A command is answered only once the tournament has looked who is present.
        tournament.entrants.iter().for_each(|entrant| drop(tournament.ask(entrant, "join").ok()));
    }
    assert_eq!(server.rows_in("tournaments WHERE revision = 4 AND due_at IS NULL"), 1);
    assert_eq!([server.rows_in(UNMARKED), server.rows_in("presence")], [0, 0]);
    for command in ["leave", "join"] {
        tournament.ask(&tournament.entrants[1], command).ok();
    }
    assert_eq!(server.rows_in(UNMARKED), 1);
}

#[test]
fn the_list_reads_no_entrants_and_a_tournament_that_lacks_one_is_damaged() {
    let setup = Setup::with_fast_ticks();
    let mut server = TestServer::in_process(&setup);
    let tournament = TestTournament::create(&server, json!({}), &["Ann", "Bob"]);
    server.sql("DELETE FROM entrants WHERE number = 2");
    server.restart_in_process(&setup, || {});
    let host = tournament.host.through(&server);
    assert_eq!(host.get("/tournaments").ok()["tournaments"][0]["entrant_count"], 2);
    host.get(&tournament.route("")).refused(500, "internal");
}
