//! Works out whose names a save holds.

use std::{cmp::Reverse, time::Duration};

use tictactoe_shared::{Name, Player, Save};

use crate::{game::HostedGame, id::GuestId, time::Time};

/// Stands in a link for a guest whose name has been removed. No guest has this number.
pub const FORGOTTEN: GuestId = GuestId(0);

/// A save is usually made during its game or just after.
const USUAL_SAVE_DELAY: Duration = Duration::from_hours(1);

/// The guests, other than the saver, whose names a save has as players 1 and 2.
pub type NameLinks = [Option<GuestId>; 2];

/// Also takes out the name of anyone who has been forgotten since the save was made.
pub fn link(save: &mut Save, saver: GuestId, game: &HostedGame) -> NameLinks {
    Player::BOTH.map(|player| {
        let guest = game.occupant(player)?.guest;
        // The saver may have gone on against the computer from this side, under their own name.
        let may_be_savers = save.you == Some(player) && save.computer().is_some();
        match compare(save, game, player) {
            SeatMatch::SameName => guest.filter(|&guest| guest != saver),
            _ if may_be_savers => None,
            SeatMatch::Forgotten => {
                save.remove_name(player);
                Some(FORGOTTEN)
            }
            // A tournament's host may have renamed them.
            SeatMatch::OtherName if game.tournament().is_some() => guest.filter(|&guest| guest != saver),
            SeatMatch::OtherName | SeatMatch::Unnamed => None,
        }
    })
}

/// The links of a new version of a stored save. It may be a stale copy, which must not bring a forgotten name back.
pub fn relink(save: &mut Save, stored: &Save, links: NameLinks) -> NameLinks {
    Player::BOTH.map(|player| match links[player.index()] {
        Some(FORGOTTEN) => {
            save.remove_name(player);
            Some(FORGOTTEN)
        }
        link => link.filter(|_| typed_name(save, player) == typed_name(stored, player)),
    })
}

/// `None` for the computer, and for a default name.
pub fn typed_name(save: &Save, player: Player) -> Option<&Name> {
    let contestant = &save.players[player.index()];
    (contestant.computer.is_none() && contestant.name != Name::of_player(player)).then_some(&contestant.name)
}

/// How a player's name in a save compares with that in a game.
#[derive(Clone, Copy, PartialEq)]
enum SeatMatch {
    /// The save has no typed name there.
    Unnamed,
    SameName,
    OtherName,
    /// The save has a name where the game's has been removed.
    Forgotten,
}

fn compare(save: &Save, game: &HostedGame, player: Player) -> SeatMatch {
    let Some(name) = typed_name(save, player) else { return SeatMatch::Unnamed };
    match game.occupant(player).filter(|occupant| occupant.contestant.computer.is_none()) {
        Some(occupant) if occupant.guest.is_none() => SeatMatch::Forgotten,
        Some(occupant) if occupant.contestant.name == *name => SeatMatch::SameName,
        _ => SeatMatch::OtherName,
    }
}

/// Of two games that a save may be of, the greater is the likelier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Likeness {
    moves_agree: bool,
    has_every_name: bool,
    is_savers_game: bool,
    shared_moves: usize,
    time_apart: Reverse<Duration>,
}

/// For a save that does not name its game. `None` if it cannot be of this one.
pub fn likeness(save: &Save, saver: GuestId, saved_at: Time, game: &HostedGame) -> Option<Likeness> {
    use SeatMatch::*;

    let (saved, played, own_side) = (&save.position, game.position(), game.player_of(saver));
    if (saved.rules(), saved.start()) != (played.rules(), played.start()) {
        return None;
    }
    let shared_moves =
        saved.moves().iter().zip(played.moves()).take_while(|(one, other)| one == other).count();
    // After a takeback they do not.
    let moves_agree = shared_moves == saved.moves().len().min(played.moves().len());
    let seats = Player::BOTH.map(|player| compare(save, game, player));
    let time_apart = Duration::from_millis(saved_at.0.abs_diff(game.updated_at().0));
    // Where a name is gone there is none to compare, and a wrong match would erase someone else's at once.
    let has_every_name = !seats.contains(&Forgotten);
    let is_surely_of_it = shared_moves > 0
        && shared_moves == saved.moves().len()
        && (own_side.is_some() && save.you == own_side
            || seats.contains(&SameName) && time_apart <= USUAL_SAVE_DELAY);
    let is_match = match own_side {
        _ if !has_every_name && !is_surely_of_it => false,
        Some(own) => {
            save.you != Some(own.other()) && matches!(seats[own.other().index()], SameName | Forgotten)
        }
        // Two people can have one name, so more must agree in a watcher's save.
        None if save.you.is_some() => false,
        None => {
            seats == [SameName; 2] || moves_agree && seats.contains(&SameName) && !seats.contains(&OtherName)
        }
    };
    let (is_savers_game, time_apart) = (own_side.is_some(), Reverse(time_apart));
    is_match.then_some(Likeness { moves_agree, has_every_name, is_savers_game, shared_moves, time_apart })
}
