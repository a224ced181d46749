//! What a game shows its host while a seat is free: the invite, or the search for a stranger.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use tictactoe_shared::{
    Player,
    protocol::{Command, Game},
};

use super::{clock_choice::ClockChoice, host_name::HostName, live_game::use_live_game};
use crate::{
    api::{self, REQUEUE_EVERY_MS},
    browser::storage::PLACE_IN_LINE,
    games::{LocalGame, Opponent, online},
    notice::use_notices,
    starter::start_local_game,
    text::{Message, t},
    widgets::{Button, LinkField, Look, LoopbackCaution},
    words,
};

#[component]
pub fn HostLobby() -> impl IntoView {
    let game = use_live_game().game.get_untracked()?;
    let host = game.you?;
    Some(if game.quick_match {
        view! { <Search game host /> <HostChoices other_side=Look::Quiet /> }.into_any()
    } else {
        view! { <Invite game /> <HostChoices other_side=Look::Plain /> }.into_any()
    })
}

#[component]
fn Search(game: Game, host: Player) -> impl IntoView {
    let (live, rules) = (use_live_game(), game.rules);
    StoredValue::new_local(Interval::new(REQUEUE_EVERY_MS, move || live.requeue()));
    let play_meanwhile = move || {
        PLACE_IN_LINE.set(&live.id.read_value());
        start_local_game(live.navigator, LocalGame::new(rules, None, None).against(Opponent::recall()));
    };
    view! {
        <h2 class="searching">{t!(looking_for_opponent)}</h2>
        <p>{t!(looking_for_opponent_detail, game = words::game_name(rules), name = online::name_of(&game, host))}</p>
        <Button look=Look::Primary label=t!(play_the_computer_meanwhile) on_press=play_meanwhile />
    }
}

#[component]
fn Invite(game: Game) -> impl IntoView {
    let notices = use_notices();
    view! {
        <h2>{t!(invite_a_friend)}</h2>
        <LinkField label=t!(invite_link) url=game.url.clone() on_copy=move |news: Message| notices.say(news) />
        <div class="other-ways">
            <img src=api::qr_code_url(&game.id) alt=t!(invite_qr_code) width="132" height="132" />
            <p>{t!(invite_other_ways)} <b class="code" translate="no">{words::grouped(&game.id)}</b></p>
        </div>
        <div class="terms-of-invite">
            <HostName />
            <ClockChoice first=game.clock />
        </div>
        <LoopbackCaution url=game.url />
    }
}

#[component]
fn HostChoices(
    /// How much the way to play oneself asks for attention.
    other_side: Look,
) -> impl IntoView {
    let live = use_live_game();
    view! {
        <div class="choices">
            <Button look=other_side label=t!(join_as_other_player) on_press=move || live.join_as_second_guest() />
            <Button look=Look::Quiet label=t!(cancel) on_press=move || live.send(Command::Cancel) />
        </div>
    }
}
