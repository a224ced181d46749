//! The first three places. Those who are level share a step.

use leptos::prelude::*;
use tictactoe_shared::{
    Mark,
    protocol::tournament::{Entrant, Tournament},
};

use super::entrant_name::entrant_name;
use crate::{
    board::MarkSvg,
    i18n::{display_name, t},
    tournament::live_tournament::use_live_tournament,
};

const STEPS: usize = 3;
const MAX_NAMES_ON_A_STEP: usize = 4;
const CONFETTI: usize = 28;

#[component]
pub fn Podium() -> impl IntoView {
    let live = use_live_tournament();
    let steps = Memo::new(move |_| live.read(steps).unwrap_or_default());
    let step = |entrants| view! { <Step entrants /> };
    view! {
        <Show
            when=move || !steps.read().is_empty()
            fallback=|| view! { <p class="lead no-podium">{t!(no_game_counted)}</p> }
        >
            <section class="podium" aria-label=t!(podium)>
                <ol>{move || steps.get().into_iter().map(step).collect_view()}</ol>
                <div class="podium-confetti">{(0..CONFETTI).map(|index| view! { <ConfettiPiece index /> }).collect_view()}</div>
            </section>
        </Show>
    }
}

/// Nobody gets there without a point.
fn steps(tournament: &Tournament) -> Vec<Vec<Entrant>> {
    let levels = tournament.entrants.chunk_by(|one, other| one.rank == other.rank);
    let earns_a_step =
        |level: &&[Entrant]| level.iter().all(|entrant| entrant.rank as usize <= STEPS && entrant.points > 0);
    levels.take_while(earns_a_step).map(<[Entrant]>::to_vec).collect()
}

#[component]
fn Step(entrants: Vec<Entrant>) -> impl IntoView {
    let (rank, points) = entrants.first().map(|first| (first.rank, first.points)).unwrap_or_default();
    let unnamed = entrants.len().saturating_sub(MAX_NAMES_ON_A_STEP);
    let name = |entrant: &Entrant| {
        let name = display_name(&entrant.name);
        let longest_word = name.split(' ').map(|word| word.chars().count()).max();
        let letters = longest_word.unwrap_or(1).to_string();
        view! { <span class="winner" style=("--letters", letters)>{entrant_name(entrant)}</span> }
    };
    view! {
        <li class=format!("place-{rank}") class:shared={entrants.len() > 1}>
            <p class="winners">
                {entrants.iter().take(MAX_NAMES_ON_A_STEP).map(name).collect_view()}
                {(unnamed > 0).then(|| t!(and_more, count = unnamed).view())}
            </p>
            <p class="step"><b>{rank}</b> " " {t!(points, count = points)}</p>
        </li>
    }
}

#[component]
fn ConfettiPiece(index: usize) -> impl IntoView {
    // Steps that share no factor with 100 scatter them evenly, but in no order.
    let scatter = |step: usize| (index * step % 100).to_string();
    view! {
        <span style=("--across", scatter(37)) style=("--delay", scatter(61))>
            <MarkSvg class="confetti-piece" mark=if index.is_multiple_of(2) { Mark::X } else { Mark::O } />
        </span>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::test_tournaments::tournament;

    #[test]
    fn those_who_are_level_share_a_step_and_none_gets_one_without_a_point() {
        for (standings, expected) in [
            (&[(1, 6), (2, 4), (3, 2), (4, 1)][..], &[1, 1, 1][..]),
            (&[(1, 4), (1, 4), (3, 2), (3, 2), (5, 1)], &[2, 2]),
            (&[(1, 2), (2, 0)], &[1]),
            (&[(1, 0), (1, 0)], &[]),
        ] {
            assert_eq!(Vec::from_iter(steps(&tournament(standings)).iter().map(Vec::len)), expected);
        }
    }
}
