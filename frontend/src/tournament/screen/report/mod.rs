//! What a projector leaves out: everyone's results and mistakes, and each entrant's games.

mod mistakes;

use leptos::prelude::*;
use tictactoe_shared::{
    mistakes::MistakeKind,
    protocol::tournament::{TieBreak, Tournament},
};

use self::mistakes::Mistakes;
use super::{
    buttons::DownloadLink,
    forfeit_wait::ForfeitWait,
    games::Games,
    standings::{Column, StandingsTable},
};
use crate::{
    i18n::{Message, t},
    tournament::{
        live_tournament::use_live_tournament,
        wording::{place, scoring, terms},
    },
    widgets::{Button, DynamicText, Look, PageLayout, Remount},
};

const ROWS_AT_ONCE: usize = 50;

#[component]
pub fn ReportScreen() -> impl IntoView {
    let (live, limit) = (use_live_tournament(), RwSignal::new(ROWS_AT_ONCE));
    let rows = Memo::new(move |_| {
        live.read(|it| it.entrants.iter().take(limit.get()).cloned().collect()).unwrap_or_default()
    });
    let columns = Memo::new(move |_| live.read(columns).unwrap_or_default());
    let counts = Memo::new(move |_| {
        live.read(|it| it.entrants.iter().map(|entrant| entrant.mistake_kinds).sum()).unwrap_or_default()
    });
    view! {
        <PageLayout title=t!(two_facts, first = t!(report), second = live.title()) tools=BackButton attr:id="report">
            <p class="lead">{live.read(terms).map(Message::view)}</p>
            <ForfeitWait />
            <DownloadLink />
            <section class="standings">
                <h2>{t!(standings)}</h2>
                <div class="full-table" role="group" aria-label=t!(standings) tabindex="0">
                    <StandingsTable rows columns />
                </div>
                <Show when=move || live.is(|tournament| tournament.entrants.len() > limit.get())>
                    <Button look=Look::Quiet label=t!(show_more) on_press=move || *limit.write() += ROWS_AT_ONCE />
                </Show>
                <p class="aside">{live.read(scoring).map(Message::view)}</p>
            </section>
            <Mistakes counts />
        </PageLayout>
    }
}

#[component]
pub fn EntrantReportScreen(number: u32) -> impl IntoView {
    let live = use_live_tournament();
    let name = Memo::new(move |_| live.read_entrant(number, |entrant| entrant.name.clone()));
    let place = Memo::new(move |_| {
        live.read(|tournament| {
            let entrant = tournament.entrants.iter().find(|entrant| entrant.number == number)?;
            let score = t!(tally, wins = entrant.wins, draws = entrant.draws, losses = entrant.losses);
            Some(t!(two_facts, first = place(tournament, entrant), second = score))
        })?
    });
    let counts = Memo::new(move |_| live.read_entrant(number, |it| it.mistake_kinds).unwrap_or_default());
    let screen = move || {
        match name.get() {
        Some(name) => view! {
            <PageLayout title=t!(two_facts, first = name, second = live.title()) tools=BackButton attr:id="report">
                <p class="lead"><DynamicText message=place /></p>
                <ForfeitWait />
                <Mistakes counts />
                <Games entrant=number title=t!(all_games) />
            </PageLayout>
        }
        .into_any(),
        None => view! {
            <PageLayout title=t!(not_found) tools=BackButton><p class="lead">{t!(no_such_entrant)}</p></PageLayout>
        }
        .into_any(),
    }
    };
    view! { <Remount on=move || name.track()>{screen()}</Remount> }
}

#[component]
fn BackButton() -> impl IntoView {
    let live = use_live_tournament();
    view! { <Button look=Look::Quiet label=t!(back) on_press=move || live.go_back() /> }
}

/// All that can decide a place in this tournament, and the kinds of mistake.
fn columns(tournament: &Tournament) -> Vec<Column> {
    let mut columns = vec![Column::Points, Column::Wins, Column::Draws, Column::Losses, Column::Played];
    if tournament.entrants.iter().any(|entrant| entrant.given_up > 0) {
        columns.push(Column::GivenUp);
    }
    if tournament.entrants.iter().any(|entrant| entrant.mistakes.is_some()) {
        columns.push(Column::Mistakes);
        columns.extend((tournament.tie_break == TieBreak::MistakeRate).then_some(Column::MistakesPerGame));
        columns.extend(MistakeKind::possible_under(tournament.rules).iter().copied().map(Column::MistakesOf));
    }
    columns
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::test_tournaments::tournament;

    #[test]
    fn a_column_is_there_once_it_can_explain_a_place() {
        let mut tournament = tournament(&[(1, 2), (2, 2)]);
        assert_eq!(columns(&tournament).last(), Some(&Column::Played));
        tournament.entrants[1].given_up = 1;
        assert_eq!(columns(&tournament).last(), Some(&Column::GivenUp));
        tournament.entrants[0].mistakes = Some(0);
        assert_eq!(columns(&tournament)[6..8], [Column::Mistakes, Column::MistakesPerGame]);
        tournament.tie_break = TieBreak::MistakeCount;
        assert_eq!(
            columns(&tournament)[6..8],
            [Column::Mistakes, Column::MistakesOf(MistakeKind::MissedWin)]
        );
    }
}
