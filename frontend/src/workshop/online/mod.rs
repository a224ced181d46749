//! Enters the bot in a tournament or a friend's game.

mod api;
mod harness;
mod online_bot;
mod status;
mod token_lease;

use leptos::prelude::*;

use self::online_bot::OnlineBot;
pub use self::token_lease::bot_token;
use super::runner::{BotRunner, SandboxErrorNote};
use crate::{
    board::Thumbnail,
    i18n::t,
    platform::focus::{self, after_render},
    widgets::{Button, DynamicText, Prompt},
};

#[component]
pub fn OnlinePanel(name: RwSignal<String>, runner: BotRunner) -> impl IntoView {
    let entry = OnlineBot::new(runner);
    let situation = entry.situation;
    let enter = move |code: String| entry.begin(&code, &name.get_untracked());
    let is_playing = Memo::new(move |_| entry.is_playing());
    // The form and Stop take each other's place, and so does the focus if it was on either.
    // An ordinary effect is too late, since hiding a button takes its focus away.
    ImmediateEffect::new_scoped(move || {
        let successor = if is_playing.get() { ".session button" } else { ".online-bot form button" };
        if document().query_selector(".online-bot:focus-within").is_ok_and(|panel| panel.is_some()) {
            after_render(move || _ = focus::move_to(successor));
        }
    });
    let line = Memo::new(move |_| situation.read().line());
    let score = Memo::new(move |_| situation.read().score());
    let position = Memo::new(move |_| situation.read().position.clone());
    let link = Memo::new(move |_| situation.read().watch_link());
    view! {
        <section class="panel online-bot" aria-labelledby="online-bot">
            <h2 id="online-bot">{t!(bot_online)}</h2>
            <p>{t!(bot_online_lead)}</p>
            <div class="fields" hidden=is_playing>
                <div class="prompt name-field">
                    <label>
                        {t!(bot_name)}
                        <input
                            dir="auto"
                            autocomplete="off"
                            placeholder=t!(bot_default_name)
                            prop:value=name
                            on:input:target=move |event| name.set(event.target().value())
                        />
                    </label>
                </div>
                <Prompt label=t!(game_code) action=t!(bot_enter) placeholder=t!(game_code_example) on_submit=enter />
            </div>
            <div class="session" class:visually-hidden=move || line.read().is_none()>
                {move || position.get().map(|position| view! { <Thumbnail position /> })}
                <div class="about">
                    <p aria-live="polite"><DynamicText message=line /></p>
                    <small><DynamicText message=score /></small>
                </div>
                <div class="choices">
                    <Button label=t!(bot_stop) on_press=move || entry.stop() attr:hidden=move || !is_playing.get() />
                    <Show when=move || is_playing.get() && entry.is_outdated()>
                        <Button label=t!(bot_use_changes) on_press=move || entry.use_changes() />
                    </Show>
                    {move || link.get().map(|href| view! { <a href=href target="_blank">{t!(bot_watch_online)}</a> })}
                </div>
            </div>
            <SandboxErrorNote fault=entry.fault code_box=runner.code_box />
        </section>
    }
}
