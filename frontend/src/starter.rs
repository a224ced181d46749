//! Starts a game, on this device or online, and goes to it.

use gloo_timers::callback::Timeout;
use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{
    Name, Rules,
    internal::{Command, Route, requests::NewGame},
    wire::{ErrorCode, Game, Status},
};

use crate::{
    api,
    games::{LocalGame, my_name, shelf},
    navigation::{Navigator, Visit, use_navigator},
    notice::{Notices, use_notices},
    on_demand::Loader,
    text::{Message, t},
};

/// After this long with no answer, the player is told that their press has counted.
const SLOW_MS: u32 = 1_000;

#[derive(Clone, Copy)]
pub struct Starter {
    /// Where the latest request was made, until it is answered. A second press there must not make two games.
    asked_in: StoredValue<Option<Visit>>,
    online_screen: Loader,
    navigator: Navigator,
    notices: Notices,
}

pub fn provide_starter(online_screen: Loader) {
    provide_context(Starter {
        asked_in: StoredValue::new(None),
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
        let visit = self.navigator.visit();
        let name = match my_name() {
            Ok(_) if self.asked_in.get_value() == Some(visit) => return,
            Ok(name) => name,
            Err(cause) => return self.notices.refuse(cause),
        };
        self.asked_in.set_value(Some(visit));
        let is_waiting = move || self.navigator.visit() == visit;
        let slow = Timeout::new(SLOW_MS, move || {
            if is_waiting() {
                self.notices.say(t!(starting_game));
            }
        });
        spawn_local(async move {
            // The screen comes first, or a stranger could be paired with someone who cannot open the game.
            let answer = match self.online_screen.load().await {
                Some(_) if is_waiting() => request(name).await.map_err(Message::from),
                _ => Err(t!(screen_not_loaded)),
            };
            drop(slow);
            let is_latest = self.asked_in.write_value().take_if(|asked_in| *asked_in == visit).is_some();
            match answer {
                Ok(game) if is_waiting() => self.navigator.open(Route::OnlineGame(game.id)),
                Err(cause) if is_waiting() => self.notices.refuse(cause),
                // A later quick match is answered with the same game, which must then stay.
                Ok(game) if is_latest || !game.quick_match || game.status == Status::Playing => {
                    self.give_up(game).await
                }
                _ => {}
            }
        });
    }

    /// Cancels a game that came after its player had moved on, or tells them that it has begun.
    async fn give_up(self, game: Game) {
        let cancelled = api::command(&game.id, Command::Cancel).await;
        if cancelled.is_err_and(|failure| failure.is(ErrorCode::AlreadyStarted)) {
            self.notices.say(t!(game_began_without_you));
        }
    }
}
