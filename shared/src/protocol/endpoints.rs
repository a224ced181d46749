//! The API's routes. The server mounts its handlers on these, and the page calls them.
#![allow(missing_docs, reason = "each endpoint's name, method and path say what it is")]

use std::marker::PhantomData;

use serde_json::Value;

use crate::{
    Analysis, Save,
    protocol::{
        Game, GameList, OpenGames, Progress, QuickMatchQueue, SaveList, StoredSave,
        class::{
            Class, ClassList, ClassSettings, ClassStandings, NewClass, NewPupils, PupilCard, PupilCards,
            PupilName, WorkItem, WorkList,
        },
        requests::{
            Card, Dependent, Guest, Join, Move, NewClock, NewGame, NewGuest, NewName, NewOffer, NewReaction,
            NewTransfer, Nothing, Profile, QuickMatch, Session, SignOut, Transfer, WhichOffer,
        },
        tournament::{Entries, NewComputer, NewTournament, Tournament, TournamentList},
    },
};

/// What every endpoint's path is below.
pub const ROOT: &str = "/api/v1";

/// The header in which answers such as [`GET_GAME`]'s give the server's time, in RFC 3339 with milliseconds.
pub const SERVER_TIME_HEADER: &str = "tictactoe-time";
/// The header that every answer has, which tells it from that of a Wi-Fi login page or a filter.
pub const SERVER_HEADER: &str = "tictactoe-server";
/// The header in which a client says whether its person is looking: `true` or `false`.
pub const PRESENT_HEADER: &str = "tictactoe-present";

pub const CREATE_GUEST: Endpoint<NewGuest, Guest> = Endpoint::new("POST", "/guests");
pub const GET_PROFILE: Endpoint<(), Profile> = Endpoint::new("GET", "/guests/me");
pub const FORGET_GUEST: Endpoint<(), ()> = Endpoint::new("DELETE", "/guests/me");
pub const SIGN_OUT: Endpoint<SignOut, ()> = Endpoint::new("POST", "/guests/me/sign-out");
pub const GET_OPEN_GAMES: Endpoint<(), OpenGames> = Endpoint::new("GET", "/guests/me/games");
pub const OPEN_GUEST_SOCKET: Endpoint<(), ()> = Endpoint::new("GET", "/guests/me/ws");
pub const CREATE_TRANSFER: Endpoint<NewTransfer, Transfer> = Endpoint::new("POST", "/transfers");
pub const CREATE_CARD: Endpoint<NewTransfer, Card> = Endpoint::new("POST", "/guests/me/card");
pub const ADD_DEPENDENT: Endpoint<Dependent, ()> = Endpoint::new("POST", "/guests/me/dependents");
pub const GET_PROGRESS: Endpoint<(), Progress> = Endpoint::new("GET", "/guests/me/progress");
pub const MERGE_PROGRESS: Endpoint<Progress, Progress> = Endpoint::new("POST", "/guests/me/progress");

// These two are the page's own: they are not in the API's description, and no other origin may call them.
pub const GET_SESSION: Endpoint<(), Session> = Endpoint::new("GET", "/session");
pub const PUT_SESSION: Endpoint<Session, ()> = Endpoint::new("PUT", "/session");

pub const CREATE_GAME: Endpoint<NewGame, Game> = Endpoint::new("POST", "/games");
pub const LIST_GAMES: Endpoint<(), GameList> = Endpoint::new("GET", "/games");
pub const GET_GAME: Endpoint<(), Game> = Endpoint::new("GET", "/games/{id}");
pub const GET_GAME_AS_SAVE: Endpoint<(), Save> = Endpoint::new("GET", "/games/{id}/save");
pub const GET_INVITE_QR_CODE: Endpoint<(), ()> = Endpoint::new("GET", "/games/{id}/qr.svg");
pub const OPEN_SOCKET: Endpoint<(), ()> = Endpoint::new("GET", "/games/{id}/ws");

