use leptos::prelude::*;
use tictactoe_shared::Level;

use crate::{
    game::{self, ComputerOpponent},
    i18n::{self, Message},
};

/// A labelled drop-down list of values.
#[component]
pub fn Select<T: Copy + PartialEq + Send + Sync + 'static>(
    label: Message,
    /// Each value with its name.
    options: Vec<(T, String)>,
    #[prop(into)] value: Signal<T>,
    #[prop(into)] on_change: Callback<(T,)>,
) -> impl IntoView {
    let values: Vec<T> = options.iter().map(|&(option, _)| option).collect();
    let option =
        |(option, name)| view! { <option prop:selected=move || value.get() == option>{name}</option> };
    view! {
        <label class="choice">
            <span>{label.clone()}</span>
            <select
                aria-label=label
                on:change:target=move |event| {
                    if let Some(&chosen) = values.get(event.target().selected_index() as usize) {
                        on_change.run((chosen,));
                    }
                }
            >
                {options.into_iter().map(option).collect_view()}
            </select>
        </label>
    }
}

/// The list of computers to play.
#[component]
pub fn OpponentSelect(
    label: Message,
    value: Signal<ComputerOpponent>,
    #[prop(into)] on_change: Callback<(ComputerOpponent,)>,
) -> impl IntoView {
    let options =
        ComputerOpponent::ALL.map(|opponent| (opponent, game::opponent_name(opponent).to_string())).into();
    view! { <Select label options value on_change /> }
}

#[component]
pub fn LevelSelect(label: Message, level: RwSignal<Level>) -> impl IntoView {
    let options = Level::ALL.iter().map(|&level| (level, i18n::level_name(level).to_string())).collect();
    view! { <Select label options value=level on_change=move |chosen: Level| level.set(chosen) /> }
}
