//! The OpenAPI description: against the endpoints in `shared`, against the server, and as last reviewed.

use std::{collections::BTreeSet, path::Path, process::Command};

use tictactoe_shared::protocol::endpoints::{self, Endpoint};

use crate::support::*;

/// An operation's name, method and path, and the schemas of its body and answer.
type Operation = (String, String, String, [Option<String>; 2]);

fn declared<Body, Answer>(name: &str, endpoint: Endpoint<Body, Answer>) -> Operation {
    let schemas = [std::any::type_name::<Body>(), std::any::type_name::<Answer>()].map(|path| {
        match path.rsplit("::").next().unwrap() {
            "()" | "Nothing" => None,
            // The page never sends this body, so only the server has a type for it.
            "Value" => Some("Question".to_owned()),
            name => Some(name.to_owned()),
        }
    });
    (name.to_lowercase(), endpoint.method.to_lowercase(), endpoint.path.to_owned(), schemas)
}

fn described(path: &str, method: &str, operation: &Value) -> Operation {
    let responses = &operation["responses"];
    let schemas =
        [&operation["requestBody"], responses.get("201").unwrap_or(&responses["200"])].map(|part| {
            // An optional body is a choice between null and its schema.
            let schema = part["content"]["application/json"]["schema"].to_string();
            Some(schema.split_once("#/components/schemas/")?.1.split_once('"')?.0.to_owned())
        });
    (operation["operationId"].as_str().unwrap().to_owned(), method.to_owned(), path.to_owned(), schemas)
}

#[test]
fn the_endpoints_and_the_description_agree_on_every_method_path_body_and_answer() {
    macro_rules! declared {
        ($($name:ident),*) => { BTreeSet::from([$(declared(stringify!($name), endpoints::$name)),*]) };
    }
    let declared = declared! {
        CREATE_GUEST, GET_PROFILE, FORGET_GUEST, SIGN_OUT, CREATE_TRANSFER, CREATE_GAME, LIST_GAMES, GET_GAME,
        GET_GAME_AS_SAVE, GET_INVITE_QR_CODE, OPEN_SOCKET, JOIN_GAME, CANCEL_GAME, PLAY_MOVE, RESIGN_GAME,
        CLAIM_WIN, ASK_REMATCH, QUICK_MATCH, REQUEUE_GAME, CREATE_SAVE, LIST_SAVES, GET_SAVE, REPLACE_SAVE,
        DELETE_SAVE, ANALYSE_POSITION, SET_CLOCK, SET_NAME, MAKE_OFFER, ACCEPT_OFFER, END_OFFER, LEAVE_QUICK_MATCH,
        GET_OPEN_GAMES, OPEN_GUEST_SOCKET, CREATE_TOURNAMENT, LIST_TOURNAMENTS, GET_TOURNAMENT,
        OPEN_TOURNAMENT_SOCKET, GET_TOURNAMENT_QR_CODE, LIST_TOURNAMENT_GAMES, GET_STANDINGS_CSV, GET_GAMES_CSV,
        JOIN_TOURNAMENT, LEAVE_TOURNAMENT, START_TOURNAMENT, FINISH_TOURNAMENT, RUN_TOURNAMENT_AGAIN,
        ENTER_COMPUTER, REMOVE_ENTRANT, DELETE_TOURNAMENT, REACT, GET_QUICK_MATCH_QUEUE, GET_REPORT, SET_ENTRIES,
        PROLONG_WAIT, END_WAIT, RENAME_ENTRANT, CREATE_CARD, ADD_DEPENDENT, GET_PROGRESS, MERGE_PROGRESS,
        CREATE_CLASS, LIST_CLASSES, GET_CLASS, CHANGE_CLASS, DELETE_CLASS, GET_CLASS_STANDINGS, GET_CLASS_REPORT,
        ADD_PUPILS, JOIN_CLASS, RENAME_PUPIL, REMOVE_PUPIL, REPLACE_PUPIL_CARD, LIST_PUPIL_GAMES, LIST_WORK, STORE_WORK
    };
    let description = TestServer::start().anonymous().get("/openapi.json").ok();
    let served = description["paths"].as_object().unwrap().iter().flat_map(|(path, item)| {
        item.as_object().unwrap().iter().map(|(method, operation)| described(path, method, operation))
    });
    assert_eq!(declared, served.collect());
    assert_eq!(description["servers"][0]["url"], endpoints::ROOT);
}

#[test]
#[ignore = "needs schemathesis"]
fn schemathesis_finds_the_api_true_to_its_description() {
    let server = TestServer::with_flags(&["--no-rate-limits"]);
    let folder = tempfile::TempDir::new().unwrap();
    let mut schemathesis = Command::new("schemathesis");
    schemathesis
        .arg("--config-file")
        .arg(Path::new(ROOT).join("tests/schemathesis.toml"))
        .args(["run", &format!("http://{}/api/v1/openapi.json", server.address)])
        .args(["--header", &format!("Authorization: Bearer {}", server.guest().token.unwrap())])
        .current_dir(folder.path());
    let output = schemathesis.env("no_proxy", "*").output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && printed.contains("passed"), "{printed}");
}

/// So that a change to the API shows in review. `UPDATE_FIXTURES=1` accepts it.
#[test]
fn the_description_is_as_last_reviewed() {
    let served = format!("{:#}\n", TestServer::start().anonymous().get("/openapi.json").ok());
    let path = Path::new(ROOT).join("tests/fixtures/openapi.json");
    if std::env::var_os("UPDATE_FIXTURES").is_some() {
        std::fs::write(&path, &served).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == served,
        "the API changed: run with UPDATE_FIXTURES=1, and read the diff"
    );
}

#[test]
fn a_generated_client_takes_a_new_error_code_or_reason() {
    let description = TestServer::start().anonymous().get("/openapi.json").ok();
    for (name, word) in [("ErrorCode", "not_found"), ("Reason", "timeout"), ("EntrantState", "away")] {
        let schema = &description["components"]["schemas"][name];
        assert!(
            schema["enum"].is_null() && schema["examples"].as_array().unwrap().contains(&json!(word)),
            "{schema}"
        );
    }
}
