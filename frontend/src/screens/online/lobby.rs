//! What a game shows while a seat is free: the invite to its host, and the way in to anyone else.

use gloo_timers::callback::Interval;
use leptos::{html::Input, prelude::*, task::spawn_local};
use tictactoe_shared::{
    internal::Command,
    wire::{Game, Status},
};
use web_sys::SubmitEvent;

use super::live_game::use_live_game;
use crate::{
    api,
    browser::clipboard,
    games::my_name,
    notice::use_notices,
    text::{Argument, t},
    widgets::{Button, Look, NameField},
    words,
};

const REQUEUE_EVERY_MS: u32 = 5_000;

#[component]
pub fn Lobby() -> impl IntoView {
    let live = use_live_game();
    // Not drawn again for other news, which would take the focus.
    let seat = Memo::new(move |_| live.game.read().as_ref()?.you);
    let content = move || {
        live.game.get_untracked().map(|game| match seat.get() {
            None => view! { <Welcome game /> }.into_any(),
            Some(_) if game.quick_match => view! { <Search /> <HostChoices /> }.into_any(),
            Some(_) => view! { <Invite game /> <HostChoices /> }.into_any(),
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
    let host = game.players.into_iter().flatten().next();
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        match my_name() {
            Ok(name) => live.send(Command::Join { name }),
            Err(cause) => notices.refuse(cause),
        }
    };
    view! {
        <h2>{host.map(|host| t!(invites_you, name = host.name).view())}</h2>
        <p>{words::rules_in_full(game.rules)}</p>
        <form on:submit=join>
            <NameField />
            <button class=Look::Primary.class() data-start>{t!(join)}</button>
        </form>
    }
}

#[component]
fn Search() -> impl IntoView {
    let live = use_live_game();
    StoredValue::new_local(Interval::new(REQUEUE_EVERY_MS, move || live.requeue()));
    view! {
        <h2 class="searching">{t!(looking_for_opponent)}</h2>
        <p>{t!(looking_for_opponent_detail)}</p>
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
        {caution}
    }
}

#[component]
fn HostChoices() -> impl IntoView {
    let live = use_live_game();
    view! {
        <div class="choices">
            <Button label=t!(join_as_other_player) on_press=move || live.join_as_second_guest() />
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
