#![allow(missing_docs, reason = "a field or variant is documented only where its name does not say enough")]

use crate::{lessons::Lesson, typed::to_code};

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
        let segments: Vec<&str> = path.trim_matches('/').split('/').collect();
        match segments[..] {
            [""] => Some(Self::Home),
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

    /// The game that a typed code or a pasted link names. Its screen goes on to a tournament with that code.
    pub fn from_typed_code(typed: &str) -> Option<Self> {
        let path = typed.split(['?', '#']).next()?.trim().trim_end_matches('/');
        read_code(path.strip_suffix("/watch").unwrap_or(path).rsplit('/').next()?).map(Self::OnlineGame)
    }
}

fn read_code(segment: &str) -> Option<String> {
    Some(to_code(&segment.replace("%20", ""))).filter(|id| !id.is_empty())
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
    fn a_game_is_found_by_its_code_or_its_link() {
        for typed in [
            "k7qm 3xpd",
            "K7QM-3XPD",
            "https://example.com/t/K7QM3XPD/watch",
            "ｋ۷ｑｍ　٣ＸＰＤ",
            " https://example.com/ttt/g/K7QM%203XPD/?from=chat#top ",
        ] {
            assert_eq!(Route::from_typed_code(typed), Some(Route::OnlineGame("K7QM3XPD".to_owned())));
        }
        assert_eq!(Route::from_typed_code(" - "), None);
    }
}
