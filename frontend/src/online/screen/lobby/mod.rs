//! What a game shows while a seat is free: the invite to its host, and a form to join to anyone else.

mod clock_choice;
mod host;
mod host_name;
mod search;

use leptos::prelude::*;
use tictactoe_shared::{
    Player,
    protocol::{Game, Status},
};
use web_sys::SubmitEvent;

use self::host::HostLobby;
use crate::{
    game::my_name,
    i18n::{self, t},
    notice::use_notices,
    online::{game_info, live_game::use_live_game},
    widgets::{DynamicText, Icon, Look, NameField},
};

#[component]
pub fn Lobby() -> impl IntoView {
    let live = use_live_game();
    // Not drawn again for other changes, which would take the focus.
    let is_host = Memo::new(move |_| live.game_is(|game| game.you.is_some()));
    let content = move || {
        if is_host.get() {
            view! { <HostLobby /> }.into_any()
        } else {
            live.game.get_untracked().map(|game| view! { <JoinForm game /> }).into_any()
        }
    };
    view! {
        <Show when=move || live.game_is(|game| game.status == Status::Waiting)>
            <section class="lobby panel">{content}</section>
        </Show>
    }
}

#[component]
fn JoinForm(game: Game) -> impl IntoView {
    let (live, notices) = (use_live_game(), use_notices());
    let host = if game.players[0].is_some() { Player::One } else { Player::Two };
    let is_friend = !game.quick_match;
    let invitation = Memo::new(move |_| {
        Some(t!(invites_you, name = game_info::name_of(live.game.read().as_ref()?, host)))
    });
    let clock = Memo::new(move |_| {
        let name = i18n::clock_name(live.game.read().as_ref()?.clock);
        Some(if live.game_is(game_info::is_timed) { t!(clock_from_join, clock = name) } else { name })
    });
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        match my_name() {
            _ if !is_friend => live.join(None),
            Ok(name) => live.join(name),
            Err(cause) => notices.show_error(cause),
        }
    };
    view! {
        <h2><DynamicText message=invitation /></h2>
        <p>{t!(game_and_rules, game = i18n::game_name(game.rules), rules = i18n::rules_in_full(game.rules))}</p>
        {game.fair_start.then(|| view! { <p>{t!(fair_start_given)}</p> })}
        <p class="terms" aria-live="polite"><DynamicText message=clock /></p>
        <form on:submit=join>
            {is_friend.then(|| view! { <NameField /> })}
            <button class=Look::Primary.class() data-start>{Icon::ONWARD}{t!(join)}</button>
        </form>
    }
}
