use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use super::{back_buttons::BackToGame, page_layout::PageLayout, tab::Tab};
use crate::{
    i18n::{Message, t},
    navigation::use_navigator,
    platform::focus::{self, use_focus},
};

/// The screen that has the history and the saves, each under a tab with its own address.
#[component]
pub fn HistoryLayout(children: Children) -> impl IntoView {
    let (navigator, focus) = (use_navigator(), use_focus());
    let tab = move |route: Route, label: Message| {
        let is_current = navigator.route().as_ref() == Some(&route);
        let open = move || {
            navigator.replace(route.clone());
            if focus.is_by_keyboard() {
                focus::after_render(|| _ = focus::move_to(".tabs [aria-current=true]"));
            }
        };
        view! { <Tab label is_current on_press=open /> }
    };
    view! {
        <PageLayout title=t!(history_and_saves) tools=BackToGame attr:id="history">
            <div class="tabs">{tab(Route::History, t!(history))} {tab(Route::Saves, t!(load_a_game))}</div>
            {children()}
        </PageLayout>
    }
}
