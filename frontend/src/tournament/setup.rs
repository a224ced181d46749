//! Setting a tournament up.

use leptos::prelude::*;
use tictactoe_shared::{
    FairStart, Name, Preset,
    protocol::{
        Route, TimeControl, is_well_formed_id,
        tournament::{DEFAULT_CLOCK, DEFAULT_GAMES, DEFAULT_MINUTES, Format, Names, NewTournament},
    },
};
use web_sys::SubmitEvent;

use super::{api, hosted_list::HostedList, wording::error_message};
use crate::{
    api::RequestRunner,
    i18n::{self, Message, t},
    navigation::use_navigator,
    widgets::{Link, Look, PageLayout, Select, TickBox},
};

/// Each is short, since whoever meets an absent entrant waits it out.
const CLOCKS: [TimeControl; 4] = [
    TimeControl::Turn { seconds: 10 },
    DEFAULT_CLOCK,
    TimeControl::Turn { seconds: 60 },
    TimeControl::Total { seconds: 2 * 60, increment: 0 },
];
const MINUTES: [u32; 7] = [3, 5, DEFAULT_MINUTES, 15, 20, 30, 45];
const GAMES: [u32; 5] = [1, DEFAULT_GAMES, 4, 6, 10];

#[component]
pub fn RunTournament() -> impl IntoView {
    // A class's page leads here with its id.
    let class = Some(use_navigator().fragment()).filter(|id| is_well_formed_id(id));
    view! {
        <PageLayout title=t!(run_a_tournament)>
            <p class="lead">{if class.is_some() { t!(class_tournament_lead) } else { t!(tournament_lead) }}</p>
            <Settings class />
            <p class="aside">{t!(card_for_host)}" "<Link to=Route::Devices>{t!(card_get)}</Link></p>
            <HostedList />
        </PageLayout>
    }
}

#[component]
fn Settings(#[prop(optional_no_strip)] class: Option<String>) -> impl IntoView {
    let (navigator, requests) = (use_navigator(), RequestRunner::new());
    let is_for_class = class.is_some();
    let (name, names) = (RwSignal::new(String::new()), RwSignal::new(Names::Generated));
    let (game, clock) = (RwSignal::new(Preset::Classic), RwSignal::new(DEFAULT_CLOCK));
    let (format, minutes, games) =
        (RwSignal::new(Format::Arena), RwSignal::new(DEFAULT_MINUTES), RwSignal::new(DEFAULT_GAMES));
    let (wants_fair_start, offers_fair_start) =
        (RwSignal::new(true), move || FairStart::suits(game.get().rules()));
    let create = move |event: SubmitEvent| {
        event.prevent_default();
        let (visit, typed) = (navigator.visit(), name.get_untracked());
        let settings = NewTournament {
            name: Some(typed.clone()),
            format: Some(format.get_untracked()),
            minutes: Some(minutes.get_untracked().into()),
            games: Some(games.get_untracked().into()),
            rules: Some(game.get_untracked().rules().into()),
            clock: Some(clock.get_untracked().into()),
            names: Some(names.get_untracked()),
            class: class.clone(),
            fair_start: Some(wants_fair_start.get_untracked() && untrack(offers_fair_start)),
        };
        requests.run(async move {
            Name::parse(&typed)?;
            let created = api::create(&settings).await.map_err(error_message)?;
            if navigator.visit() == visit {
                navigator.open(Route::Tournament(created.id));
            }
            Ok(())
        });
    };
    let is_arena = move || format.get() == Format::Arena;
    let format_name = |format| if format == Format::Arena { t!(arena) } else { t!(round_robin) };
    let names_name = |names| if names == Names::Generated { t!(names_generated) } else { t!(names_typed) };
    view! {
        <form class="tournament-settings" on:submit=create>
            <div class="options">
                {choice(t!(setup_game), &Preset::ALL, i18n::preset_name, game)}
                {choice(t!(clock), &CLOCKS, |clock| i18n::clock_name(Some(clock)), clock)}
            </div>
            <Show when=offers_fair_start>
                <TickBox label=t!(fair_start) about=t!(fair_start_in_tournament) is_ticked=wants_fair_start on_change=move |is_ticked: bool| wants_fair_start.set(is_ticked) />
            </Show>
            <div class="options">
                {choice(t!(format), &[Format::Arena, Format::RoundRobin], format_name, format)}
                <Show when=is_arena fallback=move || choice(t!(games_for_each_pair), &GAMES, |text| t!(verbatim, text), games)>
                    {choice(t!(arena_length), &MINUTES, |minutes| i18n::length(60 * minutes), minutes)}
                </Show>
            </div>
            <p class="lead rules">{move || if is_arena() { t!(about_arena).view() } else { t!(about_round_robin).view() }}</p>
            <div class="options name-field">
                <label class="choice title">
                    {t!(tournament_title)}
                    <input dir="auto" placeholder=t!(optional) on:input:target=move |event| name.set(event.target().value()) />
                </label>
                {(!is_for_class).then(|| choice(t!(players_names), &[Names::Generated, Names::Typed], names_name, names))}
            </div>
            <button class=Look::Primary.class() data-start>{t!(create_tournament)}</button>
        </form>
    }
}

fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    label: Message,
    values: &[T],
    name: fn(T) -> Message,
    value: RwSignal<T>,
) -> impl IntoView + use<T> {
    let options = values.iter().map(|&option| (option, name(option).to_string())).collect();
    view! { <Select label options value on_change=move |chosen: T| value.set(chosen) /> }
}
