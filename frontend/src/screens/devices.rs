//! Carrying a guest's games and saves to another device.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    api::{self, guest},
    notice,
    route::Route,
    widgets::{Look, Prompt, Sheet, button, paragraph},
    words,
};

#[component]
pub fn Devices() -> impl IntoView {
    let code = RwSignal::new(String::new());
    let show_code = move || {
        spawn_local(async move {
            api::transfer_code()
                .await
                .map_or_else(notice::refuse, |fresh| drop(code.try_set(words::grouped(&fresh))));
        });
    };
    let arrive = |what: &str| {
        Route::Menu.open();
        notice::say(what);
    };
    let redeem = move |typed: String| {
        spawn_local(async move {
            api::redeem_transfer(&typed)
                .await
                .map_or_else(notice::refuse, |()| arrive("Your games and saves are here."));
        });
        Ok(())
    };
    let switch_back = move || {
        guest::switch_to_earlier_guest();
        arrive("Switched to this device's earlier games and saves.");
    };
    view! {
        <Sheet title="Use another device">
            {paragraph("lead", "Your online games and saves belong to this browser. A code shares them with another.")}
            <section class="panel">
                <h2>"On the device that has them"</h2>
                {paragraph("", "The code works once, within 10 minutes. Whoever types it can play as you.")}
                <p class="code" aria-live="polite">{code}</p>
                {button(Look::Primary, "Show a code", show_code)}
            </section>
            <section class="panel">
                <h2>"On the other device"</h2>
                <Prompt label="Code" action="Use it" placeholder="ABCD 2345 EFGH" on_submit=redeem />
                {paragraph("", "What that device had before is kept, and it can switch back here.")}
                {guest::has_earlier_guest().then(|| button(Look::Plain, "Switch to earlier games", switch_back))}
            </section>
        </Sheet>
    }
}
