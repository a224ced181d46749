//! The three ways to go on from a save. Each starts a new game, and leaves the save as it is.

use leptos::prelude::*;
use tictactoe_shared::{Contestant, Level, Player, Save, internal::requests::NewGame};

use crate::{games::LocalGame, starter::use_starter, text::t, widgets::Button};

#[component]
pub fn ResumeButtons(save: Save) -> impl IntoView {
    let (starter, save) = (use_starter(), StoredValue::new(save));
    view! {
        <div class="choices resume">
            <p>{t!(resume)}</p>
            <Button
                label=t!(resume_on_this_device)
                on_press=move || starter.on_this_device(between_people(save.get_value()))
            />
            <Button
                label=t!(resume_against_computer)
                on_press=move || starter.on_this_device(against_the_computer(save.get_value()))
            />
            <Button label=t!(resume_online) on_press=move || starter.invite(online(save.get_value())) />
        </div>
    }
}

fn between_people(mut save: Save) -> LocalGame {
    if let Some(player) = save.computer() {
        save.players[player.index()] = Contestant::person(player, None);
    }
    LocalGame::resume(save)
}

fn against_the_computer(mut save: Save) -> LocalGame {
    if save.computer().is_none() {
        save.players[own_side(&save).other().index()] = Contestant::computer(Level::default());
    }
    LocalGame::resume(save)
}

fn online(save: Save) -> NewGame {
    NewGame { seat: Some(own_side(&save)), save: Some(save.into()), ..NewGame::default() }
}

/// The side that a person played against the computer, or else the side to move.
fn own_side(save: &Save) -> Player {
    save.computer().map_or(save.position.turn().player, Player::other)
}
