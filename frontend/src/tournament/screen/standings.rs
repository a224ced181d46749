//! The table of entrants.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use tictactoe_shared::protocol::tournament::{Entrant, Tournament};

use crate::{
    i18n::{Message, t},
    tournament::{
        live_tournament::use_live_tournament,
        wording::{self, absence},
    },
    widgets::{Button, DynamicText, Look},
};

const ROWS_AT_ONCE: usize = 50;
const MAX_IN_LARGE_TYPE: usize = 9;
/// A projector has room for the leaders and one page of the others.
const LEADERS: usize = 5;
const ROWS_PER_PAGE: usize = 8;
const PAGE_MS: u32 = 6_000;

/// Which rows are shown, besides the viewer's own.
#[derive(Clone, Copy)]
enum Extent {
    First(usize),
    /// It counts on past the last page, to start over.
    LeadersAndPage(usize),
}

impl Extent {
    fn includes(self, place: usize, entrants: usize) -> bool {
        match self {
            Self::First(rows) => place < rows,
            Self::LeadersAndPage(page) => place.checked_sub(LEADERS).is_none_or(|below| {
                below / ROWS_PER_PAGE == page % (entrants - LEADERS).div_ceil(ROWS_PER_PAGE)
            }),
        }
    }

    fn turn_page(&mut self) {
        if let Self::LeadersAndPage(page) = self {
            *page += 1;
        }
    }

    fn widen(&mut self) {
        let shown = if let Self::First(rows) = *self { rows } else { 0 };
        *self = Self::First(shown + ROWS_AT_ONCE);
    }
}

#[component]
pub fn Standings(
    /// For a screen that nobody scrolls, so that everyone gets to see their name.
    #[prop(optional)]
    turns_pages: bool,
) -> impl IntoView {
    let live = use_live_tournament();
    let extent =
        RwSignal::new(if turns_pages { Extent::LeadersAndPage(0) } else { Extent::First(ROWS_AT_ONCE) });
    if turns_pages {
        StoredValue::new_local(Interval::new(PAGE_MS, move || extent.update(Extent::turn_page)));
    }
    let own_number = Memo::new(move |_| live.read(|tournament| tournament.you.entrant).flatten());
    let rows = Memo::new(move |_| {
        let shown = live.read(|Tournament { entrants, .. }| {
            let is_shown = |&(place, entrant): &(usize, &Entrant)| {
                extent.get().includes(place, entrants.len()) || Some(entrant.number) == own_number.get()
            };
            Vec::from_iter(entrants.iter().enumerate().filter(is_shown).map(|(_, entrant)| entrant.clone()))
        });
        shown.unwrap_or_default()
    });
    let has_mistakes = Memo::new(move |_| rows.read().iter().any(|entrant| entrant.mistakes.is_some()));
    let heading = |brief: Message, full: Message| {
        view! { <th scope="col" class="detail"><span aria-hidden="true">{brief}</span><span class="visually-hidden">{full}</span></th> }
    };
    view! {
        <section class="standings" class:long=move || live.is(|it| it.entrants.len() > MAX_IN_LARGE_TYPE)>
            <h2>{t!(standings)}</h2>
            <table>
                <thead>
                    <tr>
                        <th scope="col"><span class="visually-hidden">{t!(column_place)}</span></th>
                        <th scope="col" class="name"><span class="visually-hidden">{t!(column_name)}</span></th>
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
                <Button look=Look::Quiet label=t!(show_more) on_press=move || extent.update(Extent::widen) />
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
                    <bdi translate="no" prop:textContent=move || wording::entrant_name(&entrant.read())></bdi>
                    <small><DynamicText message=absence /></small>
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

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(extent: Extent, entrants: usize) -> Vec<usize> {
        (0..entrants).filter(|&place| extent.includes(place, entrants)).collect()
    }

    #[test]
    fn a_projector_keeps_the_leaders_and_turns_through_everyone_else() {
        let mut extent = Extent::LeadersAndPage(0);
        for page in [5..13, 13..16, 5..13] {
            assert_eq!(shown(extent, 16), Vec::from_iter((0..5).chain(page)));
            assert_eq!(shown(extent, 5).len(), 5);
            extent.turn_page();
        }
        for rows in [50, 100] {
            extent.widen();
            assert_eq!(shown(extent, 120), Vec::from_iter(0..rows));
        }
    }
}
