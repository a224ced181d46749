#![allow(missing_docs, reason = "a field or variant is documented only where its name does not say enough")]

use percent_encoding::percent_decode_str;

use super::{CARD_LENGTH, CODE_ALPHABET, TRANSFER_CODE_LENGTH};
use crate::{
    lessons::Lesson,
    typed::{from_link, to_code},
};

/// The address of one of the page's screens. The server answers each with the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    /// A series of games on one device, by its number.
    LocalGame(u32),
    /// An online game, by its id.
    OnlineGame(String),
    RunTournament,
    /// A tournament, by its id, for its host and its entrants. Anyone else who opens it is asked in.
    Tournament(String),
    /// The same, for a projector or anyone who only watches.
    WatchTournament(String),
    /// A tournament's full standings, and its entrants' mistakes.
    TournamentReport(String),
    /// The games of one entrant, by the tournament's id and their number.
    TournamentEntrant(String, u32),
    /// A game to review without leaving its tournament, by the tournament's id and its own.
    TournamentGame(String, String),
    /// The menu, with the last choices of game and start laid open.
    NewGame,
    History,
    /// The free board. What stands on it is in the fragment, as a study.
    Analysis,
    Saves,
    Settings,
    /// What there is for a teacher, and for writing bots.
    Teaching,
    /// The classes that one teaches, and the way to a new one.
    Classes,
    /// A class, by its id.
    Class(String),
    /// One pupil, for their teacher, by the class's id and their number.
    Pupil(String, u32),
    /// Asks whoever is next at a shared device for their card.
    NextCard,
    Devices,
    /// What is stored about a player, and the way to be forgotten.
    Privacy,
    /// Where a bot is written.
    Workshop,
    /// One lesson, or the list of them.
    Learn(Option<Lesson>),
    DailyPuzzle,
    /// The puzzles to practise on. Their game and difficulty are in the fragment.
    MorePuzzles,
}

impl Route {
    /// Reads a path below the page's base, with or without slashes around it.
    pub fn from_path(path: &str) -> Option<Self> {
        let cleaned = from_link(path);
        let segments: Vec<&str> = cleaned.trim_start_matches('/').split('/').collect();
        match segments[..] {
            // A sub-path that is not ASCII is no punctuation.
            [""] if !percent_decode_str(path).decode_utf8_lossy().contains(char::is_alphanumeric) => {
                Some(Self::Home)
            }
            ["play", series] => series.parse().ok().map(Self::LocalGame),
            ["g", code] => read_code(code).map(Self::OnlineGame),
            ["t"] => Some(Self::RunTournament),
            ["t", code] => read_code(code).map(Self::Tournament),
            ["t", code, "watch"] => read_code(code).map(Self::WatchTournament),
            ["t", code, "report"] => read_code(code).map(Self::TournamentReport),
            ["t", code, "entrants", number] => {
                Some(Self::TournamentEntrant(read_code(code)?, number.parse().ok()?))
            }
            ["t", code, "games", game] => Some(Self::TournamentGame(read_code(code)?, read_code(game)?)),
            ["new"] => Some(Self::NewGame),
            ["history"] => Some(Self::History),
            ["analyse"] => Some(Self::Analysis),
            ["saves"] => Some(Self::Saves),
            ["settings"] => Some(Self::Settings),
            ["teach"] => Some(Self::Teaching),
            ["c"] => Some(Self::Classes),
            ["c", code] => read_code(code).map(Self::Class),
            ["c", code, "pupils", number] => Some(Self::Pupil(read_code(code)?, number.parse().ok()?)),
            ["card"] => Some(Self::NextCard),
            ["devices"] => Some(Self::Devices),
            ["privacy"] => Some(Self::Privacy),
            ["bot"] => Some(Self::Workshop),
            ["learn"] => Some(Self::Learn(None)),
            ["learn", id] => Lesson::with_id(id).map(Some).map(Self::Learn),
            ["daily"] => Some(Self::DailyPuzzle),
            ["puzzles"] => Some(Self::MorePuzzles),
            _ => None,
        }
    }

