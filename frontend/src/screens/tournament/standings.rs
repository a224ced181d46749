//! The table of entrants.

use leptos::prelude::*;
use tictactoe_shared::internal::tournament::Entrant;

use super::live_tournament::use_live_tournament;
use crate::{
    text::{Message, t},
    widgets::{Button, Line, Look},
    words::tournaments::absence,
};

/// The viewer's own row is shown too, wherever it is.
const ROWS_AT_ONCE: usize = 50;

#[component]
pub fn Standings() -> impl IntoView {
    let (live, most_rows) = (use_live_tournament(), RwSignal::new(ROWS_AT_ONCE));
    let own_number = Memo::new(move |_| live.read(|tournament| tournament.you.entrant).flatten());
    let rows = Memo::new(move |_| {
        let is_shown = |(place, entrant): &(usize, &Entrant)| {
            *place < most_rows.get() || Some(entrant.number) == own_number.get()
        };
        let shown = live.read(|it| {
            it.entrants.iter().enumerate().filter(is_shown).map(|(_, entrant)| entrant.clone()).collect()
        });
        shown.unwrap_or_else(Vec::new)
    });
    let has_mistakes = Memo::new(move |_| rows.read().iter().any(|entrant| entrant.mistakes.is_some()));
    let heading = |brief: Message, full: Message| {
        view! { <th scope="col" class="detail"><span aria-hidden="true">{brief}</span><span class="unseen">{full}</span></th> }
    };
    view! {
        <section class="standings" class:long=move || { rows.read().len() > 12 }>
            <h2>{t!(standings)}</h2>
            <table>
                <thead>
                    <tr>
                        <th scope="col"><span class="unseen">{t!(column_place)}</span></th>
                        <th scope="col" class="name"><span class="unseen">{t!(column_name)}</span></th>
                        <th scope="col">{t!(column_points)}</th>
                        {heading(t!(column_wins_brief), t!(column_wins))}
                        {heading(t!(column_draws_brief), t!(column_draws))}
                        {heading(t!(column_losses_brief), t!(column_losses))}
                        <Show when=move || has_mistakes.get()>
                            <th scope="col">{t!(column_mistakes)}</th>
                        </Show>
                    </tr>
                </thead>
                <tbody>
                    <For each=move || rows.get() key=|entrant| entrant.number let(first)>
                        <Row first rows own_number />
                    </For>
                </tbody>
            </table>
            <Show when=move || live.is(|tournament| tournament.entrants.len() > rows.read().len())>
                <Button look=Look::Quiet label=t!(show_more) on_press=move || *most_rows.write() += ROWS_AT_ONCE />
            </Show>
            <p class="aside">{move || if has_mistakes.get() { t!(scoring_with_mistakes).view() } else { t!(scoring).view() }}</p>
        </section>
    }
}

#[component]
fn Row(first: Entrant, rows: Memo<Vec<Entrant>>, own_number: Memo<Option<u32>>) -> impl IntoView {
    let (number, has_mistakes) = (first.number, first.mistakes.is_some());
    let entrant =
        Memo::new(move |_| rows.read().iter().find(|row| row.number == number).unwrap_or(&first).clone());
    let cell = move |class: &'static str, count: fn(&Entrant) -> u32| {
        view! { <td class=class prop:textContent=move || count(&entrant.read()).to_string()></td> }
    };
    let absence = Memo::new(move |_| absence(entrant.read().state));
    view! {
        <tr class:own=move || own_number.get() == Some(number) class:absent=move || absence.read().is_some()>
            {cell("rank", |entrant| entrant.rank)}
            <th scope="row" class="name">
                <div>
                    <bdi translate="no" prop:textContent=move || entrant.read().name.to_string()></bdi>
                    <small><Line message=absence /></small>
                </div>
            </th>
            {cell("points", |entrant| entrant.points)}
            {cell("detail", |entrant| entrant.wins)}
            {cell("detail", |entrant| entrant.draws)}
            {cell("detail", |entrant| entrant.losses)}
            {has_mistakes.then(|| cell("mistakes", |entrant| entrant.mistakes.unwrap_or_default()))}
        </tr>
    }
}
