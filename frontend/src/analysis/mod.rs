//! Analyse: a free board. All that is on it is in the address, so a reload, Back and Share lose nothing.

mod board;
mod draft;
mod import;
mod state;
mod tools;

use leptos::prelude::*;
use tictactoe_shared::{Rules, protocol::Route};

use self::board::FreeBoard;
use crate::{
    i18n::{Message, t},
    navigation::use_navigator,
    study::Study,
    widgets::{Button, Look, PageLayout},
};

#[component]
pub fn AnalysisScreen() -> impl IntoView {
    let navigator = use_navigator();
    let fragment = navigator.fragment();
    match if fragment.is_empty() { Ok(Study::new(Rules::CLASSIC)) } else { Study::from_fragment(&fragment) } {
        Ok(study) => view! { <FreeBoard study /> }.into_any(),
        Err(error) => view! {
            <PageLayout title=t!(analyse)>
                <p class="lead">{Message::from(error)}</p>
                <div class="choices">
                    <Button look=Look::Primary label=t!(empty_board) on_press=move || navigator.open(Route::Analysis) />
                </div>
            </PageLayout>
        }
        .into_any(),
    }
}
