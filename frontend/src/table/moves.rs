//! The list of a game's moves.

use futures::FutureExt;
use leptos::prelude::*;
use tictactoe_shared::{Mark, coordinates::name_of};

use crate::{
    board::mark_class,
    coach::Coach,
    game::Scene,
    i18n::t,
    on_demand::{Eventually, on_demand},
};

struct Listed {
    number: usize,
    mark: Mark,
    square: String,
}

on_demand!(in move_list: list_of() -> fn(Memo<Scene>, Coach) -> AnyView => |game, coach| {
    let current = Signal::derive(move || coach.reviewed().unwrap_or(game.read().position.moves().len()));
    let is_open = Memo::new(move |_| game.read().result.is_some());
    view! { <MoveList game coach current is_open on_pick=Callback::new(move |number| coach.review(number)) /> }.into_any()
});

/// Fetches it now, for a tab that may be offline by the time it is needed.
pub async fn fetch_move_list() {
    let _ = list_of().await;
}

/// The table's list, whose code is fetched once there is a move to list.
#[component]
pub fn MovesOnDemand(scene: Memo<Scene>, coach: Coach) -> impl IntoView {
    let was_needed =
        Memo::new(move |before: Option<&bool>| before == Some(&true) || scene.read().has_moves());
    let part = move || list_of().map(move |list| list.map(|list| ViewFn::from(move || list(scene, coach))));
    let meanwhile = || view! { <div class="moves"></div> };
    view! {
        <Show when=move || was_needed.get() fallback=meanwhile>
            <Eventually part meanwhile />
        </Show>
    }
}

#[component]
pub fn MoveList(
    game: Memo<Scene>,
    coach: Coach,
    /// The number of the move that the board shows.
    current: Signal<usize>,
    /// Whether a move can be pressed.
    #[prop(into)]
    is_open: Signal<bool>,
    on_pick: Callback<usize>,
    /// What stands beside the move with a number.
    #[prop(optional)]
    aside: Option<Callback<usize, AnyView>>,
) -> impl IntoView {
    let moves = move || {
        let Scene { position, given, .. } = &*game.read();
        let listed = |(ply, &square)| Listed {
            number: ply + 1,
            mark: position.start().turn_at(ply).mark,
            square: name_of(position.rules(), square),
        };
        Vec::from_iter(position.moves().iter().enumerate().skip(*given).map(listed))
    };
    let item = move |Listed { number, mark, square }| {
        let label = move || {
            if coach.is_mistake(number) { t!(move_number_mistake, number) } else { t!(move_number, number) }
        };
        view! {
            <li>
                <button
                    type="button"
                    class=mark_class(mark)
                    class:mistake=move || coach.is_mistake(number)
                    disabled=move || !is_open.get()
                    tabindex="-1"
                    aria-label=move || label().to_string()
                    aria-description=t!(square_marked, square = square.clone(), mark)
                    aria-current=move || (current.get() == number).to_string()
                    data-number=number.to_string()
                    translate="no"
                    on:click=move |_| on_pick.run(number)
                >
                    {format!("{mark} {square}")}
                </button>
                {aside.map(|aside| aside.run(number))}
            </li>
        }
    };
    view! {
        <div class="moves" role="region" aria-label=t!(moves) tabindex="0">
            <ol>{move || moves().into_iter().map(item).collect_view()}</ol>
        </div>
    }
}
