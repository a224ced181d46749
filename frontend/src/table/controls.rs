//! What a player can do at the table, whether by pointer or by key.

use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{Name, Position, Square, internal::Route};

use crate::{
    browser::offline::{OfflineCopy, use_offline_copy},
    games::{Obstacle, Scene},
    navigation::{Navigator, use_navigator},
    notice::{Notices, use_notices},
    outbox::{Kept, Outbox, use_outbox},
    text::t,
};

/// What a way of playing does when its player acts.
#[derive(Clone, Copy)]
pub struct Handlers {
    /// Gets only squares that are legal, on the viewer's turn.
    pub play: Callback<Square>,
    pub play_again: Callback<()>,
    /// Goes on from an earlier position of the finished game.
    pub try_from: Callback<Position>,
    pub leave: Callback<()>,
}

#[derive(Clone, Copy)]
pub struct Controls {
    scene: Memo<Scene>,
    handlers: Handlers,
    navigator: Navigator,
    notices: Notices,
    offline_copy: OfflineCopy,
    outbox: Outbox,
}

impl Controls {
    pub fn new(scene: Memo<Scene>, handlers: Handlers) -> Self {
        let notices = use_notices();
        Effect::new(move |before: Option<(Position, Option<Obstacle>)>| {
            let now = scene.with(|scene| (scene.position.clone(), scene.obstacle()));
            if before.as_ref() != Some(&now) {
                notices.withdraw_objection();
            }
            now
        });
        Self {
            scene,
            handlers,
            navigator: use_navigator(),
            notices,
            offline_copy: use_offline_copy(),
            outbox: use_outbox(),
        }
    }

    pub fn choose(self, square: Square) {
        let scene = self.scene.get_untracked();
        match (scene.obstacle(), scene.position.after(square)) {
            (Some(obstacle), _) => self.notices.object(obstacle),
            (None, Err(cause)) => self.notices.object(cause),
            (None, Ok(_)) => {
                self.notices.clear();
                self.handlers.play.run(square);
                self.offline_copy.prepare();
            }
        }
    }

    pub fn save(self) {
        let mut save = self.scene.read_untracked().to_save();
        let [one, two] = save.players.clone().map(|player| player.name);
        if let Ok(Some(name)) = Name::parse(&t!(versus, one, two).to_string()) {
            save.name = name;
        }
        let Self { outbox, notices, .. } = self;
        spawn_local(async move {
            match outbox.store(save).await {
                Ok(Kept::OnServer(_)) => notices.say(t!(game_saved)),
                Ok(Kept::Unsent(_)) => notices.say(t!(game_saved_here)),
                Err(failure) => notices.refuse(failure),
            }
        });
    }

    pub fn load(self) {
        self.navigator.open(Route::Saves);
    }

    /// Answers whether to play again, if the game is over.
    pub fn answer(self, wants_another: bool) {
        if self.scene.read_untracked().result.is_some() {
            if wants_another { self.handlers.play_again } else { self.handlers.leave }.run(());
        }
    }
}
