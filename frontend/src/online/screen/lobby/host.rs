//! What a game shows its host while a seat is free: the invite, or the search for a stranger.

use leptos::prelude::*;
use tictactoe_shared::protocol::{Game, Route};

use super::{clock_choice::ClockChoice, host_name::HostName, search::QuickMatchSearch};
use crate::{
    api,
    i18n::{self, Message, t},
    notice::use_notices,
    online::live_game::use_live_game,
    platform,
    widgets::{Button, LinkField, Look, LoopbackCaution},
};

#[component]
pub fn HostLobby() -> impl IntoView {
    let live = use_live_game();
    let game = live.game.get_untracked()?;
    let (host, is_invite) = (game.you?, !game.quick_match);
    Some(view! {
        {if is_invite { view! { <Invite game /> }.into_any() } else { view! { <QuickMatchSearch game host /> }.into_any() }}
        <div class="choices">
            {is_invite.then(|| view! { <Button label=t!(join_as_other_player) on_press=move || live.join_as_second_guest() /> })}
            <Button look=Look::Quiet label=t!(cancel) on_press=move || live.cancel() />
        </div>
    })
}

#[component]
fn Invite(game: Game) -> impl IntoView {
    let (notices, home) = (use_notices(), platform::base_url());
    // A proxy may have hidden from the server that it is reached by HTTPS.
    let is_downgrade = home.starts_with("https:") && game.url.starts_with("http:");
    let url = if is_downgrade { home + &Route::OnlineGame(game.id.clone()).to_path() } else { game.url };
    view! {
        <h2>{t!(invite_a_friend)}</h2>
        <LinkField label=t!(invite_link) url=url.clone() on_copy=move |message: Message| notices.show_info(message) />
        <div class="invite-code">
            <img src=api::qr_code_url(&game.id) alt=t!(invite_qr_code) width="132" height="132" />
            <p>{t!(invite_other_ways)} <b class="code" translate="no">{i18n::grouped_code(&game.id)}</b></p>
        </div>
        <div class="invite-settings">
            <HostName />
            <ClockChoice first=game.clock />
        </div>
        <LoopbackCaution url />
    }
}