    /// The path below the page's base, with no slash in front.
    pub fn to_path(&self) -> String {
        match self {
            Self::Home => String::new(),
            Self::LocalGame(series) => format!("play/{series}"),
            Self::OnlineGame(id) => format!("g/{id}"),
            Self::RunTournament => "t".to_owned(),
            Self::Tournament(id) => format!("t/{id}"),
            Self::WatchTournament(id) => format!("t/{id}/watch"),
            Self::TournamentReport(id) => format!("t/{id}/report"),
            Self::TournamentEntrant(id, number) => format!("t/{id}/entrants/{number}"),
            Self::TournamentGame(id, game) => format!("t/{id}/games/{game}"),
            Self::NewGame => "new".to_owned(),
            Self::History => "history".to_owned(),
            Self::Analysis => "analyse".to_owned(),
            Self::Saves => "saves".to_owned(),
            Self::Settings => "settings".to_owned(),
            Self::Teaching => "teach".to_owned(),
            Self::Classes => "c".to_owned(),
            Self::Class(id) => format!("c/{id}"),
            Self::Pupil(id, number) => format!("c/{id}/pupils/{number}"),
            Self::NextCard => "card".to_owned(),
            Self::Devices => "devices".to_owned(),
            Self::Privacy => "privacy".to_owned(),
            Self::Workshop => "bot".to_owned(),
            Self::Learn(None) => "learn".to_owned(),
            Self::Learn(Some(lesson)) => format!("learn/{}", lesson.id()),
            Self::DailyPuzzle => "daily".to_owned(),
            Self::MorePuzzles => "puzzles".to_owned(),
        }
    }

    /// The id of the tournament whose screen this is.
    pub fn tournament(&self) -> Option<&str> {
        match self {
            Self::Tournament(id)
            | Self::WatchTournament(id)
            | Self::TournamentReport(id)
            | Self::TournamentEntrant(id, _)
            | Self::TournamentGame(id, _) => Some(id),
            _ => None,
        }
    }

    /// The card or transfer code that is typed, or is in a pasted link. It must never be taken for a game's code,
    /// which would put it in an address.
    pub fn guest_code_in(typed: &str) -> Option<String> {
        if let Some((_, fragment)) = typed.split_once(&format!("/{}#", Self::Devices.to_path())) {
            return read_code(&from_link(fragment));
        }
        // A card with a slip in it is still most of a secret.
        let is_card = |code: &str| code.len() >= CARD_LENGTH - 2;
        let is_transfer_code = |code: &str| {
            code.len() == TRANSFER_CODE_LENGTH && code.bytes().all(|byte| CODE_ALPHABET.contains(&byte))
        };
        read_code(typed).filter(|code| !typed.contains('/') && (is_card(code) || is_transfer_code(code)))
    }

    /// The game that a typed code or a pasted link names. Its screen goes on to a tournament or a class with that code.
    pub fn from_typed_code(typed: &str) -> Option<Self> {
        let text = typed.split(['?', '#']).next()?;
        // A host or a sub-path may have any characters, so only what follows them is cleaned.
        let in_link = ["/g/", "/t/", "/c/"].iter().filter_map(|start| text.rfind(start)).max();
        let code = in_link.map_or_else(|| text.to_owned(), |start| from_link(&text[start + "/g/".len()..]));
        read_code(code.split('/').next()?).map(Self::OnlineGame)
    }
}

