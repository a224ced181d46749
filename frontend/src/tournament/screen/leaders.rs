//! The top of the standings, with points alone, so that a whole class can see it and nobody is shown to be last.

use leptos::prelude::*;
use tictactoe_shared::protocol::tournament::Entrant;

use super::standings::{Column, StandingsTable};
use crate::{
    i18n::t,
    tournament::{live_tournament::use_live_tournament, wording::scoring},
    widgets::DynamicText,
};

/// As many as a podium has.
const FEWEST: usize = 3;
/// As many as a projector has room for.
const MOST: usize = 8;

#[component]
pub fn Leaders(
    /// For a screen that only the viewer sees.
    #[prop(optional)]
    with_own_row: bool,
) -> impl IntoView {
    let live = use_live_tournament();
    let rows = Memo::new(move |_| {
        let rows = live.read(|tournament| {
            let leaders = leaders(&tournament.entrants);
            let own = tournament.own_entrant().filter(|own| with_own_row && !leaders.contains(own));
            Vec::from_iter(leaders.iter().chain(own).cloned())
        });
        rows.unwrap_or_default()
    });
    let unnamed = Memo::new(move |_| {
        let count = live.read(|tournament| level_with_last(&tournament.entrants))?;
        // Beneath the viewer's own row, it would seem to count those after them.
        (count > 0 && !with_own_row).then(|| t!(and_more, count))
    });
    let explanation = Memo::new(move |_| {
        let is_tie_broken =
            |pair: &[Entrant]| pair[0].points == pair[1].points && pair[0].rank != pair[1].rank;
        if rows.read().windows(2).any(is_tie_broken) { live.read(scoring) } else { Some(t!(scoring)) }
    });
    view! {
        <section class="standings">
            <h2>{t!(standings)}</h2>
            <Show when=move || !rows.read().is_empty() fallback=|| view! { <p class="lead">{t!(no_points_yet)}</p> }>
                <StandingsTable rows columns=vec![Column::Points] />
            </Show>
            <p class="unnamed"><DynamicText message=unnamed /></p>
            <p class="aside"><DynamicText message=explanation /></p>
        </section>
    }
}

/// The upper half, within limits. Nobody leads without a point.
fn leaders(standings: &[Entrant]) -> &[Entrant] {
    let with_points = standings.partition_point(|entrant| entrant.points > 0);
    &standings[..with_points.min((standings.len() / 2).clamp(FEWEST, MOST))]
}

/// How many others share the last leader's place.
fn level_with_last(standings: &[Entrant]) -> usize {
    let leaders = leaders(standings);
    let place = leaders.last().map(|last| last.rank);
    standings[leaders.len()..].iter().take_while(|entrant| Some(entrant.rank) == place).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::test_tournaments::tournament;

    #[test]
    fn the_leaders_are_the_upper_half_of_those_with_a_point() {
        let all_different = |count: u32| Vec::from_iter((1..=count).map(|rank| (rank, 100 - rank)));
        for (standings, named, unnamed) in [
            (vec![(1, 0), (1, 0)], 0, 0),
            (vec![(1, 2), (2, 0), (2, 0)], 1, 0),
            (all_different(4), 3, 0),
            (all_different(11), 5, 0),
            (all_different(30), 8, 0),
            (vec![(1, 4), (2, 2), (2, 2), (2, 2), (2, 2), (6, 1)], 3, 2),
        ] {
            let entrants = tournament(&standings).entrants;
            assert_eq!(
                (leaders(&entrants).len(), level_with_last(&entrants)),
                (named, unnamed),
                "{standings:?}"
            );
        }
    }
}
