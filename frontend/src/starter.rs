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
    on_demand::Loader,
    text::{Message, t},
};

#[derive(Clone, Copy)]
pub struct Starter {
    /// A second press, while the server has not answered the first, must not make two games.
    is_asking: StoredValue<bool>,
    online_screen: Loader,
    navigator: Navigator,
    notices: Notices,
}

pub fn provide_starter(online_screen: Loader) {
    provide_context(Starter {
        is_asking: StoredValue::new(false),
        online_screen,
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
            // The screen comes first, or a stranger could be paired with someone who cannot open the game.
            let game = match self.online_screen.load().await {
                Some(_) => request(name).await.map_err(Message::from),
                None => Err(t!(screen_not_loaded)),
            };
            match game {
                Ok(game) => self.navigator.open(Route::OnlineGame(game.id)),
                Err(cause) => self.notices.refuse(cause),
            }
            self.is_asking.set_value(false);
        });
    }
}
