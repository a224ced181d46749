//! What a game shows while a seat is free: the invite to its host, and the way in to anyone else.

use gloo_timers::callback::Interval;
use leptos::{html::Input, prelude::*, task::spawn_local};
use tictactoe_shared::wire::Game;

use super::session::Session;
use crate::{
    api,
    browser::clipboard,
    notice,
    widgets::{Look, NameField, button, isolated, paragraph, row},
    words,
};

const REQUEUE_EVERY_MS: u32 = 5_000;

pub fn lobby(session: Session, game: &Game) -> AnyView {
    let content = match game.you {
        None => welcome(session, game),
        Some(_) => {
            let own_part = if game.quick_match { search(session) } else { invite(game) };
            let choices = row(
                "choices",
                vec![
                    button(Look::Plain, "Join as the other player", move || session.join_as_second_guest()),
                    button(Look::Quiet, "Cancel", move || session.ask("cancel")),
                ],
            );
            (own_part, choices).into_any()
        }
    };
    view! { <section class="lobby panel">{content}</section> }.into_any()
}

fn welcome(session: Session, game: &Game) -> AnyView {
    let host = game.players.iter().flatten().next().map(|seat| isolated(&seat.name));
    let join = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        session.join();
    };
    view! {
        <h2>{host} " invites you to play"</h2>
        {paragraph("", words::rules_in_full(game.rules))}
        <form on:submit=join>
            <NameField />
            <button class=Look::Primary.class() data-start>"Join"</button>
        </form>
    }
    .into_any()
}

fn search(session: Session) -> AnyView {
    StoredValue::new_local(Interval::new(REQUEUE_EVERY_MS, move || session.requeue()));
    view! {
        <h2 class="searching">"Looking for an opponent"</h2>
        {paragraph("", "The game starts as soon as someone else on this server chooses Quick match.")}
    }
    .into_any()
}

fn invite(game: &Game) -> AnyView {
    let field = NodeRef::<Input>::new();
    let copy = move || {
        let Some(field) = field.get_untracked() else { return };
        spawn_local(async move {
            let advice = "This browser does not let the page copy. The link is selected for you to copy.";
            notice::say(if clipboard::copy(&field).await { "Link copied." } else { advice });
        });
    };
    let caution = loopback_port(&game.url).map(|port| {
        view! {
            <p class="caution">
                "A friend cannot open this link: it works only on this computer. Start the server with "
                <code>{format!("--listen 0.0.0.0:{port}")}</code> ", then open the address that it prints for other devices."
            </p>
        }
    });
    view! {
        <h2>"Invite a friend"</h2>
        <div class="prompt">
            <input aria-label="Invite link" readonly value=game.url.clone() node_ref=field />
            {button(Look::Primary, "Copy link", copy)}
        </div>
        <div class="other-ways">
            <img src=api::qr_code_url(&game.id) alt="The link as a QR code" width="132" height="132" />
            <p>"Or let them scan this, or type the code" <b class="code">{words::grouped(&game.id)}</b></p>
        </div>
        {caution}
    }
    .into_any()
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
