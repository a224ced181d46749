//! The endpoints in `shared`, which the page calls, against the routes that the server describes.

use std::collections::BTreeSet;

use tictactoe_shared::internal::endpoints::{self, Endpoint};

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
        CREATE_GUEST, GET_PROFILE, SIGN_OUT, CREATE_TRANSFER, CREATE_GAME, LIST_GAMES, GET_GAME,
        GET_GAME_AS_SAVE, GET_INVITE_QR_CODE, OPEN_SOCKET, JOIN_GAME, CANCEL_GAME, PLAY_MOVE, RESIGN_GAME,
        CLAIM_WIN, ASK_REMATCH, QUICK_MATCH, REQUEUE_GAME, CREATE_SAVE, LIST_SAVES, GET_SAVE, REPLACE_SAVE,
        DELETE_SAVE, ANALYSE_POSITION, SET_CLOCK, SET_NAME, MAKE_OFFER, ACCEPT_OFFER, END_OFFER, LEAVE_QUICK_MATCH,
        GET_OPEN_GAMES, OPEN_GUEST_SOCKET, CREATE_TOURNAMENT, LIST_TOURNAMENTS, GET_TOURNAMENT,
        OPEN_TOURNAMENT_SOCKET, GET_TOURNAMENT_QR_CODE, LIST_TOURNAMENT_GAMES, GET_STANDINGS_CSV, GET_GAMES_CSV,
        JOIN_TOURNAMENT, LEAVE_TOURNAMENT, START_TOURNAMENT, FINISH_TOURNAMENT, RUN_TOURNAMENT_AGAIN,
        ENTER_COMPUTER, REMOVE_ENTRANT, DELETE_TOURNAMENT
    };
    let description = Server::start().anonymous().get("/openapi.json").ok();
    let served = description["paths"].as_object().unwrap().iter().flat_map(|(path, item)| {
        item.as_object().unwrap().iter().map(|(method, operation)| described(path, method, operation))
    });
    assert_eq!(declared, served.collect());
    assert_eq!(description["servers"][0]["url"], endpoints::ROOT);
}
