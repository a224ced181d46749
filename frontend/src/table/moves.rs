//! The list of a game's moves.

use leptos::prelude::*;
use tictactoe_shared::{Mark, coordinates::name_of};

use crate::{board::mark_class, coach::Coach, game::Scene, i18n::t};

struct ListedMove {
    number: usize,
    mark: Mark,
    square: String,
}

/// The list beside the board. Once the game is over, pressing a move reviews it.
#[component]
pub fn GameMoves(game: Memo<Scene>, coach: Coach) -> impl IntoView {
    let has_begun = Memo::new(move |before: Option<&bool>| before == Some(&true) || game.read().has_moves());
    let current = Signal::derive(move || coach.reviewed().unwrap_or(game.read().position.moves().len()));
    let is_open = Memo::new(move |_| game.read().result.is_some());
    let on_pick = Callback::new(move |number| coach.review(number));
    view! {
        <Show when=move || has_begun.get() fallback=|| view! { <div class="moves"></div> }>
            <MoveList game coach current is_open on_pick />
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
        let listed = |(ply, &square)| ListedMove {
            number: ply + 1,
            mark: position.start().turn_at(ply).mark,
            square: name_of(position.rules(), square),
        };
        Vec::from_iter(position.moves().iter().enumerate().skip(*given).map(listed))
    };
    let item = move |ListedMove { number, mark, square }| {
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
