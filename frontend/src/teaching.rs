//! The way to everything for a class, and for writing bots.

use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use crate::{
    i18n::t,
    widgets::{PageLayout, ScreenLink},
};

#[component]
pub fn Teaching() -> impl IntoView {
    view! {
        <PageLayout title=t!(teaching_and_bots)>
            <ScreenLink to=Route::Classes label=t!(classes) about=t!(classes_lead) />
            <ScreenLink to=Route::RunTournament label=t!(run_a_tournament) about=t!(tournament_lead) />
            <ScreenLink to=Route::Workshop label=t!(write_a_bot) about=t!(workshop_about) />
        </PageLayout>
    }
}