pub const JOIN_GAME: Endpoint<Join, Game> = Endpoint::new("POST", "/games/{id}/join");
pub const CANCEL_GAME: Endpoint<Nothing, Game> = Endpoint::new("POST", "/games/{id}/cancel");
pub const SET_CLOCK: Endpoint<NewClock, Game> = Endpoint::new("PUT", "/games/{id}/clock");
pub const SET_NAME: Endpoint<NewName, Game> = Endpoint::new("PUT", "/games/{id}/name");
pub const PLAY_MOVE: Endpoint<Move, Game> = Endpoint::new("POST", "/games/{id}/moves");
pub const RESIGN_GAME: Endpoint<Nothing, Game> = Endpoint::new("POST", "/games/{id}/resign");
pub const CLAIM_WIN: Endpoint<Nothing, Game> = Endpoint::new("POST", "/games/{id}/claim");
pub const ASK_REMATCH: Endpoint<Nothing, Game> = Endpoint::new("POST", "/games/{id}/rematch");
pub const MAKE_OFFER: Endpoint<NewOffer, Game> = Endpoint::new("POST", "/games/{id}/offer");
pub const ACCEPT_OFFER: Endpoint<WhichOffer, Game> = Endpoint::new("POST", "/games/{id}/offer/accept");
pub const END_OFFER: Endpoint<(), Game> = Endpoint::new("DELETE", "/games/{id}/offer");
pub const REACT: Endpoint<NewReaction, Game> = Endpoint::new("POST", "/games/{id}/reactions");

pub const GET_QUICK_MATCH_QUEUE: Endpoint<(), QuickMatchQueue> = Endpoint::new("GET", "/quick-match/queue");
pub const QUICK_MATCH: Endpoint<QuickMatch, Game> = Endpoint::new("POST", "/quick-match");
pub const LEAVE_QUICK_MATCH: Endpoint<(), ()> = Endpoint::new("DELETE", "/quick-match");
pub const REQUEUE_GAME: Endpoint<Nothing, Game> = Endpoint::new("POST", "/games/{id}/requeue");

pub const CREATE_TOURNAMENT: Endpoint<NewTournament, Tournament> = Endpoint::new("POST", "/tournaments");
pub const LIST_TOURNAMENTS: Endpoint<(), TournamentList> = Endpoint::new("GET", "/tournaments");
pub const GET_TOURNAMENT: Endpoint<(), Tournament> = Endpoint::new("GET", "/tournaments/{id}");
pub const OPEN_TOURNAMENT_SOCKET: Endpoint<(), ()> = Endpoint::new("GET", "/tournaments/{id}/ws");
pub const GET_TOURNAMENT_QR_CODE: Endpoint<(), ()> = Endpoint::new("GET", "/tournaments/{id}/qr.svg");
pub const LIST_TOURNAMENT_GAMES: Endpoint<(), GameList> = Endpoint::new("GET", "/tournaments/{id}/games");
pub const GET_STANDINGS_CSV: Endpoint<(), ()> = Endpoint::new("GET", "/tournaments/{id}/standings.csv");
pub const GET_GAMES_CSV: Endpoint<(), ()> = Endpoint::new("GET", "/tournaments/{id}/games.csv");
pub const GET_REPORT: Endpoint<(), ()> = Endpoint::new("GET", "/tournaments/{id}/report.xlsx");

pub const JOIN_TOURNAMENT: Endpoint<Join, Tournament> = Endpoint::new("POST", "/tournaments/{id}/join");
pub const LEAVE_TOURNAMENT: Endpoint<Nothing, Tournament> = Endpoint::new("POST", "/tournaments/{id}/leave");
pub const START_TOURNAMENT: Endpoint<Nothing, Tournament> = Endpoint::new("POST", "/tournaments/{id}/start");
pub const FINISH_TOURNAMENT: Endpoint<Nothing, Tournament> =
    Endpoint::new("POST", "/tournaments/{id}/finish");
pub const RUN_TOURNAMENT_AGAIN: Endpoint<Nothing, Tournament> =
    Endpoint::new("POST", "/tournaments/{id}/again");
pub const ENTER_COMPUTER: Endpoint<NewComputer, Tournament> =
    Endpoint::new("POST", "/tournaments/{id}/computers");
