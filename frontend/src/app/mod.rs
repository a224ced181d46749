//! Starts the page, and provides the services that every screen shares.

mod router;
mod storage_events;

use leptos::{prelude::*, task::spawn_local};

use self::{
    router::{Screen, prefetch_offline_screens},
    storage_events::{recover_session, watch_storage},
};
use crate::{
    coach::Coach,
    engine::provide_engine,
    i18n,
    lazy::{lazy, load},
    local::migrate_legacy_games,
    navigation::{provide_navigator, use_navigator},
    notice::{NoticeArea, provide_notices},
    online::{BackgroundWatcher, migrate_legacy_moves, provide_game_creator, provide_watched_games},
    platform::{
        self, focus::provide_focus, offline::provide_offline_copy, press_guard::guard_presses,
        sound::provide_speaker, storage::namespace,
    },
    saves::{migrate_legacy_saves, provide_outbox},
    shared_device::{SharedDevice, is_shared},
    widgets::{Remount, provide_title},
};

/// Replaces the static menu of `index.html` with the app. `start.js` listens for the event.
pub async fn start() {
    let Some(messages) = platform::fetch_text(&platform::asset_url("messages")).await else {
        return platform::fire("start-failed");
    };
    i18n::set_messages(&messages);
    // No screen may show before it says whose it is.
    let shared_device =
        if is_shared() || !namespace::is_device() { load(shared_device()).await } else { None };
    if shared_device.is_none() && !namespace::is_device() {
        return platform::fire("start-failed");
    }
    recover_session().await;
    migrate_legacy_games();
    migrate_legacy_moves();
    migrate_legacy_saves();
    if let Some(static_menu) = document().get_element_by_id("early-menu") {
        static_menu.remove();
    }
    mount_to_body(|| view! { <App shared_device /> });
    platform::fire("started");
}

lazy!(in devices: fn shared_device() -> ViewFn { ViewFn::from(SharedDevice) });

#[component]
fn App(#[prop(optional_no_strip)] shared_device: Option<ViewFn>) -> impl IntoView {
    guard_presses();
    provide_focus();
    provide_speaker();
    provide_title();
    provide_offline_copy(Callback::new(|()| {
        spawn_local(async {
            Coach::prefetch().await;
            prefetch_offline_screens().await;
        });
    }));
    provide_notices();
    provide_engine();
    provide_navigator();
    provide_outbox();
    provide_game_creator();
    provide_watched_games();
    watch_storage();

    let navigator = use_navigator();
    view! {
        <div class="banners">
            {shared_device.map(|view| view.run())}
            <BackgroundWatcher />
        </div>
        <Remount on=move || navigator.track()>
            <Screen route=navigator.route() />
        </Remount>
        <NoticeArea />
    }
}
