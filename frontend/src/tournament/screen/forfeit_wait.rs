//! Who a round robin is waiting for, and for how long.

use leptos::prelude::*;

use crate::{
    i18n::t,
    tournament::{live_tournament::use_live_tournament, wording::name_list},
    widgets::DynamicText,
};

/// It shows only during a wait.
#[component]
pub fn ForfeitWait(#[prop(optional, into)] buttons: ViewFn) -> impl IntoView {
    let live = use_live_tournament();
    let absent = Memo::new(move |_| {
        live.read(|tournament| {
            let numbers = &tournament.wait.as_ref()?.entrants;
            let absent = tournament.entrants.iter().filter(|entrant| numbers.contains(&entrant.number));
            Some(t!(waiting_for_absent, names = name_list(absent)?))
        })?
    });
    let countdown = Memo::new(move |_| live.forfeit_countdown());
    view! {
        <Show when=move || absent.read().is_some()>
            <section class="panel forfeit-wait">
                <div>
                    <p aria-live="polite"><b><DynamicText message=absent /></b></p>
                    <p role="timer"><DynamicText message=countdown /></p>
                </div>
                {buttons.run()}
            </section>
        </Show>
    }
}
