//! The teacher's screen: the class's tournament, and tabs for its progress, its table and its pupils.

use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use super::{grid::ProgressGrid, manage::Manage, standings::Standings};
use crate::{
    class::{live_class::use_live_class, wording::error_message},
    i18n::{Message, t},
    navigation::use_navigator,
    tournament::start_for_class,
    widgets::{Button, DynamicText, Look, PageLayout, Remount, Tab},
};

/// The open tab is in the address, so that Back and a reload show it again.
const PUPILS_TAB: &str = "pupils";
const STANDINGS_TAB: &str = "standings";

#[component]
pub fn TeacherScreen() -> impl IntoView {
    let (live, navigator) = (use_live_class(), use_navigator());
    let is_empty = live.read(|class| class.pupils.is_empty()).unwrap_or_default();
    let open_tab = RwSignal::new(match navigator.fragment().as_str() {
        STANDINGS_TAB => STANDINGS_TAB,
        PUPILS_TAB => PUPILS_TAB,
        _ if is_empty => PUPILS_TAB,
        _ => "",
    });
    Effect::new(move || navigator.set_fragment(open_tab.get()));
    let tab = move |label: Message, name: &'static str| {
        view! { <Tab label is_current=Signal::derive(move || open_tab.get() == name) on_press=move || open_tab.set(name) /> }
    };
    let content = move || match open_tab.get_untracked() {
        STANDINGS_TAB => view! { <Standings /> }.into_any(),
        PUPILS_TAB => view! { <Manage /> }.into_any(),
        _ => view! { <ProgressGrid /> }.into_any(),
    };
    let problem = Memo::new(move |_| {
        live.error
            .get()
            .map(|error| t!(two_sentences, first = error_message(error), second = t!(keeps_trying)))
    });
    view! {
        <PageLayout title=live.title() attr:id="class">
            <TournamentButtons />
            <p class="problem" aria-live="polite"><DynamicText message=problem /></p>
            <div class="tabs">
                {tab(t!(class_progress), "")}
                {tab(t!(standings), STANDINGS_TAB)}
                {tab(t!(class_pupils), PUPILS_TAB)}
            </div>
            <Remount on=move || open_tab.track()>{content()}</Remount>
        </PageLayout>
    }
}

#[component]
fn TournamentButtons() -> impl IntoView {
    let (live, navigator) = (use_live_class(), use_navigator());
    let under_way = Memo::new(move |_| live.read(|class| class.tournament.clone()).flatten());
    let start = move || {
        let visit = navigator.visit();
        live.run(async move |class| {
            let id = start_for_class(class).await.map_err(error_message)?;
            if navigator.visit() == visit {
                navigator.open(Route::Tournament(id));
            }
            Ok(())
        });
    };
    let open = move || _ = under_way.get_untracked().map(|id| navigator.open(Route::Tournament(id)));
    let set_up = move || navigator.open_at(Route::RunTournament, &live.id.get_value());
    let offers = move || {
        view! {
            <Button look=Look::Primary label=t!(start_class_tournament) on_press=start />
            <Button look=Look::Quiet label=t!(other_tournament_settings) on_press=set_up />
        }
    };
    view! {
        <div class="choices class-actions">
            <Show when=move || under_way.read().is_some() fallback=offers>
                <Button look=Look::Primary label=t!(open_class_tournament) on_press=open />
            </Show>
        </div>
    }
}
