//! The graph of who was ahead, which is also a slider through the moves.

use leptos::prelude::*;
use tictactoe_shared::Mark;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use super::state::Review;
use crate::{
    board::{MarkSvg, mark_class},
    i18n::t,
    platform::focus,
};

/// The plot is this high, and each move this wide, in the drawing's own units.
const SCALE: usize = 100;
/// Keeps the curve's stroke within the plot.
const MARGIN: f32 = 6.0;

#[component]
pub fn Graph(review: Review) -> impl IntoView {
    focus::after_render(|| _ = focus::move_to(".evaluation input"));
    let (first, last) = untrack(|| review.bounds());
    let moves = (last - first).max(1);
    let at = move || review.at().unwrap_or(first);
    let across = move |number: usize| format!("{}%", number.saturating_sub(first) * SCALE / moves);
    let outline = Memo::new(move |_| outline(&review.evaluation.read().scores));
    let half = move |mark: Mark, top: usize| {
        view! {
            <svg class=mark_class(mark) viewBox=format!("0 {top} {moves} {}", SCALE / 2) preserveAspectRatio="none" aria-hidden="true">
                <path d=outline />
            </svg>
        }
    };
    let flags = move || {
        let flag =
            |number| view! { <span class="flag" aria-hidden="true" style=("left", across(number))></span> };
        review.mistakes().into_iter().map(flag).collect_view()
    };
    let drag = move |event: PointerEvent| {
        let Some(plot) = event.current_target().filter(|_| event.buttons() == 1) else { return };
        let area = plot.unchecked_into::<Element>().get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - area.left()) / area.width();
        review.go_to(first + (share.clamp(0.0, 1.0) * moves as f64).round() as usize);
    };
    let place = move || match at() {
        number if number == first => t!(review_summary),
        number if review.is_at_mistake() => t!(move_number_mistake, number),
        number => t!(move_number, number),
    };
    view! {
        <div class="evaluation">
            <MarkSvg class="side" mark=Mark::X />
            <MarkSvg class="side" mark=Mark::O />
            <div class="plot" on:pointerdown=drag on:pointermove=drag>
                {half(Mark::X, 0)}
                {half(Mark::O, SCALE / 2)}
                <input
                    type="range"
                    min=first.to_string()
                    max=last.to_string()
                    aria-label=t!(review_graph)
                    aria-valuetext=move || place().to_string()
                    data-start
                    prop:value=move || at().to_string()
                    on:input:target=move |event| review.go_to(event.target().value().parse().unwrap_or(first))
                />
                <span class="cursor" style=("left", move || across(at()))></span>
                {flags}
            </div>
        </div>
    }
}

/// The area between the curve and the middle, as far as the curve is known.
fn outline(scores: &[Option<f32>]) -> String {
    let middle = SCALE / 2;
    let height = |score: f32| (MARGIN + (1.0 - score) * (SCALE as f32 - 2.0 * MARGIN)) as usize;
    let points = (0_usize..).zip(scores.iter().map_while(|score| *score));
    let curve: String = points.map(|(ply, score)| format!("L{ply} {}", height(score))).collect();
    format!("M0 {middle}{curve}V{middle}")
}
