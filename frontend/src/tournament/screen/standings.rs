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
    MistakesPerGame,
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
            Self::MistakesPerGame => t!(column_mistakes_per_game),
            Self::MistakesOf(kind) => i18n::mistake_name(kind),
        }
    }

    fn text(self, entrant: &Entrant) -> String {
        let mistakes = entrant.mistakes.unwrap_or_default();
        let count = match self {
            Self::Points => entrant.points,
            Self::Wins => entrant.wins,
            Self::Draws => entrant.draws,
            Self::Losses => entrant.losses,
            Self::Played => entrant.played,
            Self::GivenUp => entrant.given_up,
            Self::Mistakes => mistakes,
            Self::MistakesPerGame => return quotient(mistakes, entrant.played),
            Self::MistakesOf(kind) => entrant.mistake_kinds.of(kind),
        };
        count.to_string()
    }

    const fn class(self) -> &'static str {
        match self {
            Self::Points => "points",
            Self::Mistakes => "mistakes",
            Self::MistakesOf(_) => "kind detail",
            Self::MistakesPerGame => "rate",
            Self::Draws | Self::Losses | Self::Played => "detail",
            Self::Wins | Self::GivenUp => "",
        }
    }
}

/// To two decimal places.
fn quotient(dividend: u32, divisor: u32) -> String {
    let Some(hundredths) = (100 * dividend + divisor / 2).checked_div(divisor) else {
        return "–".to_owned();
    };
    t!(decimal, whole = hundredths / 100, fraction = format!("{:02}", hundredths % 100)).to_string()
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
        view! { <td class=column.class() prop:textContent=move || column.text(&entrant.read())></td> }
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

#[test]
fn a_quotient_is_rounded_and_needs_a_divisor() {
    assert_eq!(
        [quotient(2, 3), quotient(1, 20), quotient(4, 2), quotient(0, 0)],
        ["0.67", "0.05", "2.00", "–"]
    );
}
