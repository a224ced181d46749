//! What a check has found: a button for each kind of mistake, and the words for the one on the board.

use leptos::prelude::*;
use tictactoe_shared::{
    Position,
    bot::check::{Defeat, Finding, Report},
};

use super::{state::TestState, test_runner::TestRunner};
use crate::{
    i18n::{Message, mistake_name, t},
    platform::{focus, locale::local_number},
    widgets::DynamicText,
    workshop::wording,
};

/// Something that the board can show.
struct ReportItem {
    name: Message,
    count_text: Message,
    explanation: Message,
}

#[component]
pub fn Findings(report: Report, tests: TestRunner) -> impl IntoView {
    let state = tests.state;
    let mut items = Vec::from_iter(report.findings.iter().map(ReportItem::of_finding));
    if let Defeat::Shortest(game) = &report.defeat {
        items.push(ReportItem::of_loss(game));
    }
    let is_unbeaten = report.defeat == Defeat::Impossible && report.mistakes() > 0;
    let shown = Memo::new(move |_| match *state.read() {
        TestState::Report { shown, .. } => shown,
        _ => 0,
    });
    let show = move |index| {
        if let TestState::Report { shown, .. } = &mut *state.write() {
            *shown = index;
        }
        focus::follow(".test-panel .explanation");
    };
    let button = |(index, item): (usize, &ReportItem)| {
        view! {
            <button
                type="button"
                class="button"
                aria-pressed=move || (shown.get() == index).to_string()
                on:click=move |_| show(index)
            >
                {item.name.clone()}
                " "
                <b>{item.count_text.clone()}</b>
            </button>
        }
    };
    let buttons = items.iter().enumerate().map(button).collect_view();
    let is_empty = items.is_empty();
    let explanation = Memo::new(move |_| items.get(shown.get()).map(|item| item.explanation.clone()));
    view! {
        <div class="findings" role="group" aria-label=t!(bot_findings) hidden=is_empty>{buttons}</div>
        <div class="explanation">
            <p aria-live="polite"><DynamicText message=explanation /></p>
            {is_unbeaten.then(|| view! { <p>{t!(bot_unbeaten)}</p> })}
            <p class="outdated" hidden=move || !tests.is_outdated()>{t!(bot_report_is_outdated)}</p>
        </div>
    }
}

impl ReportItem {
    fn of_finding(Finding { kind, count, simplest }: &Finding) -> Self {
        Self {
            name: mistake_name(*kind),
            count_text: t!(verbatim, text = local_number(*count)),
            explanation: wording::mistake(simplest),
        }
    }

    fn of_loss(game: &Position) -> Self {
        let bot = game.winner().map(|winner| game.start().mark_of(winner.other()));
        let turns = (0..).map(|ply| game.start().turn_at(ply));
        let winners_moves = turns.zip(game.moves()).filter(|(turn, _)| Some(turn.player) == game.winner());
        let squares = Vec::from_iter(winners_moves.map(|(_, square)| square.to_string())).join(", ");
        Self {
            name: t!(bot_shortest_loss),
            count_text: t!(bot_loss_length, count = game.moves().len()),
            explanation: t!(bot_loses_so, mark = bot.unwrap_or(game.turn().mark), squares),
        }
    }
}
