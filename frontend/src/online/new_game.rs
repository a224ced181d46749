//! Creates an invite or a quick match, and opens it.

use futures::{FutureExt, future::LocalBoxFuture};
use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{
    Name, Rules,
    protocol::{Command, Game, Route, TimeControl, requests::NewGame},
};

use super::{game_info::is_queued, quick_match};
use crate::{
    api,
    game::my_name,
    i18n::t,
    lazy::{lazy, load},
    navigation::{Navigator, ScreenVisit, use_navigator},
    notice::{Notices, use_notices},
    platform,
};

#[derive(Clone, Copy)]
pub struct GameCreator {
    /// Where the latest request was made, until it is answered. A second press there must not make two games.
    asked_in: StoredValue<Option<ScreenVisit>>,
    /// The rules of the latest request, if that was for a quick match.
    queued_for: StoredValue<Option<Rules>>,
    navigator: Navigator,
    notices: Notices,
}

/// The online game that a player has asked for.
enum NewGameRequest {
    Invite(NewGame),
    QuickMatch(Rules),
}

// In the online screen's part, so that nobody is paired with someone who cannot open the game.
lazy!(in online: fn request(
    creator: GameCreator,
    wanted: NewGameRequest,
    name: Option<Name>,
    visit: ScreenVisit,
) -> LocalBoxFuture<'static, ()> {
    creator.request(wanted, name, visit).boxed_local()
});

pub fn provide_game_creator() {
    provide_context(GameCreator {
        asked_in: StoredValue::new(None),
        queued_for: StoredValue::new(None),
        navigator: use_navigator(),
        notices: use_notices(),
    });
}

pub fn use_game_creator() -> GameCreator {
    expect_context()
}

impl GameCreator {
    /// Creates a game for a friend to join. It has no time limit until its host picks one, and their name is
    /// filled in here.
    pub fn invite(self, game: NewGame) {
        self.ask(NewGameRequest::Invite(game));
    }

    pub fn quick_match(self, rules: Rules) {
        self.ask(NewGameRequest::QuickMatch(rules));
    }

    fn ask(self, wanted: NewGameRequest) {
        let visit = self.navigator.visit();
        if self.asked_in.get_value() == Some(visit) {
            return;
        }
        // The invite's own screen says what is wrong with a name, where it can be corrected.
        let name = my_name().ok().flatten();
        self.asked_in.set_value(Some(visit));
        self.queued_for.set_value(if let NewGameRequest::QuickMatch(rules) = wanted {
            Some(rules)
        } else {
            None
        });
        spawn_local(self.notices.wait_for(move || self.is_still_in(visit), async move {
            match load(request(self, wanted, name, visit)).await {
                _ if !self.is_still_in(visit) => {}
                Some(requesting) => requesting.await,
                None => self.notices.show_error(t!(screen_not_loaded)),
            }
            self.asked_in.write_value().take_if(|asked_in| *asked_in == visit);
        }));
    }

    fn is_still_in(self, visit: ScreenVisit) -> bool {
        self.navigator.visit() == visit
    }

    async fn request(self, wanted: NewGameRequest, name: Option<Name>, visit: ScreenVisit) {
        let answer = match wanted {
            NewGameRequest::Invite(game) => {
                let (name, clock) = (name.as_ref().map(Name::to_string), Some(TimeControl::Unlimited.into()));
                api::create_game(&NewGame { name, clock, ..game }).await
            }
            NewGameRequest::QuickMatch(rules) => {
                let _if_page_closes = platform::on_page_closing(quick_match::leave);
                quick_match::enter(rules).await
            }
        };
        if let Ok(game) = &answer
            && game.quick_match
            && self.is_still_in(visit)
        {
            quick_match::give_up_other_place(&game.id, self.notices);
        }
        match answer {
            Ok(game) if self.is_still_in(visit) => self.navigator.open(Route::OnlineGame(game.id)),
            Err(error) if self.is_still_in(visit) => self.notices.show_error(error),
            Ok(game) if self.is_wanted_again(&game, visit) => {}
            // Its player has moved on. If it has begun already, the background watcher alerts them.
            Ok(game) => drop(api::command(&game.id, Command::Cancel).await),
            Err(_) => {}
        }
    }

    /// A later quick match with the same rules is answered with the same waiting game, which must then stay.
    fn is_wanted_again(self, game: &Game, visit: ScreenVisit) -> bool {
        is_queued(game)
            && self.asked_in.get_value() != Some(visit)
            && self.queued_for.get_value() == Some(game.rules)
    }
}
