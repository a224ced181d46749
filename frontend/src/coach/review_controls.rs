//! The buttons of an open review.

use leptos::prelude::*;
use tictactoe_shared::{Mark, Position};
use web_sys::KeyboardEvent;

use super::{judgement::Judgement, review::Review};
use crate::{
    board::pen_of,
    browser::focus,
    text::{Message, t},
    widgets::{Button, Look},
};

const CURRENT_STEP: &str = ".step[aria-current=true]";

/// A button for each move, with a question mark on those that changed the outcome.
#[component]
pub fn Timeline(review: Review) -> impl IntoView {
    focus::after_render(|| _ = focus::move_to(CURRENT_STEP));
    Effect::new(move || {
        if review.is_open() {
            focus::follow(CURRENT_STEP);
        }
    });
    let step = move |(index, mark)| view! { <Step review index mark /> };
    view! {
        <Steered review class="timeline" label=t!(review_moves)>
            {review.marks().into_iter().enumerate().map(step).collect_view()}
        </Steered>
    }
}

#[component]
fn Step(review: Review, index: usize, mark: Mark) -> impl IntoView {
    let number = index + 1;
    let is_flawed = move || matches!(review.judgement(index), Judgement::Flawed { .. });
    let is_current = move || review.at() == Some(index);
    let label = move || if is_flawed() { t!(review_step_mistake, number) } else { t!(review_step, number) };
    view! {
        <button
            type="button"
            class=format!("step {}", pen_of(mark))
            class:flawed=is_flawed
            aria-label=move || label().to_string()
            aria-current=move || is_current().to_string()
            tabindex=move || if is_current() { "0" } else { "-1" }
            data-start=is_current
            on:click=move |_| review.go_to(index)
        >
            {number.to_string()}
        </button>
    }
}

#[component]
pub fn ReviewButtons(review: Review, on_try_from: Callback<Position>) -> impl IntoView {
    let try_again = move || {
        if let Some(position) = review.second_chance() {
            on_try_from.run(position);
        }
    };
    view! {
        <Steered review class="reviewing" label=t!(review)>
            <Button look=Look::Stepping label=t!(review_previous) on_press=move || review.step(-1) />
            <Button look=Look::Stepping label=t!(review_next) on_press=move || review.step(1) />
            <Button look=Look::Quiet label=t!(review_done) on_press=move || review.close() />
            <Button look=Look::Primary label=t!(review_try_again) on_press=try_again />
        </Steered>
    }
}

/// A group of buttons, within which the left and right arrows step through the game.
#[component]
fn Steered(review: Review, class: &'static str, label: Message, children: Children) -> impl IntoView {
    let steer = move |event: KeyboardEvent| match event.key().as_str() {
        "ArrowLeft" => review.step(-1),
        "ArrowRight" => review.step(1),
        _ => {}
    };
    view! { <div class=class role="group" aria-label=label on:keydown=steer>{children()}</div> }
}
