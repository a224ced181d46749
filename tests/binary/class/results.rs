//! Who has learnt what, the lesson that is set, and the table over a class's tournaments.

use crate::support::*;

#[test]
fn the_teacher_sees_each_lessons_state_and_downloads_it_with_names_as_text() {
    let server = TestServer::start();
    let class = TestClass::create(&server, &["=1+1", "Bob", "Cy"]);
    let helped = json!({"lessons": {"block": 3, "fork": 1}, "steps": {"block-2": "helped"}});
    class.pupils[..2].iter().for_each(|pupil| drop(pupil.post("/guests/me/progress", helped.clone()).ok()));
    class.pupils[1].post("/guests/me/progress", json!({"steps": {"block-2": "alone"}})).ok();
    let expected = json!([{"block": "helped", "fork": "begun"}, {"block": "alone", "fork": "begun"}, {}]);
    assert_eq!(class.column("lessons"), expected);

    for (language, word) in [("en", "Done with help"), ("de", "Punkte"), ("ar", "النقاط"), ("zh", "=1+1")]
    {
        let route = format!("/api/v1{}", class.route("/report.xlsx"));
        let xml = class.teacher.fetch(&route, &[("accept-language", language)]).workbook_xml();
        assert!(xml.contains(word) && xml.contains("<t>=1+1</t>") && !xml.contains("<f>"), "{language}");
    }

    assert!(class.change(json!({"lesson": "chess"})).refused(400, "bad_request").contains("`fork`"));
    for (settings, lesson) in [
        (json!({"lesson": "fork"}), json!("fork")),
        (json!({"name": "4B"}), json!("fork")),
        (json!({"lesson": null}), json!(null)),
    ] {
        class.change(settings).ok();
        assert_eq!(class.seen_by(&class.pupils[2])["lesson"], lesson);
    }
}

#[test]
fn its_tournaments_reach_only_its_pupils_and_add_up_until_one_is_deleted() {
    let server = TestServer::start();
    let (class, other) =
        (TestClass::create(&server, &["Ann", "Bob", "Cy"]), TestClass::create(&server, &["Dee"]));
    let table = || {
        let pupils = class.teacher.get(&class.route("/standings")).ok()["pupils"].take();
        Value::from_iter(pupils.as_array().unwrap().iter().map(|it| json!([it["rank"], it["points"]])))
    };
    let first = class.play_tournament();
    class.play_tournament();
    assert_eq!(table(), json!([[1, 4], [2, 0], [3, 0]]));
    assert_eq!(class.column("mistakes"), json!([{}, {"did_not_block": 2}, {}]));
    assert_eq!(class.seen_by(&class.pupils[2])["tournament"], json!(null));
    let games = class.teacher.get(&class.route("/pupils/2/games")).ok();
    assert_eq!((ids(&games).len(), &games["games"][0]["you"]), (2, &json!(2)));

    let again = first.run_again();
    assert_eq!(class.seen_by(&class.pupils[2])["tournament"], again.id);
    assert_eq!(class.seen_by(&server.guest())["tournament"], json!(null));
    assert_eq!(again.column("name"), first.column("name"));
    for stranger in [&server.guest(), &other.pupils[0]] {
        again.ask(stranger, "join").refused(403, "not_a_pupil");
    }
    first.delete();
    assert_eq!(table(), json!([[1, 2], [2, 0], [3, 0]]));
}
