//! The report, the CSV files, and each entrant's games.

use std::io::{Cursor, read_to_string};

use crate::support::*;

#[test]
fn the_files_open_in_a_spreadsheet_with_every_name_as_text() {
    let server = TestServer::with_stopped_clock();
    let tournament = TestTournament::start(&server, round_robin(1), &["=1+1", "Zoë \"Z\", 李"]);
    let game = tournament.game_of(&tournament.entrants[0]);
    tournament.play(&game, &[1, 4, 2, 5, 3]);
    let download = |file: &str| {
        let answer = server.anonymous().get(&tournament.route(&format!("/{file}.csv")));
        assert_eq!(answer.header("content-type"), "text/csv; charset=utf-8");
        assert_eq!(
            answer.header("content-disposition"),
            format!(r#"attachment; filename="{file}-{}.csv""#, tournament.id)
        );
        answer.text()
    };
    assert_eq!(
        download("standings"),
        "\u{FEFF}Rank,Name,Points,Games,Wins,Draws,Losses,Mistakes,Number\r\n\
         1,'=1+1,2,1,1,0,0,0,1\r\n\
         2,\"Zoë \"\"Z\"\", 李\",0,1,0,0,1,1,2\r\n"
    );
    let game = tournament.host.game(&game);
    let [ended, url] = ["updated_at", "url"].map(|field| game[field].as_str().unwrap());
    assert_eq!(
        download("games"),
        format!(
            "\u{FEFF}X,O,Points for X,Points for O,Reason,Moves,Last change,Link\r\n\
             '=1+1,\"Zoë \"\"Z\"\", 李\",2,0,line,1 > 4 > 2 > 5 > 3,{ended},{url}\r\n"
        )
    );
}

#[test]
fn the_report_is_in_the_callers_language_with_names_as_text_and_links_to_lessons_and_games() {
    let server = TestServer::with_stopped_clock();
    let tournament = TestTournament::start(&server, round_robin(1), &["=1+1", "<Zoë>"]);
    let game = tournament.game_of(&tournament.entrants[0]);
    tournament.play(&game, &[1, 4, 2, 5, 3]);
    for (language, heading) in [
        ("de", "Punkte"),
        ("ar", "النقاط"),
        ("en", "Points"),
        ("es", "Puntos"),
        ("fr", "Nom"),
        ("pt", "Pontos"),
        ("zh", "积分"),
    ] {
        let path = format!("/api/v1{}", tournament.route("/report.xlsx"));
        let answer = server.anonymous().fetch(&path, &[("Accept-Language", language)]);
        let file_name = format!(r#"attachment; filename="report-{}.xlsx""#, tournament.id);
        assert_eq!(answer.header("content-disposition"), file_name);
        let mut workbook = zip::ZipArchive::new(Cursor::new(answer.bytes)).unwrap();
        let mut part = |name: &str| read_to_string(workbook.by_name(&format!("xl/{name}")).unwrap()).unwrap();
        for text in [heading, "=1+1", "&lt;Zoë&gt;"] {
            assert!(part("sharedStrings.xml").contains(&format!("<t>{text}</t>")), "{text}");
        }
        let standings = part("worksheets/sheet1.xml");
        assert!(!standings.contains("<f>"));
        let mistakes_per_game = standings.split(r#"<c r="J3""#).nth(1).unwrap();
        assert!(mistakes_per_game.split("</c>").next().unwrap().ends_with("<v>1</v>"));
        let links = [
            format!("/t/{}/entrants/2", tournament.id),
            "/learn/stop-a-fork".to_owned(),
            format!("/g/{game}"),
        ];
        for (sheet, link) in (1..).zip(links) {
            assert!(part(&format!("worksheets/_rels/sheet{sheet}.xml.rels")).contains(&link), "{link}");
        }
    }
}

#[test]
fn anyone_with_the_code_can_list_one_entrants_games() {
    let server = TestServer::with_stopped_clock();
    let tournament = TestTournament::start(&server, round_robin(2), &["Ann", "Bob", "Cy"]);
    at_once(3, |index| tournament.play_as_bot(&tournament.entrants[index]));
    let list = |query: &str| server.anonymous().get(&tournament.route(&format!("/games?{query}")));
    let mine = tournament.entrants[1].get(&tournament.route("/games?only=mine")).ok();
    let first = list("entrant=2&limit=3").ok();
    let rest = list(&format!("entrant=2&cursor={}", first["next"].as_str().unwrap())).ok();
    assert_eq!([ids(&first), ids(&rest)].concat(), ids(&mine));
    assert_eq!((ids(&mine).len(), ids(&list("entrant=9").ok()).len()), (4, 0));
    list("entrant=2&only=mine").refused(400, "bad_request");
}
