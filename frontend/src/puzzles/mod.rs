//! The daily puzzle, and more to go on with.

mod calendar;
mod daily;
mod practice;
mod record;
mod result;

use leptos::prelude::*;

use self::{daily::DailyPuzzle, practice::MorePuzzles};
use crate::progress::request_sync;

#[component]
pub fn Puzzles(is_daily: bool) -> impl IntoView {
    request_sync();
    if is_daily { view! { <DailyPuzzle /> }.into_any() } else { view! { <MorePuzzles /> }.into_any() }
}
