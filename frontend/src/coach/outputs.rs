//! Puts help and review together, over one cache of advice.

use leptos::prelude::*;

use super::{
    cache::{AdviceCache, fill_cache},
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
        let cache = RwSignal::new(AdviceCache::default());
        let (help, review) = (PositionHelp::new(inputs, cache), Review::new(inputs, cache));
        let request =
            Memo::new(move |_| review.read(|content| content.request()).unwrap_or_else(|| help.request()));
        fill_cache(cache, request, inputs);
        let picture = Memo::new(move |_| {
            review.read(|content| content.picture()).flatten().unwrap_or_else(|| help.picture())
        });
        let in_review = move |content: fn(Review) -> AnyView| {
            Callback::new(move |()| {
                view! { <Show when=move || review.is_open()>{content(review)}</Show> }.into_any()
            })
        };
        Self {
            picture,
            remark: Memo::new(move |_| review.read(|content| content.remark()).or_else(|| help.remark())),
            mistakes: Memo::new(move |_| review.mistakes()),
            legend: Callback::new(move |()| view! { <Legend picture /> }.into_any()),
            graph: in_review(|review| view! { <Graph review /> }.into_any()),
            review_buttons: in_review(|review| view! { <ReviewButtons review /> }.into_any()),
        }
    }
}
