//! Pairs whoever is free, and those who have waited longest first. A computer plays only whoever is left over.

use std::{cmp::Reverse, collections::VecDeque, time::Duration};

use super::{
    candidate::{Availability, Candidate, PairingPlan},
    history::Pairing,
};
use crate::time::PlayTime;

/// How long two who have just met wait for another game to end, before they meet again.
pub(super) const WAIT_BEFORE_SECOND: Duration = Duration::from_secs(20);
/// The same before a third game running. Only a long or slow game keeps them waiting so long.
pub(super) const WAIT_BEFORE_THIRD: Duration = Duration::from_secs(90);
/// How many of the next in the queue are considered as an opponent. The one who was met longest ago is taken.
const MAX_CHOICES: usize = 8;
/// By how many an entrant's starts may differ from their replies, before that outweighs meeting someone new.
const FAIR_IMBALANCE: i32 = 2;

type Couple<'a> = [&'a Candidate<'a>; 2];

pub(super) fn pair<'a>(candidates: &'a [Candidate<'a>], now: PlayTime) -> PairingPlan {
    let free = candidates.iter().filter(|candidate| candidate.free_since().is_some());
    let mut computers = VecDeque::from_iter(free.clone().filter(|candidate| candidate.is_computer));
    let mut queue = Vec::from_iter(free.filter(|candidate| !candidate.is_computer));
    queue.sort_by_key(|candidate| (candidate.free_since(), candidate.history.games));
    // Whoever is last is left over, unless someone is left for whom they are the only new opponent.
    let odd_one = (queue.len() % 2 == 1).then(|| {
        let has_new_computer =
            |one: &&Candidate| computers.iter().any(|computer| !one.has_just_met(computer));
        queue.remove(queue.iter().rposition(has_new_computer).unwrap_or(queue.len() - 1))
    });
    let (mut couples, mut left) = couple_up(queue.into());
    if let [one, other] = left[..]
        && swap_in([one, other], &mut couples)
    {
        left.clear();
    }
    let (last_couples, mut left) = couple_up(left.into_iter().chain(odd_one).collect());
    couples.extend(last_couples);
    left.retain(|&one| {
        let computer = take_opponent(one, &mut computers);
        couples.extend(computer.map(|computer| [one, computer]));
        computer.is_none()
    });

    let mut again_at = None;
    if let Some((&one, &other)) = left.first().zip(left.get(1).or(computers.front())) {
        match may_meet_again_from([one, other], candidates, &couples) {
            Some(time) if time <= now => couples.push([one, other]),
            later => again_at = later,
        }
    }
    PairingPlan { games: couples.into_iter().map(choose_starter).collect(), again_at }
}

/// Also returns those for whom no new opponent is left.
fn couple_up<'a>(mut queue: VecDeque<&'a Candidate<'a>>) -> (Vec<Couple<'a>>, Vec<&'a Candidate<'a>>) {
    let (mut couples, mut left) = (Vec::new(), Vec::new());
    while let Some(first) = queue.pop_front() {
        match take_opponent(first, &mut queue) {
            Some(opponent) => couples.push([first, opponent]),
            None => left.push(first),
        }
    }
    (couples, left)
}

/// `None` if there is no new one.
fn take_opponent<'a>(
    one: &'a Candidate<'a>,
    queue: &mut VecDeque<&'a Candidate<'a>>,
) -> Option<&'a Candidate<'a>> {
    let choices = queue.iter().enumerate().filter(|(_, other)| !one.has_just_met(other)).take(MAX_CHOICES);
    let (place, _) = choices.min_by_key(|(_, other)| {
        let since_meeting = one.history.games_since_meeting(other.number).unwrap_or(usize::MAX);
        (unfairness([one, other]), Reverse(since_meeting))
    })?;
    queue.remove(place)
}

/// Gives two who have just met an opponent each out of another couple. Returns whether that was possible.
fn swap_in<'a>([one, other]: Couple<'a>, couples: &mut Vec<Couple<'a>>) -> bool {
    for place in (0..couples.len()).rev() {
        let [third, fourth] = couples[place];
        for [for_one, for_other] in [[third, fourth], [fourth, third]] {
            if !one.has_just_met(for_one) && !other.has_just_met(for_other) {
                couples[place] = [one, for_one];
                couples.push([other, for_other]);
                return true;
            }
        }
    }
    false
}

/// `None` while someone is resting, and so about to be free.
fn may_meet_again_from(
    [one, other]: Couple,
    candidates: &[Candidate],
    couples: &[Couple],
) -> Option<PlayTime> {
    if candidates.iter().any(|candidate| candidate.rests_until().is_some()) {
        return None;
    }
    let both_free_since = one.free_since().max(other.free_since())?;
    let are_alone = couples.is_empty()
        && !candidates.iter().any(|candidate| candidate.availability == Availability::Playing);
    let wait = if one.games_running_with(other) > 1 { WAIT_BEFORE_THIRD } else { WAIT_BEFORE_SECOND };
    Some(if are_alone { both_free_since } else { both_free_since + wait })
}

/// The start alternates within a pair. At a first meeting it goes to whoever has had less of it.
fn starter_first([one, other]: Couple) -> Couple {
    let claim = |candidate: &Candidate, opponent: &Candidate| {
        (opponent.history.started_last_against(candidate.number), -candidate.history.spare_starts)
    };
    if claim(one, other) >= claim(other, one) { [one, other] } else { [other, one] }
}

/// By how much this game would take either beyond a fair share of starts.
fn unfairness(couple: Couple) -> i32 {
    let [starter, replier] = starter_first(couple);
    let excess = |imbalance: i32| (imbalance + 1 - FAIR_IMBALANCE).max(0);
    excess(starter.history.spare_starts) + excess(-replier.history.spare_starts)
}

fn choose_starter(couple: Couple) -> Pairing {
    let [starter, replier] = starter_first(couple);
    Pairing { starter: starter.number, replier: replier.number }
}
