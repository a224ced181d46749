//! What a game shows while a seat is free: the invite to its host, and the way in to anyone else.

use gloo_timers::callback::Interval;
use leptos::{html::Input, prelude::*, task::spawn_local};
use tictactoe_shared::{
    Player,
    internal::Command,
    wire::{Game, Status},
};
use web_sys::SubmitEvent;

use super::{clock_choice::ClockChoice, live_game::use_live_game};
use crate::{
    api::{self, REQUEUE_EVERY_MS},
    browser::{clipboard, storage::PLACE_IN_LINE},
    games::{LocalGame, Opponent, my_name, online},
    notice::use_notices,
    starter::use_starter,
    text::{Argument, t},
    widgets::{Button, Line, Look, NameField},
    words,
};

#[component]
pub fn Lobby() -> impl IntoView {
    let live = use_live_game();
    // Not drawn again for other news, which would take the focus.
    let seat = Memo::new(move |_| live.game.read().as_ref()?.you);
    let content = move || {
        live.game.get_untracked().map(|game| match seat.get() {
            None => view! { <Welcome game /> }.into_any(),
            Some(host) if game.quick_match => {
                view! { <Search game host /> <HostChoices other_side=Look::Quiet /> }.into_any()
            }
            Some(_) => view! { <Invite game /> <HostChoices other_side=Look::Plain /> }.into_any(),
        })
    };
    view! {
        <Show when=move || live.game_is(|game| game.status == Status::Waiting)>
            <section class="lobby panel">{content}</section>
        </Show>
    }
}

#[component]
fn Welcome(game: Game) -> impl IntoView {
    let (live, notices) = (use_live_game(), use_notices());
    let host = if game.players[0].is_some() { Player::One } else { Player::Two };
    let is_friend = !game.quick_match;
    let clock = Memo::new(move |_| {
        let name = words::clock_name(live.game.read().as_ref()?.clock);
        Some(if live.game_is(online::is_timed) { t!(clock_from_join, clock = name) } else { name })
    });
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        match my_name() {
            _ if !is_friend => live.join(None),
            Ok(name) => live.join(name),
            Err(cause) => notices.refuse(cause),
        }
    };
    view! {
        <h2>{t!(invites_you, name = online::name_of(&game, host))}</h2>
        <p>{t!(game_and_rules, game = words::game_name(game.rules), rules = words::rules_in_full(game.rules))}</p>
        <p class="terms" aria-live="polite"><Line message=clock /></p>
        <form on:submit=join>
            {is_friend.then(|| view! { <NameField /> })}
            <button class=Look::Primary.class() data-start>{t!(join)}</button>
        </form>
    }
}

#[component]
fn Search(game: Game, host: Player) -> impl IntoView {
    let (live, starter, rules) = (use_live_game(), use_starter(), game.rules);
    StoredValue::new_local(Interval::new(REQUEUE_EVERY_MS, move || live.requeue()));
    let play_meanwhile = move || {
        PLACE_IN_LINE.set(&live.id.read_value());
        starter.on_this_device(LocalGame::new(rules, None, None).against(Opponent::recall()));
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
    let field = NodeRef::<Input>::new();
    let copy = move || {
        let Some(field) = field.get_untracked() else { return };
        spawn_local(async move {
            notices.say(if clipboard::copy(&field).await { t!(link_copied) } else { t!(link_not_copied) });
        });
    };
    let caution = loopback_port(&game.url).map(|port| {
        let flag = Argument::Code(format!("--listen 0.0.0.0:{port}"));
        view! { <p class="caution">{t!(invite_is_loopback, flag)}</p> }
    });
    view! {
        <h2>{t!(invite_a_friend)}</h2>
        <div class="prompt">
            <input aria-label=t!(invite_link) readonly value=game.url node_ref=field />
            <Button look=Look::Primary label=t!(copy_link) on_press=copy />
        </div>
        <div class="other-ways">
            <img src=api::qr_code_url(&game.id) alt=t!(invite_qr_code) width="132" height="132" />
            <p>{t!(invite_other_ways)} <b class="code" translate="no">{words::grouped(&game.id)}</b></p>
        </div>
        <ClockChoice first=game.clock />
        {caution}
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

/// The link's port, if only this computer can open the link.
fn loopback_port(url: &str) -> Option<String> {
    let url = web_sys::Url::new(url).ok()?;
    let host = url.hostname();
    let is_loopback = host.starts_with("127.")
        || host.ends_with(".localhost")
        || ["localhost", "[::1]", "0.0.0.0"].contains(&host.as_str());
    is_loopback.then(|| if url.port().is_empty() { "80".to_owned() } else { url.port() })
}
