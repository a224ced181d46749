//! The main menu.

use leptos::prelude::*;
use serde_json::json;
use tictactoe_shared::{Level, Rules};

use super::{
    local::{LocalGame, Opponent},
    my_games::MyGames,
    online::{self, Opening},
};
use crate::{
    browser::{self, focus},
    route::Route,
    widgets::{Link, Look, NameField, Prompt, button},
};

#[component]
pub fn Menu() -> impl IntoView {
    browser::set_title("");
    focus::restore();
    let classic = || LocalGame::new(Rules::CLASSIC, None, None);
    view! {
        <main class="menu">
            <header>
                <div class="logo" inner_html=include_str!("../../logo.html")></div>
                <h1 tabindex="-1" data-home>"Tic-tac-toe"</h1>
            </header>
            <div class="ways">
                {button(Look::Primary, "Play the computer", move || classic().against(Opponent::Level(Level::Casual)).open())}
                {button(Look::Plain, "Two players", move || classic().open())}
                {button(Look::Plain, "Play a friend online", || online::open(Opening::Invite, json!({})))}
                {button(Look::Plain, "Quick match", || online::open(Opening::QuickMatch, json!({})))}
                <div class="others">
                    {button(Look::Quiet, "More games", || Route::NewGame.open())}
                    {button(Look::Quiet, "Load a game", || Route::Saves.open())}
                </div>
            </div>
            <div class="fields">
                <NameField />
                <CodePrompt />
            </div>
            <MyGames />
            <footer>
                <Link to=Route::Devices class="">"Use another device"</Link>
                <a href="api/docs/">"Write a bot"</a>
            </footer>
        </main>
    }
}

#[component]
pub fn CodePrompt() -> impl IntoView {
    let open = |typed: String| match Route::of_typed_game(&typed) {
        Route::Unknown => Err("type the code that your friend sees".to_owned()),
        game => {
            game.open();
            Ok(())
        }
    };
    view! { <Prompt label="Game code" action="Open" placeholder="ABCD 2345" on_submit=open /> }
}
