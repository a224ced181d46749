//! Provides what every screen shares, and shows the screen that the address names.

use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::internal::Route;

use crate::{
    browser::{
        focus::provide_focus, offline::provide_offline_copy, shield::shield_presses, sound::provide_speaker,
    },
    engine::provide_engine,
    lookout::{Lookout, provide_watched_games},
    navigation::{provide_navigator, use_navigator},
    notice::{NoticeBoard, provide_notices},
    on_demand::{OnDemand, on_demand},
    saves::provide_outbox,
    screens::{
        Devices, LocalGameScreen, Menu, MoreGames, NotFound, OnlineGameScreen, RunTournament, Saves,
        TournamentScreen, Workshop, fetch_my_games,
    },
    starter::provide_starter,
    text::t,
    widgets::{Remount, provide_title},
};

#[component]
pub fn App() -> impl IntoView {
    shield_presses();
    provide_focus();
    provide_speaker();
    provide_title();
    provide_offline_copy(Callback::new(|()| spawn_local(fetch_screens_that_work_offline())));
    provide_notices();
    provide_engine();
    provide_navigator();
    provide_outbox();
    provide_starter();
    provide_watched_games();

    let navigator = use_navigator();
    view! {
        <Lookout />
        <Remount on=move || navigator.track()>
            <Screen route=navigator.route() />
        </Remount>
        <NoticeBoard />
    }
}

// Only the menu and the game on this device are in the first load.
on_demand!(online_game(id: String) => view! { <OnlineGameScreen id=id.clone() /> });
on_demand!(in tournaments: run_tournament() -> ViewFn => (|| view! { <RunTournament /> }).into());
on_demand!(in tournaments: tournament(id: String, is_watching: bool)
    -> ViewFn => (move || view! { <TournamentScreen id=id.clone() is_watching /> }).into());
on_demand!(more_games() => view! { <MoreGames /> });
on_demand!(saves() => view! { <Saves /> });
on_demand!(devices() => view! { <Devices /> });
on_demand!(workshop() => view! { <Workshop /> });

async fn fetch_screens_that_work_offline() {
    fetch_my_games().await;
    let _ = (more_games().await, saves().await);
}

#[component]
fn Screen(route: Option<Route>) -> impl IntoView {
    match route {
        Some(Route::Menu) => view! { <Menu /> }.into_any(),
        Some(Route::LocalGame(series)) => view! { <LocalGameScreen series /> }.into_any(),
        Some(Route::OnlineGame(id)) => {
            view! { <OnDemand screen=move || online_game(id.clone()) /> }.into_any()
        }
        Some(Route::RunTournament) => view! { <OnDemand screen=run_tournament /> }.into_any(),
        Some(ref route @ (Route::Tournament(ref id) | Route::WatchTournament(ref id))) => {
            let (id, is_watching) = (id.clone(), matches!(route, Route::WatchTournament(_)));
            view! { <OnDemand screen=move || tournament(id.clone(), is_watching) /> }.into_any()
        }
        Some(Route::MoreGames) => view! { <OnDemand screen=more_games /> }.into_any(),
        Some(Route::Saves) => view! { <OnDemand screen=saves /> }.into_any(),
        Some(Route::Devices) => view! { <OnDemand screen=devices /> }.into_any(),
        Some(Route::Workshop) => view! { <OnDemand screen=workshop /> }.into_any(),
        None => view! { <NotFound detail=t!(no_such_page) /> }.into_any(),
    }
}
