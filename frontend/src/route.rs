//! The screens' addresses, and moving between them with the browser's history.

use gloo_events::EventListener;
use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::{browser, notice};

#[derive(Clone, PartialEq)]
pub enum Route {
    Menu,
    /// The game on this device.
    Play,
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
            "play" => Self::Play,
            "new" => Self::NewGame,
            "saves" => Self::Saves,
            "devices" => Self::Devices,
            other => other.strip_prefix("g/").map_or(Self::Unknown, Self::of_typed_game),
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
            Self::Play => "play".to_owned(),
            Self::Game(id) => format!("g/{id}"),
            Self::NewGame => "new".to_owned(),
            Self::Saves => "saves".to_owned(),
            Self::Devices => "devices".to_owned(),
        }
    }

    /// Goes to this screen, as a new step in the history.
    pub fn open(self) {
        let from = Array::of1(&Self::in_address_bar().href().into());
        let _ =
            window().history().and_then(|history| history.push_state_with_url(&from, "", Some(&self.href())));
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

/// What a step in the history remembers: the address that it was reached from, then a keepsake.
fn state() -> Array {
    window().history().and_then(|history| history.state()).and_then(JsCast::dyn_into).unwrap_or_default()
}

/// Whether the screen before this one, in the history, was a game.
pub fn came_from_game() -> bool {
    state().get(0).as_string().is_some_and(|from| from == Route::Play.href() || from.starts_with("g/"))
}

/// Leaves text with this step in the history, to be found on coming back to it.
pub fn leave_keepsake(text: &str) {
    let _ = window()
        .history()
        .and_then(|history| history.replace_state(&Array::of2(&state().get(0), &text.into()), ""));
}

pub fn keepsake() -> Option<String> {
    state().get(1).as_string()
}

pub fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}
