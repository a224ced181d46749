//! Shows the screen of a route. Home and the game on this device are in the main wasm, and the others are lazy.

use gloo_events::EventListener;
use leptos::prelude::*;
use tictactoe_shared::{lessons::Lesson, protocol::Route};

use crate::{
    analysis::AnalysisScreen,
    devices::Devices,
    history::History,
    home::Home,
    i18n::t,
    lazy::{LoadResult, lazy, load},
    learn::Learn,
    local::LocalGameScreen,
    online::OnlineGameScreen,
    platform,
    privacy::Privacy,
    puzzles::Puzzles,
    saves::Saves,
    tournament::{RunTournament, TournamentScreen},
    widgets::{Button, Look, NotFound, PageLayout},
    workshop::Workshop,
};

#[component]
pub fn Screen(route: Option<Route>) -> impl IntoView {
    match route {
        Some(Route::Home) => view! { <Home shows_last_choices=false /> }.into_any(),
        Some(Route::NewGame) => view! { <Home shows_last_choices=true /> }.into_any(),
        Some(Route::LocalGame(series)) => view! { <LocalGameScreen series /> }.into_any(),
        Some(Route::OnlineGame(id)) => lazy_screen(move || online_game(id.clone())),
        Some(Route::RunTournament) => lazy_screen(run_tournament),
        Some(Route::Tournament(id)) => lazy_screen(move || tournament(id.clone(), false)),
        Some(Route::WatchTournament(id)) => lazy_screen(move || tournament(id.clone(), true)),
        Some(Route::History) => lazy_screen(history),
        Some(Route::Analysis) => lazy_screen(analysis),
        Some(Route::Saves) => lazy_screen(saves),
        Some(Route::Devices) => lazy_screen(devices),
        Some(Route::Privacy) => lazy_screen(privacy),
        Some(Route::Workshop) => lazy_screen(workshop),
        Some(Route::Learn(lesson)) => lazy_screen(move || learn(lesson)),
        Some(Route::DailyPuzzle) => lazy_screen(|| puzzles(true)),
        Some(Route::MorePuzzles) => lazy_screen(|| puzzles(false)),
        None => view! { <NotFound detail=t!(no_such_page) /> }.into_any(),
    }
}

lazy!(in online: fn online_game(id: String) -> ViewFn {
    ViewFn::from(move || view! { <OnlineGameScreen id=id.clone() /> })
});
lazy!(in tournament: fn run_tournament() -> ViewFn { ViewFn::from(RunTournament) });
lazy!(in tournament: fn tournament(id: String, is_watching: bool) -> ViewFn {
    ViewFn::from(move || view! { <TournamentScreen id=id.clone() is_watching /> })
});
lazy!(in history: fn history() -> ViewFn { ViewFn::from(History) });
lazy!(in analysis: fn analysis() -> ViewFn { ViewFn::from(AnalysisScreen) });
lazy!(in saves: fn saves() -> ViewFn { ViewFn::from(Saves) });
lazy!(in devices: fn devices() -> ViewFn { ViewFn::from(Devices) });
lazy!(in devices: fn privacy() -> ViewFn { ViewFn::from(Privacy) });
lazy!(in workshop: fn workshop() -> ViewFn { ViewFn::from(Workshop) });
lazy!(in learn: fn learn(lesson: Option<Lesson>) -> ViewFn { ViewFn::from(move || view! { <Learn lesson /> }) });
lazy!(in puzzles: fn puzzles(is_daily: bool) -> ViewFn { ViewFn::from(move || view! { <Puzzles is_daily /> }) });

/// Fetches the screens that work without a server, for a tab that may be offline by the time they are opened.
pub async fn prefetch_offline_screens() {
    let _ = (history().await, analysis().await, saves().await);
}

fn lazy_screen<Call>(screen: impl Fn() -> Call + 'static) -> AnyView
where
    Call: Future<Output = LoadResult<ViewFn>> + 'static,
{
    let screen = LocalResource::new(move || load(screen()));
    view! { <LazyScreen screen /> }.into_any()
}

/// Shows a screen once its part has arrived, or else a way to try again.
#[component]
fn LazyScreen(screen: LocalResource<Option<ViewFn>>) -> impl IntoView {
    let retry = move || {
        if matches!(screen.get_untracked(), Some(None)) {
            screen.set(None);
            screen.refetch();
        }
    };
    StoredValue::new_local(EventListener::new(&window(), "online", move |_| retry()));

    move || match screen.get() {
        None => view! { <main class="page"><p class="loading">{t!(loading)}</p></main> }.into_any(),
        Some(Some(screen)) => untrack(|| screen.run()),
        // A new release renames every file, so a tab from before it may have to reload.
        Some(None) => view! {
            <PageLayout title=t!(out_of_reach)>
                <p class="lead">{t!(screen_not_loaded)}</p>
                <div class="choices">
                    <Button look=Look::Primary label=t!(try_again) on_press=retry />
                    <Button label=t!(reload) on_press=platform::reload />
                </div>
            </PageLayout>
        }
        .into_any(),
    }
}
