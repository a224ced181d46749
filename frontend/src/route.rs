//! The screens' addresses, and moving between them with the browser's history.

use gloo_events::EventListener;
use leptos::prelude::*;

use crate::{browser, notice};

#[derive(Clone, PartialEq)]
pub enum Route {
    Menu,
    /// A series of games on this device, by its number.
    Play(u32),
    /// An online game, by its id.
    Game(String),
    NewGame,
    Saves,
    Devices,
    Unknown,
}

thread_local! {
    static CURRENT: ArcRwSignal<Route> = ArcRwSignal::new(Route::in_address_bar());
}

impl Route {
    fn in_address_bar() -> Self {
        let path = window().location().pathname().unwrap_or_default() + "/";
        match path.strip_prefix(&browser::base_path()).unwrap_or(&path).trim_matches('/') {
            "" => Self::Menu,
            "new" => Self::NewGame,
            "saves" => Self::Saves,
            "devices" => Self::Devices,
            other => match other.split_once('/') {
                Some(("g", code)) => Self::of_typed_game(code),
                Some(("play", series)) => series.parse().map_or(Self::Unknown, Self::Play),
                _ => Self::Unknown,
            },
        }
    }

    /// The game that a typed code or a pasted link names.
    pub fn of_typed_game(typed: &str) -> Self {
        let path = typed.split(['?', '#']).next().unwrap_or_default().trim().trim_end_matches('/');
        let code = path.rsplit('/').next().unwrap_or_default().replace("%20", "");
        let id: String = code.chars().filter(char::is_ascii_alphanumeric).collect();
        if id.is_empty() { Self::Unknown } else { Self::Game(id.to_ascii_uppercase()) }
    }

    /// Relative to the page's `<base>`.
    pub fn href(&self) -> String {
        match self {
            Self::Menu | Self::Unknown => "./".to_owned(),
            Self::Play(series) => format!("play/{series}"),
            Self::Game(id) => format!("g/{id}"),
            Self::NewGame => "new".to_owned(),
            Self::Saves => "saves".to_owned(),
            Self::Devices => "devices".to_owned(),
        }
    }

    /// Goes to this screen, as a new step in the history.
    pub fn open(self) {
        let from_game = matches!(Self::in_address_bar(), Self::Play(_) | Self::Game(_));
        let _ = window()
            .history()
            .and_then(|history| history.push_state_with_url(&from_game.into(), "", Some(&self.href())));
        self.show();
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    /// Goes to this screen, in place of the current one.
    pub fn replace(self) {
        let _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(&self.href())));
        self.show();
    }

    fn show(self) {
        notice::clear();
        CURRENT.with(|current| current.set(self));
    }
}

/// The current screen, which also follows the back and forward buttons.
pub fn follow() -> RwSignal<Route> {
    EventListener::new(&window(), "popstate", |_| Route::in_address_bar().show()).forget();
    CURRENT.with(|current| current.into())
}

/// Whether the screen before this one, in the history, was a game.
pub fn came_from_game() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|from_game| from_game.is_truthy())
}

pub fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}
