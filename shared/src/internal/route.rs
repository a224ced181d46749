use super::typed::to_code;

/// The address of one of the page's screens. The server answers each with the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Menu,
    /// A series of games on one device, by its number.
    LocalGame(u32),
    /// An online game, by its id.
    OnlineGame(String),
    MoreGames,
    Saves,
    Devices,
}

impl Route {
    /// Reads a path below the page's base, with or without slashes around it.
    pub fn from_path(path: &str) -> Option<Self> {
        let segments: Vec<&str> = path.trim_matches('/').split('/').collect();
        match segments[..] {
            [""] => Some(Self::Menu),
            ["play", series] => series.parse().ok().map(Self::LocalGame),
            ["g", code] => Self::from_typed_code(code),
            ["new"] => Some(Self::MoreGames),
            ["saves"] => Some(Self::Saves),
            ["devices"] => Some(Self::Devices),
            _ => None,
        }
    }

    /// The path below the page's base, with no slash in front.
    pub fn to_path(&self) -> String {
        match self {
            Self::Menu => String::new(),
            Self::LocalGame(series) => format!("play/{series}"),
            Self::OnlineGame(id) => format!("g/{id}"),
            Self::MoreGames => "new".to_owned(),
            Self::Saves => "saves".to_owned(),
            Self::Devices => "devices".to_owned(),
        }
    }

    /// The game that a typed code or a pasted link names.
    pub fn from_typed_code(typed: &str) -> Option<Self> {
        let path = typed.split(['?', '#']).next()?.trim().trim_end_matches('/');
        let id = to_code(&path.rsplit('/').next()?.replace("%20", ""));
        (!id.is_empty()).then_some(Self::OnlineGame(id))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_route_is_read_from_its_path() {
        let game = Route::OnlineGame("K7QM3XPD".to_owned());
        for route in [Route::Menu, Route::LocalGame(7), game, Route::MoreGames, Route::Saves, Route::Devices]
        {
            assert_eq!(Route::from_path(&format!("/{}", route.to_path())), Some(route));
        }
        for path in ["/nowhere", "/play/x", "/g", "/g/-", "/saves/1"] {
            assert_eq!(Route::from_path(path), None, "{path}");
        }
    }

    #[test]
    fn a_game_is_found_by_its_code_or_its_link() {
        for typed in [
            "k7qm 3xpd",
            "K7QM-3XPD",
            "ｋ۷ｑｍ　٣ＸＰＤ",
            " https://example.com/ttt/g/K7QM%203XPD/?from=chat#top ",
        ] {
            assert_eq!(Route::from_typed_code(typed), Some(Route::OnlineGame("K7QM3XPD".to_owned())));
        }
        assert_eq!(Route::from_typed_code(" - "), None);
    }
}
