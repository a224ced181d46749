//! Plays each game as soon as both its entrants are free, and so keeps the games of the absent for last.

use super::{
    candidate::{Candidate, PairingPlan},
    history::Pairing,
};

/// An entrant's index among the candidates, and the entrant.
type Placed<'a> = (usize, &'a Candidate<'a>);

pub(super) fn pair(candidates: &[Candidate], games: u32) -> PairingPlan {
    let free = candidates.iter().enumerate().filter(|(_, candidate)| candidate.free_since().is_some());
    let mut choices = couples_with_games_left(free.collect(), games);
    let awaits_another = |candidate: &Candidate| {
        candidates.iter().any(|other| {
            other.rests_until().is_some() && candidate.history.meetings_with(other.number) < games
        })
    };
    choices.retain(|[(_, one), (_, other)]| {
        !one.has_just_met(other) || !(awaits_another(one) || awaits_another(other))
    });
    choices.sort_by_cached_key(|&[(low, one), (high, other)]| {
        (
            one.has_just_met(other),
            one.history.meetings_with(other.number),
            round_of(low, high, candidates.len()),
        )
    });
    let (mut plan, mut is_taken) = (PairingPlan::default(), vec![false; candidates.len()]);
    for couple @ [(low, _), (high, _)] in choices {
        if !is_taken[low] && !is_taken[high] {
            (is_taken[low], is_taken[high]) = (true, true);
            plan.games.push(next_pairing(couple));
        }
    }
    plan
}

/// Every game that has yet to be paired.
pub fn games_left(candidates: &[Candidate], games: u32) -> Vec<Pairing> {
    let games_of = |couple @ [(_, one), (_, other)]: [Placed; 2]| {
        next_pairing(couple).alternating(games - one.history.meetings_with(other.number))
    };
    couples_with_games_left(candidates.iter().enumerate().collect(), games)
        .into_iter()
        .flat_map(games_of)
        .collect()
}

/// In each, the lower place comes first.
fn couples_with_games_left(entrants: Vec<Placed>, games: u32) -> Vec<[Placed; 2]> {
    let couples = (0..entrants.len()).flat_map(|high| (0..high).map(move |low| [low, high]));
    let couples = couples.map(|couple| couple.map(|index| entrants[index]));
    couples.filter(|[(_, one), (_, other)]| one.history.meetings_with(other.number) < games).collect()
}

/// The round of two places in the circle method, in which nobody sits out but the odd one.
fn round_of(low: usize, high: usize, entrant_count: usize) -> usize {
    let rounds = entrant_count.next_multiple_of(2) - 1;
    if high == rounds { 2 * low % rounds } else { (low + high) % rounds }
}

/// The parity of the places gives everyone the start in half of their first meetings, and then it alternates.
fn next_pairing([(low, one), (high, other)]: [Placed; 2]) -> Pairing {
    let one_starts = match one.history.meetings_with(other.number) {
        0 => (low + high) % 2 == 1,
        _ => !one.history.started_last_against(other.number),
    };
    let [starter, replier] = if one_starts { [one, other] } else { [other, one] };
    Pairing { starter: starter.number, replier: replier.number }
}
