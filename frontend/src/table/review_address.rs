//! An open review is part of a game's address, so that a reload and Back return to it.

use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use crate::{coach::Coach, navigation::use_navigator};

const PREFIX: &str = "review=";

/// It opens the review at the move with this number, or with 0 at its summary.
pub fn review_fragment(number: usize) -> String {
    format!("{PREFIX}{number}")
}

pub fn keep_review_in_address(coach: Coach) {
    let navigator = use_navigator();
    let asked = navigator.fragment().strip_prefix(PREFIX).and_then(|number| number.parse().ok());
    if let Some(number) = asked.filter(|_| untrack(|| coach.may_review())) {
        coach.review(number);
    }
    let (reviewed, visit) = (Memo::new(move |_| coach.reviewed()), navigator.visit());
    let write = move |reviewed: &Option<usize>, _: Option<&Option<usize>>, _| {
        if navigator.visit() != visit {
            return;
        }
        if let (Some(_), Some(Route::Tournament(id)), Some(game)) =
            (reviewed, navigator.route(), navigator.inner_game.get_untracked())
        {
            navigator.open_in_place(Route::TournamentGame(id, game));
        }
        navigator.set_fragment(&reviewed.map(review_fragment).unwrap_or_default());
    };
    Effect::watch(move || reviewed.get(), write, false);
}
