//! The three ways to go on from a save, or from the free board. Each starts a new game, and leaves the save as it is.

use leptos::prelude::*;
use tictactoe_shared::{Contestant, Level, Name, Player, Save, protocol::requests::NewGame};

use crate::{
    game::{ComputerOpponent, my_name},
    i18n::t,
    local::{LocalGame, start_local_game},
    navigation::use_navigator,
    online::use_game_creator,
    widgets::{Button, Select},
};

#[component]
pub fn ResumeButtons(save: Signal<Save>) -> impl IntoView {
    let (navigator, creator, first) = (use_navigator(), use_game_creator(), save.get_untracked());
    let mover = first.position.turn().player;
    let side = RwSignal::new(own_side(&first).unwrap_or(mover));
    let option = |player| {
        let mark = first.position.start().mark_of(player);
        (player, if player == mover { t!(resume_side_to_move, mark).to_string() } else { mark.to_string() })
    };
    let sides = Player::BOTH.map(option).into();
    let on_this_device = move || start_local_game(navigator, between_people(save.get_untracked()));
    let against_computer =
        move || start_local_game(navigator, against_the_computer(save.get_untracked(), side.get_untracked()));
    let online = move || {
        let (save, seat) = (Some(save.get_untracked().into()), Some(side.get_untracked()));
        creator.invite(NewGame { save, seat, ..NewGame::default() });
    };
    view! {
        <div class="choices resume">
            <Select label=t!(resume_as) options=sides value=side on_change=move |chosen: Player| side.set(chosen) />
            <Button label=t!(resume_on_this_device) on_press=on_this_device />
            <Button label=t!(resume_against_computer) on_press=against_computer />
            <Button label=t!(resume_online) on_press=online />
        </div>
    }
}

/// The side of whoever saved the game, or failing that the one with this player's name.
fn own_side(save: &Save) -> Option<Player> {
    let name = my_name().ok().flatten();
    let has_my_name = |player: &Player| Some(&save.players[player.index()].name) == name.as_ref();
    save.computer().map(Player::other).or(save.you).or_else(|| Player::BOTH.into_iter().find(has_my_name))
}

/// Whichever side the player takes, they go by their own name and never by their opponent's.
fn own_name(save: &Save) -> Option<Name> {
    my_name().ok().flatten().or_else(|| {
        let side = own_side(save)?;
        Some(save.players[side.index()].name.clone()).filter(|name| *name != Name::of_player(side))
    })
}

fn between_people(mut save: Save) -> LocalGame {
    if let Some(player) = save.computer() {
        save.players[player.index()] = Contestant::person(player, None);
    }
    LocalGame::resume(save)
}

fn against_the_computer(mut save: Save, side: Player) -> LocalGame {
    let saved_level = save.players.iter().find_map(|player| player.computer);
    save.players[side.index()] = Contestant::person(side, own_name(&save));
    save.players[side.other().index()] = Contestant::computer(Level::default());
    let mut game = LocalGame::resume(save);
    game.set_opponent(saved_level.map_or_else(ComputerOpponent::load, ComputerOpponent::Level));
    game
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{platform::storage::NAME, saves::test_saves::save_named};

    fn ann_v_bob(you: Option<Player>) -> Save {
        let mut save = save_named("Game");
        let person = |player, name| Contestant::person(player, Name::parse(name).unwrap());
        (save.players, save.you) = ([person(Player::One, "Ann"), person(Player::Two, "Bob")], you);
        save
    }

    #[test]
    fn the_side_is_the_savers_or_else_the_one_with_this_players_name() {
        assert_eq!(own_side(&ann_v_bob(None)), None);
        NAME.set("Bob");
        assert_eq!(own_side(&ann_v_bob(None)), Some(Player::Two));
        assert_eq!(own_side(&ann_v_bob(Some(Player::One))), Some(Player::One));
    }

    #[test]
    fn on_either_side_the_player_keeps_their_own_name() {
        for side in Player::BOTH {
            let save = against_the_computer(ann_v_bob(Some(Player::Two)), side).save;
            assert_eq!(
                (save.players[side.index()].name.as_str(), save.computer()),
                ("Bob", Some(side.other()))
            );
        }
    }
}
