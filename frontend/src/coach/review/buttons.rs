//! The buttons and keys of an open review.

use leptos::prelude::*;

use super::state::Review;
use crate::{
    i18n::t,
    notice::use_notices,
    platform::focus,
    widgets::{Button, Look, StepCommand, Stepper, Toggle, handle_step_keys},
};

#[component]
pub fn ReviewButtons(review: Review) -> impl IntoView {
    let (notices, inputs) = (use_notices(), review.inputs);
    let step = Callback::new(move |step| match step {
        StepCommand::Back => review.step(-1),
        StepCommand::Forward => review.step(1),
        StepCommand::First => review.go_to(0),
        StepCommand::Last => review.go_to(usize::MAX),
        StepCommand::Exit => review.close(),
    });
    handle_step_keys(step, |_, _| true);
    Effect::new(move || {
        inputs.reviewed.track();
        notices.clear_transient_error();
        focus::follow(".moves [aria-current=true]");
    });

    // A press that comes before the engine has got that far is kept until it has.
    let awaited_after = RwSignal::new(None);
    Effect::new(move || {
        let Some(at) = awaited_after.get() else { return };
        let (mistakes, is_complete) = (review.mistakes(), review.evaluation.read().is_complete());
        let next = mistakes.iter().find(|&&number| number > at).or(mistakes.first().filter(|_| is_complete));
        match next {
            _ if review.at() != Some(at) => {}
            Some(&next) if next == at => notices.show_transient_error(t!(review_no_other_mistake)),
            Some(&next) => review.go_to(next),
            None if is_complete => {
                review.shows_better_line.set(false);
                notices.show_transient_error(t!(review_no_mistakes));
            }
            None => return,
        }
        awaited_after.set(None);
    });
    let next_mistake = move || awaited_after.set(untrack(|| review.at()));
    let try_again = move || {
        if let Some(position) = untrack(|| review.read(|content| content.retry_position())) {
            inputs.on_try_from.run(position);
        }
    };
    view! {
        <div class="button-rows" role="group" aria-label=t!(review)>
            <div>
                <Stepper on_step=step />
                <Button
                    look=Look::Primary
                    is_repeatable=true
                    label=t!(review_next_mistake)
                    on_press=next_mistake
                    attr:aria-busy=move || awaited_after.read().map(|_| "true")
                />
                <Button label=t!(done) on_press=move || review.close() />
            </div>
            <div>
                <Toggle label=t!(values) is_on=inputs.shows_values />
                <BetterLineButton review next_mistake=Callback::new(move |()| next_mistake()) />
                <Button label=t!(try_again) on_press=try_again />
            </div>
        </div>
    }
}

/// Only a mistake has a better line, so from any other move it leads to the next one.
#[component]
fn BetterLineButton(review: Review, next_mistake: Callback<()>) -> impl IntoView {
    let is_on = review.shows_better_line;
    let go_to_mistake = move |&is_on: &bool, _: Option<&bool>, _| {
        if is_on && !untrack(|| review.is_at_mistake()) {
            next_mistake.run(());
        }
    };
    Effect::watch(move || is_on.get(), go_to_mistake, false);
    // The line would hide the values that have just been asked for.
    Effect::watch(move || review.inputs.shows_values.track(), move |(), _, _| is_on.set(false), false);
    view! { <Toggle label=t!(review_better_line) is_on /> }
}
