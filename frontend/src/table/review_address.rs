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
    // A tournament's games share one address.
    if !matches!(navigator.route(), Some(Route::LocalGame(_) | Route::OnlineGame(_))) {
        return;
    }
    let asked = navigator.fragment().strip_prefix(PREFIX).and_then(|number| number.parse().ok());
    if let Some(number) = asked.filter(|_| untrack(|| coach.may_review())) {
        coach.review(number);
    }
    let (reviewed, visit) = (Memo::new(move |_| coach.reviewed()), navigator.visit());
    let write = move |reviewed: &Option<usize>, _: Option<&Option<usize>>, _| {
        if navigator.visit() == visit {
            navigator.set_fragment(&reviewed.map(review_fragment).unwrap_or_default());
        }
    };
    Effect::watch(move || reviewed.get(), write, false);
}
