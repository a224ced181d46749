//! A table of entrants, in which each name opens that entrant's games.

use leptos::prelude::*;
use tictactoe_shared::{
    mistakes::MistakeKind,
    protocol::{Route, tournament::Entrant},
};

use super::entrant_name::entrant_name;
use crate::{
    i18n::{self, Message, t},
    tournament::{live_tournament::use_live_tournament, wording::absence},
    widgets::{DynamicText, Link},
};

/// What may follow the place and the name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Column {
    Points,
    Wins,
    Draws,
    Losses,
    Played,
    GivenUp,
    Mistakes,
    MistakesOf(MistakeKind),
}

impl Column {
    fn heading(self) -> Message {
        match self {
            Self::Points => t!(column_points),
            Self::Wins => t!(column_wins),
            Self::Draws => t!(column_draws),
            Self::Losses => t!(column_losses),
            Self::Played => t!(column_played),
            Self::GivenUp => t!(column_given_up),
            Self::Mistakes => t!(column_mistakes),
            Self::MistakesOf(kind) => i18n::mistake_name(kind),
        }
    }

    fn count(self, entrant: &Entrant) -> u32 {
        match self {
            Self::Points => entrant.points,
            Self::Wins => entrant.wins,
            Self::Draws => entrant.draws,
            Self::Losses => entrant.losses,
            Self::Played => entrant.played,
            Self::GivenUp => entrant.given_up,
            Self::Mistakes => entrant.mistakes.unwrap_or_default(),
            Self::MistakesOf(kind) => entrant.mistake_kinds.of(kind),
        }
    }

    const fn class(self) -> &'static str {
        match self {
            Self::Points => "points",
            Self::Mistakes => "mistakes",
            Self::MistakesOf(_) => "kind detail",
            Self::Wins | Self::Draws | Self::Losses => "detail",
            Self::Played | Self::GivenUp => "",
        }
    }
}

#[component]
pub fn StandingsTable(rows: Memo<Vec<Entrant>>, #[prop(into)] columns: Signal<Vec<Column>>) -> impl IntoView {
    view! {
        <table>
            <thead>
                <tr>
                    <th scope="col"><span class="visually-hidden">{t!(column_place)}</span></th>
                    <th scope="col" class="name"><span class="visually-hidden">{t!(column_name)}</span></th>
                    {move || Vec::from_iter(columns.get().into_iter().map(|column| view! { <th scope="col" class=column.class()><span>{column.heading()}</span></th> }))}
                </tr>
            </thead>
            <tbody>
                <For each=move || rows.get() key=|entrant| entrant.number let(first)>
                    <Row first rows columns />
                </For>
            </tbody>
        </table>
    }
}

#[component]
fn Row(first: Entrant, rows: Memo<Vec<Entrant>>, columns: Signal<Vec<Column>>) -> impl IntoView {
    let (live, number) = (use_live_tournament(), first.number);
    let entrant =
        Memo::new(move |_| rows.read().iter().find(|row| row.number == number).unwrap_or(&first).clone());
    let cell = move |column: Column| {
        view! { <td class=column.class() prop:textContent=move || column.count(&entrant.read()).to_string()></td> }
    };
    let absence = Memo::new(move |_| absence(entrant.read().state));
    view! {
        <tr class:own=move || live.is(|it| it.you.entrant == Some(number)) class:absent=move || absence.read().is_some()>
            <td prop:textContent=move || entrant.read().rank.to_string()></td>
            <th scope="row" class="name">
                <Link to=Route::TournamentEntrant(live.id.get_value(), number)>
                    {move || entrant_name(&entrant.read())}
                    <small><DynamicText message=absence /></small>
                </Link>
            </th>
            {move || Vec::from_iter(columns.get().into_iter().map(cell))}
        </tr>
    }
}
