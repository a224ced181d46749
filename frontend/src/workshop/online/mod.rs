//! Enters the bot in a tournament or a friend's game.

mod api;
mod online_bot;
mod runtime;
mod status;
mod token_lease;

use leptos::prelude::*;

use self::online_bot::OnlineBot;
pub use self::token_lease::bot_token;
use super::runner::{BotRunner, SandboxErrorNote};
use crate::{
    board::Thumbnail,
    i18n::t,
    navigation::use_navigator,
    platform::focus::{self, after_render},
    widgets::{Button, DynamicText, Prompt},
};

#[component]
pub fn OnlinePanel(name: RwSignal<String>, runner: BotRunner) -> impl IntoView {
    let bot = OnlineBot::new(runner);
    let status = bot.status;
    let enter = move |code: String| bot.begin(&code, &name.get_untracked());
    let is_playing = Memo::new(move |_| bot.is_playing());
    let navigator = use_navigator();
    Effect::new(move || navigator.is_refresh_blocked.set(is_playing.get()));
    // The form and Stop take each other's place, and so does the focus if it was on either.
    // An ordinary effect is too late, since hiding a button takes its focus away.
    ImmediateEffect::new_scoped(move || {
        let selector = if is_playing.get() { ".bot-status button" } else { ".online-bot form button" };
        if document().query_selector(".online-bot:focus-within").is_ok_and(|panel| panel.is_some()) {
            after_render(move || _ = focus::move_to(selector));
        }
    });
    let line = Memo::new(move |_| status.read().line());
    let score = Memo::new(move |_| status.read().score());
    let position = Memo::new(move |_| status.read().position.clone());
    let link = Memo::new(move |_| status.read().watch_link());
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
            <div class="bot-status" class:visually-hidden=move || line.read().is_none()>
                {move || position.get().map(|position| view! { <Thumbnail position /> })}
                <div class="about">
                    <p aria-live="polite"><DynamicText message=line /></p>
                    <small><DynamicText message=score /></small>
                </div>
                <div class="choices">
                    <Button label=t!(bot_stop) on_press=move || bot.stop() attr:hidden=move || !is_playing.get() />
                    <Show when=move || is_playing.get() && bot.is_outdated()>
                        <Button label=t!(bot_use_changes) on_press=move || bot.use_changes() />
                    </Show>
                    {move || link.get().map(|href| view! { <a href=href target="_blank">{t!(bot_watch_online)}</a> })}
                </div>
            </div>
            <SandboxErrorNote error=bot.error code_box=runner.code_box />
        </section>
    }
}
