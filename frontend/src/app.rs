//! Shows the screen that the address names.

use leptos::prelude::*;

use crate::{
    api::outbox,
    browser::{focus, offline},
    notice::Notices,
    route::{self, Route},
    screens::{Devices, LocalGameScreen, Menu, NewGame, NotFound, OnlineGameScreen, Saves},
};

#[component]
pub fn App() -> impl IntoView {
    let route = route::follow();
    focus::watch_input();
    offline::prepare_soon();
    outbox::keep_delivering();
    let screen = move || match route.get() {
        Route::Menu => view! { <Menu /> }.into_any(),
        Route::Play(series) => view! { <LocalGameScreen series /> }.into_any(),
        Route::Game(id) => view! { <OnlineGameScreen id /> }.into_any(),
        Route::NewGame => view! { <NewGame /> }.into_any(),
        Route::Saves => view! { <Saves /> }.into_any(),
        Route::Devices => view! { <Devices /> }.into_any(),
        Route::Unknown => {
            view! { <NotFound detail="There is no page at this address.".to_owned() /> }.into_any()
        }
    };
    view! {
        {screen}
        <Notices />
    }
}
