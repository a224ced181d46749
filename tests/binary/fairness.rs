//! Many searches at once are all answered, and starve nobody else. `tests/bench/fairness.py` measures how soon.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use crate::support::*;

const CLASS: usize = 40;

fn analyse(server: &TestServer, rules: &Value) -> Value {
    server.anonymous().post("/analysis", json!({"rules": rules})).ok()
}

/// That many guests, each with a game of Ultimate against the computer, in which they are to move.
fn guests_with_games(server: &TestServer, count: usize, level: &str) -> Vec<(Client, Value)> {
    at_once(count, |_| {
        let guest = server.guest();
        let game = guest.create(json!({"rules": {"kind": "ultimate"}, "computer": level, "first": 1}));
        (guest, game)
    })
}

fn first_move((guest, game): &(Client, Value)) -> Answer {
    guest.act(id(game), "moves", json!({"square": 41, "ply": 0}))
}

#[test]
fn a_class_that_moves_at_once_against_best_gets_no_refusal() {
    let server = TestServer::start();
    let guests = guests_with_games(&server, CLASS, "best");
    at_once(CLASS, |index| assert_eq!(moves_in(&first_move(&guests[index]).ok()), 2));
}

/// On a busy machine the queue may refuse some of so many. Those try once more, when it has drained.
fn check_four_hundred_get_a_reply(level: &str) {
    let server = TestServer::start();
    let guests = guests_with_games(&server, 400, level);
    let answers = at_once(guests.len(), |index| first_move(&guests[index]));
    let (refused, answered): (Vec<_>, Vec<_>) =
        guests.iter().zip(answers).partition(|(_, answer)| answer.status == 503);

    assert!(answered.len() >= CLASS, "only {} were answered", answered.len());
    assert!(answered.iter().all(|(_, answer)| moves_in(&answer.ok()) == 2));
    for batch in refused.chunks(CLASS) {
        at_once(batch.len(), |index| assert_eq!(moves_in(&first_move(batch[index].0).ok()), 2));
    }
}

#[test]
fn four_hundred_guests_all_get_a_reply_from_best() {
    check_four_hundred_get_a_reply("best");
}

#[test]
fn four_hundred_guests_all_get_a_reply_from_sharp() {
    check_four_hundred_get_a_reply("sharp");
}

/// Every client of the flood asks again as soon as it is answered. So a request that waited in the same queue would
/// see them all answered before it, however fast the machine is.
#[test]
fn a_bystander_does_not_wait_behind_a_flood_of_analyses() {
    let server = TestServer::start();
    let table = Match::on(&server);
    let (analyses, is_over) = (AtomicUsize::new(0), AtomicBool::new(false));
    let flood = || {
        while !is_over.load(Relaxed) {
            assert_eq!(
                analyse(&server, &json!({"kind": "ultimate"}))["squares"].as_array().unwrap().len(),
                81
            );
            analyses.fetch_add(1, Relaxed);
        }
    };
    let check_overtakes = |what: &str, request: &dyn Fn()| {
        let before = analyses.load(Relaxed);
        request();
        let ahead = analyses.load(Relaxed) - before;
        assert!(ahead < CLASS * 3 / 4, "{ahead} analyses were answered ahead of {what}");
    };

    std::thread::scope(|scope| {
        let _stop = StopOnDrop(&is_over);
        scope.spawn(|| at_once(CLASS, |_| flood()));
        eventually("the flood is under way", || analyses.load(Relaxed) > 0);

        for (player, square) in [&table.ann, &table.bob].into_iter().cycle().zip([1, 4, 2, 5, 3]) {
            check_overtakes("a move", &|| drop(player.play(&table.id, square).ok()));
        }
        assert_eq!(table.game()["status"], "finished");
        for (level, width) in [("best", 3), ("sharp", 9), ("best", 9)] {
            let options = json!({"computer": level, "first": 2, "rules": {"width": width}});
            check_overtakes(level, &|| assert_eq!(moves_in(&table.ann.create(options.clone())), 1));
        }
    });
}

#[test]
fn an_exact_answer_is_the_same_under_load() {
    let server = TestServer::start();
    let solvable = json!({"width": 4, "height": 4, "line": 3, "misere": true});
    let alone = analyse(&server, &solvable);
    assert_eq!(alone["exact"], true);
    at_once(CLASS, |index| {
        if index % 20 == 0 {
            assert_eq!(analyse(&server, &solvable), alone);
        } else {
            assert_eq!(analyse(&server, &json!({"kind": "ultimate"}))["exact"], false);
        }
    });
}
