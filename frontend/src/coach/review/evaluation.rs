//! What the engine's advice so far says of a whole game, and what to ask next.
//!
//! Every position gets a quick search. A move is called a mistake only after the full effort that a hint gets.

use std::collections::BTreeMap;

use tictactoe_shared::{Mark, Position, engine::Effort};

use super::judgement::Judgement;
use crate::{
    coach::cache::{AdviceCache, AdviceRequest},
    game::Scene,
    study::rewound,
};

/// A move after which its player's score falls by this much may be a mistake that the quick search has missed.
const SUSPICIOUS_FALL: f32 = 0.3;
/// An estimate this near to 0 or 1 rests on a win that the search has seen.
const DECIDED: f32 = 0.01;
const FAR_AHEAD: f32 = 0.75;
const MAX_PLIES_OF_BETTER_LINE: usize = 7;

#[derive(Clone, Default, PartialEq)]
pub struct GameEvaluation {
    /// Of each move that was played, by its number.
    pub judgements: BTreeMap<usize, Judgement>,
    /// X's expected score before the first of them and after each, as far as it is known.
    pub scores: Vec<Option<f32>>,
    pub next_request: Option<AdviceRequest>,
}

impl GameEvaluation {
    pub fn of(scene: &Scene, cache: &AdviceCache) -> Self {
        let (game, moves) = (&scene.position, scene.position.moves());
        let scores = Vec::from_iter((scene.given..=moves.len()).map(|ply| score_of_x(game, ply, cache)));
        let mut suspect = None;
        let judge = |(ply, pair): (usize, &[Option<f32>])| {
            let judged =
                |effort| cache.advice(&moves[..ply], effort).map(|advice| Judgement::of(moves[ply], advice));
            let fall =
                pair[0].zip(pair[1]).map_or(0.0, |(before, after)| match game.start().turn_at(ply).mark {
                    Mark::X => before - after,
                    Mark::O => after - before,
                });
            let if_unsuspicious =
                || judged(Effort::Quick).filter(|quick| !quick.is_mistake() && fall < SUSPICIOUS_FALL);
            let judgement = judged(Effort::Full).or_else(if_unsuspicious);
            suspect = suspect.or(judgement.is_none().then_some(ply));
            (ply + 1, judgement.unwrap_or(Judgement::Pending))
        };
        let judgements = (scene.given..).zip(scores.windows(2)).map(judge).collect();
        let unseen =
            scores.iter().position(Option::is_none).map(|place| (scene.given + place, Effort::Quick));
        let next = unseen.or(suspect.map(|ply| (ply, Effort::Full)));
        let next_request = next.and_then(|(ply, effort)| cache.request(rewound(game, ply), effort));
        Self { judgements, scores, next_request }
    }

    pub fn judgement(&self, number: usize) -> Judgement {
        self.judgements.get(&number).copied().unwrap_or(Judgement::Pending)
    }

    /// The numbers of those that are known so far.
    pub fn mistakes(&self) -> Vec<usize> {
        self.judgements
            .iter()
            .filter(|(_, judgement)| judgement.is_mistake())
            .map(|(&number, _)| number)
            .collect()
    }

    /// Whoever is far ahead at the end.
    pub fn leader(&self) -> Option<Mark> {
        let of_x = (*self.scores.last()?)?;
        [Mark::X, Mark::O].into_iter().find(|&mark| for_mark(mark, of_x) >= FAR_AHEAD)
    }

    /// The number of the move from which on `winner` was far ahead, unless they never were or always had been.
    pub fn last_open_move(&self, winner: Mark) -> Option<usize> {
        let is_open = |score: &Option<f32>| score.is_some_and(|of_x| for_mark(winner, of_x) < FAR_AHEAD);
        self.judgements.keys().nth(self.scores.iter().rposition(is_open)?).copied()
    }

    pub fn was_always_far_ahead(&self, mark: Mark) -> bool {
        self.scores.iter().all(|score| score.is_some_and(|of_x| for_mark(mark, of_x) >= FAR_AHEAD))
    }

    pub fn is_complete(&self) -> bool {
        self.next_request.is_none()
    }
}

/// Turns X's expected score into `mark`'s, and back.
fn for_mark(mark: Mark, score: f32) -> f32 {
    if mark == Mark::X { score } else { 1.0 - score }
}

fn score_of_x(game: &Position, ply: usize, cache: &AdviceCache) -> Option<f32> {
    if ply == game.moves().len() && game.is_over() {
        return Some(game.winner().map_or(0.5, |winner| for_mark(game.start().mark_of(winner), 1.0)));
    }
    let advice_after = |ply: usize| cache.advice(&game.moves()[..ply], Effort::Quick);
    let (advice, mover) = (advice_after(ply)?, game.start().turn_at(ply).mark);
    // An estimate favours one side of the move, so the curve would zigzag without the other side's view.
    let from_before = ply
        .checked_sub(1)
        .and_then(|last| advice_after(last)?.analysis.value_of(game.moves()[last])?.estimate);
    let is_open = |score: f32| (DECIDED..1.0 - DECIDED).contains(&score);
    let score = match from_before {
        Some(other)
            if is_open(advice.score()) && !advice.is_flat && advice.analysis.value()?.value.is_none() =>
        {
            advice.score().midpoint(1.0 - other)
        }
        _ => advice.score(),
    };
    Some(for_mark(mover, score))
}

/// The coach's moves for both sides from `position`, as far as they are known, and what to ask for the next.
pub fn better_line(mut position: Position, cache: &AdviceCache) -> (Position, Option<AdviceRequest>) {
    for _ in 0..MAX_PLIES_OF_BETTER_LINE {
        let hint = cache.advice(position.moves(), Effort::Quick).and_then(|advice| advice.hint);
        if hint.is_none_or(|hint| position.play(hint.square).is_err()) {
            return (position.clone(), cache.request(position, Effort::Quick));
        }
    }
    (position, None)
}