fn read_code(segment: &str) -> Option<String> {
    Some(to_code(segment)).filter(|id| !id.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_route_is_read_from_its_path() {
        let with_id = [Route::OnlineGame, Route::Tournament, Route::WatchTournament, Route::TournamentReport]
            .map(|route| route("K7QM3XPD".to_owned()));
        let others = [
            Route::Home,
            Route::LocalGame(7),
            Route::RunTournament,
            Route::TournamentEntrant("K7QM3XPD".to_owned(), 12),
            Route::TournamentGame("K7QM3XPD".to_owned(), "ABCD2345".to_owned()),
            Route::NewGame,
            Route::History,
            Route::Analysis,
            Route::Saves,
            Route::Settings,
            Route::Teaching,
            Route::Classes,
            Route::Class("K7QM3XPD".to_owned()),
            Route::Pupil("K7QM3XPD".to_owned(), 12),
            Route::NextCard,
            Route::Devices,
            Route::Privacy,
            Route::Workshop,
            Route::Learn(None),
            Route::DailyPuzzle,
            Route::MorePuzzles,
        ];
        for route in with_id.into_iter().chain(others).chain(Lesson::ALL.map(Some).map(Route::Learn)) {
            assert_eq!(Route::from_path(&format!("/{}", route.to_path())), Some(route));
        }
        for path in
            ["/nowhere", "/play/x", "/g", "/g/-", "/saves/1", "/learn/chess", "/t/K7QM3XPD/entrants/x"]
        {
            assert_eq!(Route::from_path(path), None, "{path}");
        }
    }

    #[test]
    fn a_link_opens_with_the_punctuation_of_its_sentence() {
        let game = Route::OnlineGame("K7QM3XPD".to_owned());
        for after in [
            "。",
            "%E3%80%82",
            "%EF%BC%8C%E6%9D%A5ok",
            "%29.",
            "%22",
            "%C2%A0!",
            "%D8%9F",
            "%E2%80%8E/",
            "%FF",
            "%20come and play",
            ", here it is",
        ] {
            for route in [game.clone(), Route::WatchTournament("K7QM3XPD".to_owned()), Route::DailyPuzzle] {
                assert_eq!(Route::from_path(&format!("/{}{after}", route.to_path())), Some(route), "{after}");
            }
            let link = format!("https://example.com/g/K7QM3XPD{after}");
            assert_eq!(Route::from_typed_code(&link).as_ref(), Some(&game), "{after}");
        }
    }

    #[test]
    fn unseen_and_wide_characters_in_a_link_do_no_harm() {
        for path in ["/g/%E2%80%8EK7QM3XPD", "/g/K7QM%C2%A03XPD", "/g/Ｋ７ＱＭ3XPD"] {
            assert_eq!(Route::from_path(path), Some(Route::OnlineGame("K7QM3XPD".to_owned())), "{path}");
        }
        assert_eq!(
            ["/%E3%80%82", "/)", "/%E4%BA%95/daily"].map(Route::from_path),
            [Some(Route::Home), Some(Route::Home), None]
        );
    }

    #[test]
    fn a_card_is_told_from_a_games_code_or_link() {
        for typed in ["abcd 2345 efgh 6789", "https://example.com/ttt/devices#ABCD2345EFGH6789%E3%80%82"] {
            assert_eq!(Route::guest_code_in(typed).as_deref(), Some("ABCD2345EFGH6789"));
        }
        for typed in ["K7QM 3XPD", "Code: K7QM3XPD", "https://example.com/g/K7QM3XPD#top"] {
            assert_eq!(Route::guest_code_in(typed), None);
        }
    }

    #[test]
    fn a_game_is_found_by_its_code_or_its_link() {
        for typed in [
            "k7qm 3xpd",
            "K7QM-3XPD",
            "https://example.com/t/K7QM3XPD/watch",
            "https://example.com/c/K7QM3XPD",
            "ｋ۷ｑｍ　٣ＸＰＤ",
            " https://example.com/ttt/g/K7QM%203XPD/?from=chat#top ",
        ] {
            assert_eq!(Route::from_typed_code(typed), Some(Route::OnlineGame("K7QM3XPD".to_owned())));
        }
        assert_eq!(Route::from_typed_code(" - "), None);
    }
}
