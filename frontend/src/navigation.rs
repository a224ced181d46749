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
        self.push_address(&href_at(&route, fragment));
        self.show(Some(route));
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    /// Gives what the screen shows an address of its own, as a new step in the history, without building it anew.
    pub fn open_in_place(self, route: Route) {
        self.push_address(&href(&route));
        *self.route.write_untracked() = Some(route);
    }

    /// Goes to a screen, in place of the current one.
    pub fn replace(self, route: Route) {
        rewrite_address(&href(&route));
        self.show(Some(route));
    }

    /// What follows the `#` of the address.
    pub fn fragment(self) -> String {
        window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
    }

    /// Changes the address alone, and leaves the screen as it is.
    pub fn set_fragment(self, fragment: &str) {
        self.route().inspect(|route| rewrite_address(&href_at(route, fragment)));
    }

    pub fn go_back(self) {
        let _ = window().history().and_then(|history| history.back());
    }

    /// Whether the screen before this one, in the history, was a game or a tournament.
    pub fn came_from_game_or_tournament(self) -> bool {
        window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_truthy())
    }

    fn push_address(self, address: &str) {
        let from_game_or_tournament = self.route().is_some_and(|route| {
            matches!(route, Route::LocalGame(_) | Route::OnlineGame(_)) || route.tournament().is_some()
        });
        let _ = window().history().and_then(|history| {
            history.push_state_with_url(&from_game_or_tournament.into(), "", Some(address))
        });
    }

    fn show(self, route: Option<Route>) {
        self.notices.clear();
        self.visit.write_value().0 += 1;
        self.inner_game.set(None);
        self.route.set(route);
    }
}

/// Relative to the page's `<base>`.
pub fn href(route: &Route) -> String {
    format!("./{}", route.to_path())
}

/// As [`href`], with a fragment unless that is empty.
fn href_at(route: &Route, fragment: &str) -> String {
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
