//! The two players, their score, and who is to move.

use leptos::prelude::*;
use tictactoe_shared::Player;

use crate::{
    board::{MarkSvg, mark_class},
    game::Scene,
    i18n::{self, Argument, Message, t},
    widgets::{ComputerBadge, DynamicText},
};

/// Draws a player's clock.
pub type ClockOf = Callback<Player, AnyView>;

#[component]
pub fn Cards(scene: Memo<Scene>, level_picker: Option<ViewFn>, clock_of: Option<ClockOf>) -> impl IntoView {
    let draws =
        Memo::new(move |_| Some(t!(draws, count = Argument::Strong(scene.read().score.draws.to_string()))));
    view! {
        <div class="cards">
            <Card scene player=Player::One level_picker=level_picker.clone() clock_of />
            <p class="draws"><DynamicText message=draws /></p>
            <Card scene player=Player::Two level_picker clock_of />
        </div>
    }
}

#[component]
fn Card(
    scene: Memo<Scene>,
    player: Player,
    level_picker: Option<ViewFn>,
    clock_of: Option<ClockOf>,
) -> impl IntoView {
    let mark = move || scene.read().position.start().mark_of(player);
    let is_computer = scene.read_untracked().players[player.index()]
        .as_ref()
        .is_some_and(|seated| seated.computer.is_some());
    let about = Memo::new(move |_| about(&scene.read(), player));
    let plays = Memo::new(move |_| Some(t!(card_plays, mark = mark())));
    let second_line = match level_picker.filter(|_| is_computer) {
        Some(level_picker) => level_picker.run(),
        None => {
            let clock = clock_of.map(|clock_of| clock_of.run(player));
            let badge = (is_computer && scene.read_untracked().is_in_tournament).then_some(ComputerBadge);
            view! { <p class="about-player">{clock} {badge} <DynamicText message=about /></p> }.into_any()
        }
    };
    view! {
        <div class=move || format!("card {} {}", mark_class(mark()), state_class(&scene.read(), player))>
            {move || view! { <MarkSvg class="badge" mark=mark() /> }}
            <div class="who">
                <bdi translate="no" prop:textContent=move || i18n::display_name(&scene.read().name_of(player))></bdi>
                <p class="visually-hidden">" " <DynamicText message=plays /> " "</p>
                {second_line}
            </div>
            <p class="visually-hidden">{t!(card_wins)} " "</p>
            <p class="wins" prop:textContent=move || scene.read().score.wins[player.index()].to_string()></p>
        </div>
    }
}

/// The class that highlights a card, or greys it out.
fn state_class(scene: &Scene, player: Player) -> &'static str {
    let is_winner = scene.result.as_ref().is_some_and(|result| result.winner == Some(player));
    if is_winner || scene.mover() == Some(player) {
        "active"
    } else if scene.players[player.index()].is_none() {
        "free"
    } else {
        ""
    }
}

fn about(scene: &Scene, player: Player) -> Option<Message> {
    let Some(seated) = &scene.players[player.index()] else {
        return Some(if scene.is_waiting() { t!(card_free_seat) } else { t!(card_never_joined) });
    };
    Some(match seated.computer {
        // Its name has the level, and its badge stands here.
        Some(_) if scene.is_in_tournament => return None,
        Some(level) => i18n::level_name(level),
        None if scene.is_viewer(player) => t!(card_you),
        None if scene.online[player.index()]? => t!(card_online),
        None => t!(card_away),
    })
}
