//! A crowd that searches is answered in full. `tests/bench/fairness.py` measures how soon, and counts refusals.

use crate::support::*;

const CROWD: usize = 40;

fn analyse(server: &Server, rules: &Value) -> Value {
    server.anonymous().post_until_served("/analysis", json!({"rules": rules})).ok()
}

/// Every guest makes a first move in Ultimate at the same moment, and must get the computer's reply.
fn check_crowd_is_answered(guests: usize, level: &str) {
    let server = Server::start();
    let options = json!({"rules": {"kind": "ultimate"}, "computer": level, "first": 1});
    let guests: Vec<Client> = (0..guests).map(|_| server.guest()).collect();
    let games: Vec<Value> = guests.iter().map(|guest| guest.create(options.clone())).collect();
    at_once(guests.len(), |index| {
        let route = format!("/games/{}/moves", id(&games[index]));
        let game = guests[index].post_until_served(&route, json!({"square": 41, "ply": 0})).ok();
        assert_eq!(moves_in(&game), 2);
    });
}

#[test]
fn a_class_that_moves_at_once_against_best_is_all_answered() {
    check_crowd_is_answered(CROWD, "best");
}

#[test]
fn four_hundred_guests_all_get_a_reply_from_best_and_from_sharp() {
    check_crowd_is_answered(400, "best");
    check_crowd_is_answered(400, "sharp");
}

#[test]
fn a_flood_of_searches_is_answered_while_other_games_go_on() {
    let server = Server::start();
    let table = Match::on(&server);
    at_once(CROWD, |index| {
        if index == 0 {
            assert_eq!(table.play(&[1, 4, 2, 5, 3])["status"], "finished");
            for (level, width) in [("best", 3), ("sharp", 9), ("best", 9)] {
                let game =
                    table.ann.create(json!({"computer": level, "first": 2, "rules": {"width": width}}));
                assert_eq!(moves_in(&game), 1);
            }
            return;
        }
        assert_eq!(analyse(&server, &json!({"kind": "ultimate"}))["squares"].as_array().unwrap().len(), 81);
    });
}

#[test]
fn an_exact_answer_is_the_same_in_a_crowd() {
    let server = Server::start();
    let solvable = json!({"width": 4, "height": 4, "line": 3, "misere": true});
    let alone = analyse(&server, &solvable);
    assert_eq!(alone["exact"], true);
    at_once(CROWD, |index| {
        if index % 20 == 0 {
            assert_eq!(analyse(&server, &solvable), alone);
        } else {
            assert_eq!(analyse(&server, &json!({"kind": "ultimate"}))["exact"], false);
        }
    });
}
