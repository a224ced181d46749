//! The two players, their score, and who is to move.

use leptos::prelude::*;
use tictactoe_shared::Player;

use super::Scene;
use crate::{
    board::ink,
    widgets::{isolated, paragraph, reactive, row},
};

/// `level_picker` goes on the computer's card.
pub fn cards(scene: Memo<Scene>, mut level_picker: Option<AnyView>) -> AnyView {
    let [one, two] = Player::BOTH.map(|player| {
        let is_computer = scene.read_untracked().players[player.index()]
            .as_ref()
            .is_some_and(|seated| seated.computer.is_some());
        card(scene, player, level_picker.take_if(|_| is_computer))
    });
    let draws = reactive(move || {
        let draws = scene.read().score.draws;
        view! { <p class="draws"><b>{draws.to_string()}</b>{if draws == 1 { " draw" } else { " draws" }}</p> }
            .into_any()
    });
    row("cards", vec![one, draws, two])
}

fn card(scene: Memo<Scene>, player: Player, level_picker: Option<AnyView>) -> AnyView {
    let mark = move || scene.read().position.start().mark_of(player);
    let class = move || {
        let scene = scene.read();
        let is_winner = scene.result.as_ref().is_some_and(|result| result.winner == Some(player));
        let is_free = scene.players[player.index()].is_none();
        let state = if scene.mover() == Some(player) || is_winner {
            "active"
        } else if is_free {
            "free"
        } else {
            ""
        };
        format!("card {} {state}", ink::class_of(mark()))
    };
    let name = move || {
        (isolated(&scene.read().name_of(player)), paragraph("unseen", format!(" plays {} ", mark())))
            .into_any()
    };
    let parts = vec![
        reactive(move || ink::mark("badge", mark())),
        row(
            "who",
            vec![
                reactive(name),
                level_picker.unwrap_or_else(|| {
                    reactive(move || paragraph("about-player", about(&scene.read(), player)))
                }),
            ],
        ),
        paragraph("unseen", "Wins: "),
        reactive(move || paragraph("wins", scene.read().score.wins[player.index()].to_string())),
    ];
    view! { <div class=class>{parts}</div> }.into_any()
}

fn about(scene: &Scene, player: Player) -> String {
    let seated = scene.players[player.index()].as_ref();
    let words = match (seated.map(|seated| seated.computer), scene.online[player.index()]) {
        (Some(Some(level)), _) => return level.to_string(),
        (None, _) if scene.is_waiting() => "free seat",
        (None, _) => "never joined",
        _ if scene.is_viewer(player) => "you",
        (_, Some(true)) => "online",
        (_, Some(false)) => "away",
        (_, None) => "",
    };
    words.to_owned()
}
