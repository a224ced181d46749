//! Shows the screen of a route. Home and the game on this device are in the main wasm, and the others are lazy.

use futures::FutureExt;
use gloo_events::EventListener;
use leptos::prelude::*;
use tictactoe_shared::{lessons::Lesson, protocol::Route};

use crate::{
    analysis::AnalysisScreen,
    class::{ClassScreen, Classes},
    devices::{Devices, NextCard},
    history::History,
    home::Home,
    i18n::t,
    lazy::{LoadResult, lazy, load},
    learn::Learn,
    local::LocalGameScreen,
    online::OnlineGameScreen,
    platform::{self, task::CancellableTask},
    privacy::Privacy,
    puzzles::Puzzles,
    saves::Saves,
    settings::Settings,
    teaching::Teaching,
    tournament::{RunTournament, TournamentScreen},
    widgets::{Button, Look, NotFound, PageLayout},
    workshop::Workshop,
};

#[derive(Clone)]
enum ScreenState {
    Loading,
    Failed,
    Ready(ViewFn),
}

/// Shows a screen once its code has arrived, or else a way to try again.
#[component]
pub fn Screen(route: Option<Route>) -> impl IntoView {
    let Some(route) = route else { return view! { <NotFound detail=t!(no_such_page) /> }.into_any() };
    let (state, task) = (RwSignal::new(ScreenState::Loading), CancellableTask::new());
    // By hand, since a `LocalResource` would add 16 KB to the first load.
    let fetch = Callback::new(move |()| {
        let mut screen = Box::pin(load(screen_of(route.clone())));
        let show =
            move |screen: Option<ViewFn>| state.set(screen.map_or(ScreenState::Failed, ScreenState::Ready));
        // A screen that is already here shows at once.
        match screen.as_mut().now_or_never() {
            Some(screen) => show(screen),
            None => task.replace(screen.map(show)),
        }
    });
    fetch.run(());
    let retry = move || {
        if matches!(*state.read_untracked(), ScreenState::Failed) {
            state.set(ScreenState::Loading);
            fetch.run(());
        }
    };
    StoredValue::new_local(EventListener::new(&window(), "online", move |_| retry()));

    let content = move || match state.get() {
        ScreenState::Ready(screen) => untrack(|| screen.run()),
        ScreenState::Loading => {
            view! { <main class="page"><p class="loading">{t!(loading)}</p></main> }.into_any()
        }
        // A new release renames every file, so a tab from before it may have to reload.
        ScreenState::Failed => view! {
            <PageLayout title=t!(out_of_reach)>
                <p class="lead">{t!(screen_not_loaded)}</p>
                <div class="choices">
                    <Button look=Look::Primary label=t!(try_again) on_press=retry />
                    <Button label=t!(reload) on_press=platform::reload />
                </div>
            </PageLayout>
        }
        .into_any(),
    };
    content.into_any()
}

async fn screen_of(route: Route) -> LoadResult<ViewFn> {
    match route {
        Route::Home | Route::NewGame => {
            let shows_last_choices = route == Route::NewGame;
            Ok(ViewFn::from(move || view! { <Home shows_last_choices /> }))
        }
        Route::LocalGame(series) => Ok(ViewFn::from(move || view! { <LocalGameScreen series /> })),
        Route::OnlineGame(id) => online_game(id).await,
        Route::RunTournament => run_tournament().await,
        Route::Tournament(_)
        | Route::WatchTournament(_)
        | Route::TournamentReport(_)
        | Route::TournamentEntrant(..)
        | Route::TournamentGame(..) => tournament(route).await,
        Route::History => history().await,
        Route::Analysis => analysis().await,
        Route::Saves => saves().await,
        Route::Settings => settings().await,
        Route::Teaching => teaching().await,
        Route::Classes => classes().await,
        Route::Class(id) => class(id, None).await,
        Route::Pupil(id, number) => class(id, Some(number)).await,
        Route::NextCard => next_card().await,
        Route::Devices => devices().await,
        Route::Privacy => privacy().await,
        Route::Workshop => workshop().await,
        Route::Learn(lesson) => learn(lesson).await,
        Route::DailyPuzzle => puzzles(true).await,
        Route::MorePuzzles => puzzles(false).await,
    }
}

lazy!(in online: fn online_game(id: String) -> ViewFn {
    ViewFn::from(move || view! { <OnlineGameScreen id=id.clone() /> })
});
lazy!(in tournament: fn run_tournament() -> ViewFn { ViewFn::from(RunTournament) });
lazy!(in tournament: fn tournament(route: Route) -> ViewFn {
    ViewFn::from(move || view! { <TournamentScreen route=route.clone() /> })
});
lazy!(in history: fn history() -> ViewFn { ViewFn::from(History) });
lazy!(in analysis: fn analysis() -> ViewFn { ViewFn::from(AnalysisScreen) });
lazy!(in saves: fn saves() -> ViewFn { ViewFn::from(Saves) });
lazy!(in devices: fn settings() -> ViewFn { ViewFn::from(Settings) });
lazy!(in learn: fn teaching() -> ViewFn { ViewFn::from(Teaching) });
lazy!(in class: fn classes() -> ViewFn { ViewFn::from(Classes) });
lazy!(in class: fn class(id: String, pupil: Option<u32>) -> ViewFn {
    ViewFn::from(move || view! { <ClassScreen id=id.clone() pupil /> })
});
lazy!(in devices: fn next_card() -> ViewFn { ViewFn::from(NextCard) });
lazy!(in devices: fn devices() -> ViewFn { ViewFn::from(Devices) });
lazy!(in devices: fn privacy() -> ViewFn { ViewFn::from(Privacy) });
lazy!(in workshop: fn workshop() -> ViewFn { ViewFn::from(Workshop) });
lazy!(in learn: fn learn(lesson: Option<Lesson>) -> ViewFn { ViewFn::from(move || view! { <Learn lesson /> }) });
lazy!(in puzzles: fn puzzles(is_daily: bool) -> ViewFn { ViewFn::from(move || view! { <Puzzles is_daily /> }) });

/// Fetches the screens that work without a server, for a tab that may be offline by the time they are opened.
pub async fn prefetch_offline_screens() {
    let _ = (history().await, analysis().await, saves().await);
}
