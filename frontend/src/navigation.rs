//! Moving between screens with the browser's history.

use gloo_events::EventListener;
use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use crate::{
    notice::{Notices, use_notices},
    platform,
};

#[derive(Clone, Copy)]
pub struct Navigator {
    /// `None` at an address that names no screen.
    route: RwSignal<Option<Route>>,
    visit: StoredValue<ScreenVisit>,
    /// The id of the online game that a tournament's screen shows. It gets an address once it is reviewed.
    pub inner_game: RwSignal<Option<String>>,
    /// Whether the screen holds something that building it anew would lose, such as a bot in play.
    pub is_refresh_blocked: RwSignal<bool>,
    /// Whether the latest visit is to the screen that was showing already.
    is_refresh: StoredValue<bool>,
    /// The fragment that the screen has taken out of the address.
    hidden_fragment: StoredValue<String>,
    notices: Notices,
}

/// Identifies one visit to a screen, so that a late answer can tell whether the player has left it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ScreenVisit(u32);

pub fn provide_navigator() {
    let navigator = Navigator {
        route: RwSignal::new(in_address_bar()),
        visit: StoredValue::default(),
        inner_game: RwSignal::new(None),
        is_refresh_blocked: RwSignal::new(false),
        is_refresh: StoredValue::new(false),
        hidden_fragment: StoredValue::default(),
        notices: use_notices(),
    };
    EventListener::new(&window(), "popstate", move |_| navigator.show(in_address_bar())).forget();
    provide_context(navigator);
}

pub fn use_navigator() -> Navigator {
    expect_context()
}

impl Navigator {
    pub fn route(self) -> Option<Route> {
        self.route.get_untracked()
    }

    pub fn visit(self) -> ScreenVisit {
        self.visit.get_value()
    }

    /// Makes the calling view run again at each navigation, even to the same route.
    pub fn track(self) {
        self.route.track();
    }

    /// Goes to a screen, as a new step in the history.
    pub fn open(self, route: Route) {
        self.open_at(route, "");
    }

    /// As `open`, with a fragment that tells the screen what to show.
    pub fn open_at(self, route: Route, fragment: &str) {
        self.push_address(&route, fragment);
        self.show(Some(route));
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    /// Gives what the screen shows an address of its own, as a new step in the history, without building it anew.
    pub fn open_in_place(self, route: Route) {
        self.push_address(&route, "");
        *self.route.write_untracked() = Some(route);
    }

    /// Goes to a screen, in place of the current one.
    pub fn replace(self, route: Route) {
        rewrite_address(&href(&route));
        self.show(Some(route));
    }

    /// Builds the screen anew, at the same address.
    pub fn refresh(self) {
        self.show(self.route());
        self.is_refresh.set_value(true);
    }

    /// Whether the screen is only being built anew, so that the player has not left it.
    pub fn is_refresh(self) -> bool {
        self.is_refresh.get_value()
    }

    /// Takes a secret out of the address, and so out of the browser's history. After a refresh it gives it again.
    pub fn take_fragment(self) -> String {
        if !self.is_refresh() || !self.fragment().is_empty() {
            self.hidden_fragment.set_value(self.fragment());
            self.set_fragment("");
        }
        self.hidden_fragment.get_value()
    }

    /// What follows the `#` of the address.
    pub fn fragment(self) -> String {
        window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
    }

    /// Changes the address alone, and leaves the screen as it is.
    pub fn set_fragment(self, fragment: &str) {
        self.route().inspect(|route| rewrite_address(&href_at(route, fragment)));
    }

    pub fn go_back_by(self, steps: i32) {
        let _ = window().history().and_then(|history| history.go_with_delta(-steps));
    }

    /// How far back in the history lies the game or tournament that the player has come from, unless by way of Home.
    pub fn steps_back_to_game(self) -> Option<i32> {
        Some(window().history().ok()?.state().ok()?.as_f64()? as i32)
    }

    fn push_address(self, to: &Route, fragment: &str) {
        let is_in_game = self.route().is_some_and(|route| {
            matches!(route, Route::LocalGame(_) | Route::OnlineGame(_)) || route.tournament().is_some()
        });
        let steps_from_here = if is_in_game { Some(0) } else { self.steps_back_to_game() };
        let steps = steps_from_here.filter(|_| *to != Route::Home).map(|steps| steps + 1);
        let _ = window()
            .history()
            .and_then(|history| history.push_state_with_url(&steps.into(), "", Some(&href_at(to, fragment))));
    }

    fn show(self, route: Option<Route>) {
        self.notices.clear();
        self.visit.write_value().0 += 1;
        self.inner_game.set(None);
        self.is_refresh_blocked.set(false);
        self.is_refresh.set_value(false);
        self.route.set(route);
    }
}

/// Relative to the page's `<base>`.
pub fn href(route: &Route) -> String {
    format!("./{}", route.to_path())
}

/// As [`href`], with a fragment unless that is empty.
pub fn href_at(route: &Route, fragment: &str) -> String {
    if fragment.is_empty() { href(route) } else { format!("{}#{fragment}", href(route)) }
}

fn rewrite_address(address: &str) {
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(address)));
}

pub fn in_address_bar() -> Option<Route> {
    let path = window().location().pathname().ok()? + "/";
    Route::from_path(path.strip_prefix(&platform::base_path()).unwrap_or(&path))
}