pub const SET_ENTRIES: Endpoint<Entries, Tournament> = Endpoint::new("PUT", "/tournaments/{id}/entries");
pub const PROLONG_WAIT: Endpoint<Nothing, Tournament> = Endpoint::new("POST", "/tournaments/{id}/wait");
pub const END_WAIT: Endpoint<(), Tournament> = Endpoint::new("DELETE", "/tournaments/{id}/wait");
pub const RENAME_ENTRANT: Endpoint<NewName, Tournament> =
    Endpoint::new("PUT", "/tournaments/{id}/entrants/{number}");
pub const REMOVE_ENTRANT: Endpoint<(), Tournament> =
    Endpoint::new("DELETE", "/tournaments/{id}/entrants/{number}");
pub const DELETE_TOURNAMENT: Endpoint<(), ()> = Endpoint::new("DELETE", "/tournaments/{id}");

pub const CREATE_CLASS: Endpoint<NewClass, Class> = Endpoint::new("POST", "/classes");
pub const LIST_CLASSES: Endpoint<(), ClassList> = Endpoint::new("GET", "/classes");
pub const GET_CLASS: Endpoint<(), Class> = Endpoint::new("GET", "/classes/{id}");
pub const CHANGE_CLASS: Endpoint<ClassSettings, Class> = Endpoint::new("PUT", "/classes/{id}");
pub const DELETE_CLASS: Endpoint<(), ()> = Endpoint::new("DELETE", "/classes/{id}");
pub const GET_CLASS_STANDINGS: Endpoint<(), ClassStandings> = Endpoint::new("GET", "/classes/{id}/standings");
pub const GET_CLASS_REPORT: Endpoint<(), ()> = Endpoint::new("GET", "/classes/{id}/report.xlsx");

pub const ADD_PUPILS: Endpoint<NewPupils, PupilCards> = Endpoint::new("POST", "/classes/{id}/pupils");
pub const JOIN_CLASS: Endpoint<PupilName, PupilCard> = Endpoint::new("POST", "/classes/{id}/join");
pub const RENAME_PUPIL: Endpoint<PupilName, Class> = Endpoint::new("PUT", "/classes/{id}/pupils/{number}");
pub const REMOVE_PUPIL: Endpoint<(), ()> = Endpoint::new("DELETE", "/classes/{id}/pupils/{number}");
pub const REPLACE_PUPIL_CARD: Endpoint<Nothing, PupilCard> =
    Endpoint::new("POST", "/classes/{id}/pupils/{number}/card");
pub const LIST_PUPIL_GAMES: Endpoint<(), GameList> =
    Endpoint::new("GET", "/classes/{id}/pupils/{number}/games");
pub const LIST_WORK: Endpoint<(), WorkList> = Endpoint::new("GET", "/classes/{id}/pupils/{number}/work");
pub const STORE_WORK: Endpoint<WorkItem, ()> = Endpoint::new("PUT", "/classes/{id}/pupils/{number}/work");

pub const CREATE_SAVE: Endpoint<Save, StoredSave> = Endpoint::new("POST", "/saves");
pub const LIST_SAVES: Endpoint<(), SaveList> = Endpoint::new("GET", "/saves");
pub const GET_SAVE: Endpoint<(), StoredSave> = Endpoint::new("GET", "/saves/{id}");
pub const REPLACE_SAVE: Endpoint<Save, StoredSave> = Endpoint::new("PUT", "/saves/{id}");
pub const DELETE_SAVE: Endpoint<(), ()> = Endpoint::new("DELETE", "/saves/{id}");

/// The page analyses in its own engine, so this body has no type here.
pub const ANALYSE_POSITION: Endpoint<Value, Analysis> = Endpoint::new("POST", "/analysis");

/// A route that takes a `Body` and gives an `Answer`, both as JSON. `()` stands for no JSON.
pub struct Endpoint<Body, Answer> {
    pub method: &'static str,
    pub path: &'static str,
    types: PhantomData<fn(Body) -> Answer>,
}

impl<Body, Answer> Endpoint<Body, Answer> {
    const fn new(method: &'static str, path: &'static str) -> Self {
        Self { method, path, types: PhantomData }
    }

    /// The path for one game, save, tournament or class.
    pub fn path_to(&self, id: &str) -> String {
        self.path.replace("{id}", id)
    }
}
