//! Starts a game, on this device or online, and goes to it.

use futures::{FutureExt, future::LocalBoxFuture};
use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{
    Name, Position, Rules,
    protocol::{Command, Game, Route, TimeControl, requests::NewGame},
};

use crate::{
    api, browser,
    games::{LocalGame, Scene, my_name, online::is_queued, shelf},
    navigation::{Navigator, Visit, use_navigator},
    notice::{Notices, use_notices},
    on_demand::{load, on_demand},
    text::t,
};

#[derive(Clone, Copy)]
pub struct Starter {
    /// Where the latest request was made, until it is answered. A second press there must not make two games.
    asked_in: StoredValue<Option<Visit>>,
    /// The rules of the latest request, if that was for a quick match.
    queued_for: StoredValue<Option<Rules>>,
    navigator: Navigator,
    notices: Notices,
}

/// The online game that a player has asked for.
enum Wish {
    Invite(NewGame),
    QuickMatch(Rules),
}

// In the online screen's file, so that nobody is paired with someone who cannot open the game.
on_demand!(in online_game: request(starter: Starter, wish: Wish, name: Option<Name>, visit: Visit)
    -> LocalBoxFuture<'static, ()> => starter.request(wish, name, visit).boxed_local());

type Practice = fn(Starter, &Scene, Position);

// With the game on this device, which someone who only plays online never needs.
on_demand!(in home: practice() -> Practice => |starter, scene, position| {
    start_local_game(starter.navigator, LocalGame::practice(scene, position));
});

pub fn provide_starter() {
    provide_context(Starter {
        asked_in: StoredValue::new(None),
        queued_for: StoredValue::new(None),
        navigator: use_navigator(),
        notices: use_notices(),
    });
}

pub fn use_starter() -> Starter {
    expect_context()
}

pub fn start_local_game(navigator: Navigator, game: LocalGame) {
    shelf::put(&game);
    navigator.open(Route::LocalGame(game.series));
}

impl Starter {
    /// Goes on from a position of an online game, on this device.
    pub fn practise(self, scene: Scene, position: Position) {
        let visit = self.navigator.visit();
        spawn_local(async move {
            match load(practice()).await {
                _ if !self.is_still_in(visit) => {}
                Some(practice) => practice(self, &scene, position),
                None => self.notices.refuse(t!(screen_not_loaded)),
            }
        });
    }

    /// Creates a game for a friend to join. It has no time limit until its host picks one, and their name is
    /// filled in here.
    pub fn invite(self, game: NewGame) {
        self.ask(Wish::Invite(game));
    }

    pub fn quick_match(self, rules: Rules) {
        self.ask(Wish::QuickMatch(rules));
    }

    fn ask(self, wish: Wish) {
        let visit = self.navigator.visit();
        if self.asked_in.get_value() == Some(visit) {
            return;
        }
        // The invite's own screen says what is wrong with a name, where it can be mended.
        let name = my_name().ok().flatten();
        self.asked_in.set_value(Some(visit));
        self.queued_for.set_value(if let Wish::QuickMatch(rules) = wish { Some(rules) } else { None });
        spawn_local(self.notices.wait_for(move || self.is_still_in(visit), async move {
            match load(request(self, wish, name, visit)).await {
                _ if !self.is_still_in(visit) => {}
                Some(requesting) => requesting.await,
                None => self.notices.refuse(t!(screen_not_loaded)),
            }
            self.asked_in.write_value().take_if(|asked_in| *asked_in == visit);
        }));
    }

    fn is_still_in(self, visit: Visit) -> bool {
        self.navigator.visit() == visit
    }

    async fn request(self, wish: Wish, name: Option<Name>, visit: Visit) {
        let answer = match wish {
            Wish::Invite(game) => {
                let (name, clock) = (name.as_ref().map(Name::to_string), Some(TimeControl::Unlimited.into()));
                api::create_game(&NewGame { name, clock, ..game }).await
            }
            Wish::QuickMatch(rules) => {
                let _if_page_closes = browser::on_page_closing(api::leave_quick_match);
                api::quick_match(rules).await
            }
        };
        match answer {
            Ok(game) if self.is_still_in(visit) => self.navigator.open(Route::OnlineGame(game.id)),
            Err(failure) if self.is_still_in(visit) => self.notices.refuse(failure),
            Ok(game) if self.is_wanted_again(&game, visit) => {}
            // Its player has moved on. If it has begun already, the lookout tells them.
            Ok(game) => drop(api::command(&game.id, Command::Cancel).await),
            Err(_) => {}
        }
    }

    /// A later quick match with the same rules is answered with the same waiting game, which must then stay.
    fn is_wanted_again(self, game: &Game, visit: Visit) -> bool {
        is_queued(game)
            && self.asked_in.get_value() != Some(visit)
            && self.queued_for.get_value() == Some(game.rules)
    }
}
