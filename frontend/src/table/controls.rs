//! What a player can do at the table, whether by pointer or by key.

use leptos::prelude::*;
use tictactoe_shared::{Name, Player, Position, Save, Square, protocol::Route};

use crate::{
    game::{MoveBlocker, Scene, earlier_names, my_name},
    i18n::{self, t},
    navigation::{Navigator, use_navigator},
    notice::{Notices, use_notices},
    platform::offline::{OfflineCopy, use_offline_copy},
};

/// The callbacks by which a local or an online game handles its player's actions.
#[derive(Clone, Copy)]
pub struct Handlers {
    /// Gets only squares that are legal, on the viewer's turn.
    pub play: Callback<Square>,
    pub play_again: Callback<()>,
    /// Goes on from an earlier position of the finished game.
    pub try_from: Callback<Position>,
    pub leave: Callback<()>,
}

/// What Save does. It is context, since saves open games at the table, which therefore cannot import them.
#[derive(Clone, Copy)]
pub struct SaveHandler(pub Callback<Save>);

#[derive(Clone, Copy)]
pub struct Controls {
    scene: Memo<Scene>,
    handlers: Handlers,
    navigator: Navigator,
    notices: Notices,
    offline_copy: OfflineCopy,
    save_handler: SaveHandler,
}

impl Controls {
    pub fn new(scene: Memo<Scene>, handlers: Handlers) -> Self {
        let notices = use_notices();
        Effect::new(move |before: Option<(Position, Option<MoveBlocker>)>| {
            let now = scene.with(|scene| (scene.position.clone(), scene.move_blocker()));
            if before.as_ref() != Some(&now) {
                notices.clear_transient_error();
            }
            now
        });
        Self {
            scene,
            handlers,
            navigator: use_navigator(),
            notices,
            offline_copy: use_offline_copy(),
            save_handler: expect_context(),
        }
    }

    pub fn choose(self, square: Square) {
        let scene = self.scene.get_untracked();
        match (scene.move_blocker(), scene.position.after(square)) {
            (Some(obstacle), _) => self.notices.show_transient_error(obstacle),
            (None, Err(cause)) => {
                self.notices.show_transient_error(i18n::illegal_move(scene.position.rules(), cause))
            }
            (None, Ok(_)) => {
                self.notices.clear();
                self.handlers.play.run(square);
                self.offline_copy.prepare();
            }
        }
    }

    pub fn save(self) {
        let mut save = self.scene.read_untracked().to_save();
        // The server could not tell that the name of whoever played here before is theirs to have forgotten.
        let (earlier, own) = (earlier_names(), my_name().ok().flatten());
        for (seat, player) in save.players.iter_mut().zip(Player::BOTH).filter(|_| save.game.is_none()) {
            if Some(&seat.name) != own.as_ref() && earlier.iter().any(|name| name == seat.name.as_str()) {
                seat.name = Name::of_player(player);
            }
        }
        let [one, two] = save.players.clone().map(|player| player.name);
        if let Ok(Some(name)) = Name::parse(&t!(versus, one, two).to_string()) {
            save.name = name;
        }
        self.save_handler.0.run(save);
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
