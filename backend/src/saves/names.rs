//! Works out whose names a save holds.

use tictactoe_shared::{Name, Player, Save};

use crate::{
    game::HostedGame,
    id::{GuestId, Id},
};

/// Where a save's names come from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct NameSource {
    pub game: Option<Id>,
    /// The guests, other than the saver, whose names it has as players 1 and 2.
    pub guests: [Option<GuestId>; 2],
}

impl NameSource {
    /// Also takes out the name of anyone who has been forgotten since the save was made.
    pub fn link(save: &mut Save, saver: GuestId, game: &HostedGame) -> Self {
        let guests = Player::BOTH.map(|player| {
            let (name, occupant) = (typed_name(save, player)?, game.occupant(player)?);
            // The saver may have gone on from the save on this side, under their own name.
            let is_savers = save.you == Some(player) && *name != occupant.contestant.name;
            if is_savers || occupant.contestant.computer.is_some() {
                return None;
            }
            if occupant.guest.is_none() {
                save.remove_name(player);
            }
            occupant.guest.filter(|&guest| guest != saver)
        });
        Self { game: Some(game.id()), guests }
    }
}

/// `None` for the computer, and for a default name.
pub fn typed_name(save: &Save, player: Player) -> Option<&Name> {
    let contestant = &save.players[player.index()];
    (contestant.computer.is_none() && contestant.name != Name::of_player(player)).then_some(&contestant.name)
}

/// Whether a save that does not name its game looks like one of this game.
pub fn is_save_of(save: &Save, saver: GuestId, game: &HostedGame) -> bool {
    let has_name_of = |player: Player| {
        game.occupant(player)
            .is_some_and(|occupant| occupant.contestant.name == save.players[player.index()].name)
    };
    if let Some(own_side) = game.player_of(saver) {
        let other = own_side.other();
        return save.you != Some(other) && typed_name(save, other).is_some() && has_name_of(other);
    }
    // Two people can have one name, so a watcher's save must agree in everything else too.
    let (saved, played) = (&save.position, game.position());
    save.you.is_none()
        && Player::BOTH.into_iter().all(has_name_of)
        && (saved.rules(), saved.start()) == (played.rules(), played.start())
        && saved.moves().iter().zip(played.moves()).all(|(one, other)| one == other)
}
