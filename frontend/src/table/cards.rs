//! The two players, their score, and who is to move.

use leptos::prelude::*;
use tictactoe_shared::Player;

use super::Scene;
use crate::{
    board::ink,
    widgets::{isolated, reactive, row},
};

pub fn cards(scene: Memo<Scene>) -> AnyView {
    reactive(move || {
        let scene = scene.read();
        let draws = scene.score.draws;
        let between = view! {
            <p class="draws"><b>{draws}</b>{if draws == 1 { " draw" } else { " draws" }}</p>
        };
        row("cards", vec![card(&scene, Player::One), between.into_any(), card(&scene, Player::Two)])
    })
}

fn card(scene: &Scene, player: Player) -> AnyView {
    let mark = scene.position.start().mark_of(player);
    let seated = scene.players[player.index()].as_ref();
    let is_winner = scene.result.as_ref().is_some_and(|result| result.winner == Some(player));
    let state = if scene.mover() == Some(player) || is_winner {
        "active"
    } else if seated.is_none() {
        "free"
    } else {
        ""
    };
    let about = match (seated.map(|seated| seated.computer), scene.online[player.index()]) {
        (None, _) => if scene.is_waiting() { "free seat" } else { "never joined" }.to_owned(),
        (Some(Some(level)), _) => level.to_string(),
        _ if scene.is_viewer(player) => "you".to_owned(),
        (_, Some(true)) => "online".to_owned(),
        (_, Some(false)) => "away".to_owned(),
        (_, None) => String::new(),
    };
    view! {
        <div class=format!("card {} {state}", ink::class_of(mark))>
            {ink::mark("badge", mark)}
            <p class="who">
                {isolated(&scene.name_of(player))}
                <span class="unseen">{format!(" plays {mark} ")}</span>
                <small>{about}</small>
            </p>
            <p class="wins"><span class="unseen">"Wins: "</span>{scene.score.wins[player.index()]}</p>
        </div>
    }
    .into_any()
}
