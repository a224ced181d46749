//! Starts a game, on this device or online, and goes to it.

use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{
    Name, Rules,
    internal::{Route, requests::NewGame},
    wire::Game,
};

use crate::{
    api,
    games::{LocalGame, my_name, shelf},
    navigation::{Navigator, use_navigator},
    notice::{Notices, use_notices},
};

#[derive(Clone, Copy)]
pub struct Starter {
    /// A second press, while the server has not answered the first, must not make two games.
    is_asking: StoredValue<bool>,
    navigator: Navigator,
    notices: Notices,
}

pub fn provide_starter() {
    provide_context(Starter {
        is_asking: StoredValue::new(false),
        navigator: use_navigator(),
        notices: use_notices(),
    });
}

pub fn use_starter() -> Starter {
    expect_context()
}

impl Starter {
    pub fn on_this_device(self, game: LocalGame) {
        shelf::put(&game);
        self.navigator.open(Route::LocalGame(game.series));
    }

    /// Creates a game for a friend to join. The player's name is filled in here.
    pub fn invite(self, game: NewGame) {
        self.ask(async move |name| {
            api::create_game(&NewGame { name: name.as_ref().map(Name::to_string), ..game }).await
        });
    }

    pub fn quick_match(self, rules: Rules) {
        self.ask(async move |name| api::quick_match(name, rules).await);
    }

    fn ask(self, request: impl AsyncFnOnce(Option<Name>) -> api::Result<Game> + 'static) {
        let name = match my_name() {
            Ok(_) if self.is_asking.get_value() => return,
            Ok(name) => name,
            Err(cause) => return self.notices.refuse(cause),
        };
        self.is_asking.set_value(true);
        spawn_local(async move {
            match request(name).await {
                Ok(game) => self.navigator.open(Route::OnlineGame(game.id)),
                Err(failure) => self.notices.refuse(failure),
            }
            self.is_asking.set_value(false);
        });
    }
}
