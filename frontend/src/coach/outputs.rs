//! Puts help and review together, over one notebook.

use leptos::prelude::*;

use super::{
    cache::AdviceCache,
    help::PositionHelp,
    inputs::CoachInputs,
    legend::Legend,
    review::{Graph, Review, ReviewButtons},
};
use crate::{board::Picture, i18n::Message};

/// All that the coach has to show.
#[derive(Clone, Copy)]
pub struct CoachOutputs {
    pub picture: Memo<Picture>,
    pub remark: Memo<Option<Message>>,
    /// The numbers of the reviewed moves that are known to be mistakes.
    pub mistakes: Memo<Vec<usize>>,
    pub legend: Callback<(), AnyView>,
    pub graph: Callback<(), AnyView>,
    pub review_buttons: Callback<(), AnyView>,
}

impl CoachOutputs {
    pub fn new(inputs: CoachInputs) -> Self {
        let cache = AdviceCache::new();
        let (help, review) = (PositionHelp::new(inputs, cache), Review::new(inputs, cache));
        let question = Memo::new(move |_| if review.is_open() { review.question() } else { help.question() });
        cache.keep_answering(question, inputs);
        let picture = Memo::new(move |_| review.picture().unwrap_or_else(|| help.picture()));
        let in_review = move |content: fn(Review) -> AnyView| {
            Callback::new(move |()| {
                view! { <Show when=move || review.is_open()>{content(review)}</Show> }.into_any()
            })
        };
        Self {
            picture,
            remark: Memo::new(move |_| review.remark().or_else(|| help.remark())),
            mistakes: Memo::new(move |_| review.mistakes()),
            legend: Callback::new(move |()| view! { <Legend picture /> }.into_any()),
            graph: in_review(|review| view! { <Graph review /> }.into_any()),
            review_buttons: in_review(|review| view! { <ReviewButtons review /> }.into_any()),
        }
    }
}
