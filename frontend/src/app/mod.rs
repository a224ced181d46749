//! Provides what every screen shares, and shows the screen that the address names.

use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{lessons::Lesson, protocol::Route};

use crate::{
    analysis::AnalysisScreen,
    coach::Coach,
    devices::Devices,
    engine::provide_engine,
    history::History,
    home::{Home, fetch_parts_of_home},
    i18n::t,
    learn::Learn,
    local::{LocalGameScreen, migrate_legacy_games},
    navigation::{self, provide_navigator, use_navigator},
    notice::{NoticeArea, provide_notices},
    on_demand::{Loaded, OnDemand, on_demand},
    online::{BackgroundWatcher, OnlineGameScreen, provide_game_creator, provide_watched_games},
    platform::{
        self,
        focus::provide_focus,
        locale::renew_chosen_language,
        offline::provide_offline_copy,
        press_guard::guard_presses,
        sound::provide_speaker,
        storage::{LEGACY_GAMES, LEGACY_SAVES},
    },
    privacy::Privacy,
    puzzles::Puzzles,
    saves::{Saves, migrate_legacy_saves, provide_outbox},
    table::fetch_move_list,
    tournament::{RunTournament, TournamentScreen},
    widgets::{NotFound, Remount, provide_title},
    workshop::Workshop,
};

// Few browsers still hold anything in these forms.
on_demand!(in upgrade: upgrade_storage() -> () => {
    migrate_legacy_games();
    migrate_legacy_saves();
});

/// Replaces the page's stand-in, and tells `start.js`.
pub async fn start() {
    if LEGACY_GAMES.get().or(LEGACY_SAVES.get()).is_some() {
        // If it cannot be fetched, they stay as they are for the next visit.
        let _ = upgrade_storage().await;
    }
    let is_local = navigation::in_address_bar().as_ref().is_some_and(Route::is_local);
    let local_screens = if is_local { local_screens().await.ok() } else { None };
    if let Some(stand_in) = document().get_element_by_id("early-menu") {
        stand_in.remove();
    }
    mount_to_body(move || view! { <App local_screens /> });
    platform::fire("started");
}

#[component]
fn App(#[prop(optional_no_strip)] local_screens: Option<LocalScreens>) -> impl IntoView {
    let at_hand = StoredValue::new(local_screens);
    renew_chosen_language();
    guard_presses();
    provide_focus();
    provide_speaker();
    provide_title();
    provide_offline_copy(Callback::new(move |has_copy: bool| {
        spawn_local(async move {
            let _ = fetch_local_screens(at_hand).await;
            if !has_copy {
                fetch_screens_that_work_offline().await;
            }
        });
    }));
    provide_notices();
    provide_engine();
    provide_navigator();
    provide_outbox();
    provide_game_creator();
    provide_watched_games();

    let navigator = use_navigator();
    view! {
        <BackgroundWatcher />
        <Remount on=move || navigator.track()>
            <Screen route=navigator.route() at_hand />
        </Remount>
        <NoticeArea />
    }
}

/// Home and the game on this device. They are one part, which a friend who opens an invite can do without.
type LocalScreens = fn(Route) -> AnyView;

on_demand!(in home: local_screens() -> LocalScreens => |route| match route {
    Route::LocalGame(series) => view! { <LocalGameScreen series /> }.into_any(),
    _ => view! { <Home shows_last_choices=route == Route::NewGame /> }.into_any(),
});

/// Once they are at hand they are shown at once, with no moment of loading between two screens.
async fn fetch_local_screens(at_hand: StoredValue<Option<LocalScreens>>) -> Loaded<LocalScreens> {
    local_screens().await.inspect(|&screens| at_hand.set_value(Some(screens)))
}

on_demand!(online_game(id: String) => view! { <OnlineGameScreen id=id.clone() /> });
on_demand!(in tournaments: run_tournament() -> ViewFn => (|| view! { <RunTournament /> }).into());
on_demand!(in tournaments: tournament(id: String, is_watching: bool)
    -> ViewFn => (move || view! { <TournamentScreen id=id.clone() is_watching /> }).into());
on_demand!(history() => view! { <History /> });
on_demand!(analysis() => view! { <AnalysisScreen /> });
on_demand!(saves() => view! { <Saves /> });
on_demand!(devices() => view! { <Devices /> });
on_demand!(in devices: privacy() -> ViewFn => (|| view! { <Privacy /> }).into());
on_demand!(workshop() => view! { <Workshop /> });
on_demand!(lessons(lesson: Option<Lesson>) => view! { <Learn lesson /> });
on_demand!(puzzles(is_daily: bool) => view! { <Puzzles is_daily /> });

async fn fetch_screens_that_work_offline() {
    fetch_parts_of_home().await;
    fetch_move_list().await;
    Coach::fetch().await;
    let _ = (history().await, analysis().await, saves().await);
}

#[component]
fn Screen(route: Option<Route>, at_hand: StoredValue<Option<LocalScreens>>) -> impl IntoView {
    match route {
        Some(route @ (Route::Home | Route::NewGame | Route::LocalGame(_))) => match at_hand.get_value() {
            Some(screens) => screens(route),
            None => {
                let screen = move || {
                    let route = route.clone();
                    async move {
                        let screens = fetch_local_screens(at_hand).await?;
                        Ok(ViewFn::from(move || screens(route.clone())))
                    }
                };
                view! { <OnDemand screen /> }.into_any()
            }
        },
        Some(Route::OnlineGame(id)) => {
            view! { <OnDemand screen=move || online_game(id.clone()) /> }.into_any()
        }
        Some(Route::RunTournament) => view! { <OnDemand screen=run_tournament /> }.into_any(),
        Some(ref route @ (Route::Tournament(ref id) | Route::WatchTournament(ref id))) => {
            let (id, is_watching) = (id.clone(), matches!(route, Route::WatchTournament(_)));
            view! { <OnDemand screen=move || tournament(id.clone(), is_watching) /> }.into_any()
        }
        Some(Route::History) => view! { <OnDemand screen=history /> }.into_any(),
        Some(Route::Analysis) => view! { <OnDemand screen=analysis /> }.into_any(),
        Some(Route::Saves) => view! { <OnDemand screen=saves /> }.into_any(),
        Some(Route::Devices) => view! { <OnDemand screen=devices /> }.into_any(),
        Some(Route::Privacy) => view! { <OnDemand screen=privacy /> }.into_any(),
        Some(Route::Workshop) => view! { <OnDemand screen=workshop /> }.into_any(),
        Some(Route::Learn(lesson)) => view! { <OnDemand screen=move || lessons(lesson) /> }.into_any(),
        Some(route @ (Route::DailyPuzzle | Route::MorePuzzles)) => {
            view! { <OnDemand screen=move || puzzles(route == Route::DailyPuzzle) /> }.into_any()
        }
        None => view! { <NotFound detail=t!(no_such_page) /> }.into_any(),
    }
}
