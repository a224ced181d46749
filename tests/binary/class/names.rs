//! Who sees a pupil's real name.

use crate::support::*;

const NAMES: [&str; 2] = ["Annabelle", "Bartholomew"];

#[test]
fn no_answer_socket_file_or_log_has_another_pupils_name() {
    for flags in [&["--log-level", "debug"][..], &["--log-level", "debug", "--generated-names"]] {
        let mut server = TestServer::with_flags(flags);
        server.restart_with_log();
        let class = TestClass::create(&server, &NAMES);
        let tournament = class.play_tournament();
        let game = id(&tournament.games()[0]).to_owned();
        assert_eq!(class.column("name"), json!(NAMES));
        assert_eq!(tournament.column("name"), class.column("generated_name"));
        assert_eq!(tournament.games()[0]["players"][1]["name"], class.column("generated_name")[1]);
        tournament.rename(1, json!(NAMES[0])).refused(403, "turned_off");

        for guest in [&class.pupils[1], &server.guest(), &server.anonymous()] {
            let of_tournament =
                ["", "/games", "/standings.csv", "/games.csv"].map(|rest| tournament.route(rest));
            let others = [
                class.route(""),
                class.route("/standings"),
                "/classes".to_owned(),
                format!("/games/{game}/save"),
            ];
            let mut seen =
                String::from_iter(of_tournament.iter().chain(&others).map(|route| guest.get(route).text()));
            seen += &guest.get(&tournament.route("/report.xlsx")).workbook_xml();
            seen += &tournament.socket(guest, "").next("tournament").to_string();
            assert!(!seen.contains(NAMES[0]) && !seen.contains("Typed"), "{seen}");
            assert_eq!(seen.contains(NAMES[1]), guest.token == class.pupils[1].token);
        }
        assert_eq!(class.seen_by(&server.anonymous())["pupils"], json!([]));
        let log = server.kill_for_log();
        let secrets = NAMES.into_iter().chain(class.cards.iter().filter_map(Value::as_str));
        assert!(log.contains("/classes") && !secrets.into_iter().any(|secret| log.contains(secret)), "{log}");
    }
}

#[test]
fn the_teacher_may_show_the_names_to_the_class_which_is_then_closed_to_strangers() {
    let server = TestServer::with_flags(&["--generated-names"]);
    let class = TestClass::create(&server, &NAMES);
    let sees_other = || class.pupils[1].get(&class.route("/standings")).text().contains(NAMES[0]);
    class.change(json!({"shows_names": true, "open": true})).refused(400, "bad_request");
    assert_has(&class.change(json!({"shows_names": true})).ok(), json!({"shows_names": true, "open": false}));
    assert!(sees_other());
    server.guest().get(&class.route("/standings")).refused(403, "not_a_pupil");
    assert_has(&class.seen_by(&server.guest()), json!({"name": null, "pupils": []}));
    class.change(json!({"open": true})).ok();
    assert!(!sees_other());
}

#[test]
fn the_standings_do_not_give_away_the_order_of_the_teachers_list() {
    let server = TestServer::start();
    let class = TestClass::create(&server, &["Ann"; 20]);
    let table = class.pupils[0].get(&class.route("/standings")).ok()["pupils"].take();
    let names = Value::from_iter(table.as_array().unwrap().iter().map(|row| row["generated_name"].clone()));
    assert_ne!(names, class.column("generated_name"));
    assert_eq!(table[0].get("number"), None);
}
