//! The live boards of the games under way.

use leptos::prelude::*;
use tictactoe_shared::{
    Player, Position, Start,
    protocol::tournament::{Entrant, LiveBoard},
};

use super::entrant_name::entrant_name;
use crate::{
    board::{MarkSvg, Thumbnail},
    i18n::t,
    tournament::live_tournament::use_live_tournament,
};

const MAX_SQUARES_WITH_THIN_STROKES: usize = 36;

#[component]
pub fn LiveBoards() -> impl IntoView {
    let live = use_live_tournament();
    let count = Memo::new(move |_| live.boards.read().len());
    let rows = move || rows_for(count.get());
    view! {
        <section
            class="live-boards"
            class:dense=live.is(|tournament| tournament.rules.size() > MAX_SQUARES_WITH_THIN_STROKES)
            aria-label=t!(live_boards)
            style=("--columns", move || count.get().div_ceil(rows()).max(1).to_string())
            style=("--rows", move || rows().to_string())
        >
            <For each=move || 0..count.get() key=|place| *place let(place)>
                <Tile board=Memo::new(move |_| live.boards.read().get(place).cloned()) />
            </For>
        </section>
    }
}

/// Makes the grid square, or one board wider than high.
fn rows_for(boards: usize) -> usize {
    (1..boards).find(|rows| rows * (rows + 1) >= boards).unwrap_or(1)
}

#[component]
fn Tile(board: Memo<Option<LiveBoard>>) -> impl IntoView {
    let live = use_live_tournament();
    let rules = live.read(|tournament| tournament.rules).unwrap_or_default();
    let picture = move || {
        let position = Position::from_moves(rules, Start::X_FIRST, &board.read().as_ref()?.moves).ok()?;
        Some(view! { <Thumbnail position /> })
    };
    let label = move |player: Player| {
        let entrant = Memo::new(move |_| {
            live.read_entrant(board.read().as_ref()?.entrants[player.index()], Entrant::clone)
        });
        let has_won =
            move || board.read().as_ref().and_then(|board| board.result.as_ref()?.winner) == Some(player);
        view! {
            <p class:winner=has_won>
                <MarkSvg class="side" mark=Start::X_FIRST.mark_of(player) />
                {move || entrant.read().as_ref().map(entrant_name)}
            </p>
        }
    };
    view! {
        <div class="tile" class:over=move || board.read().as_ref().is_some_and(|board| board.result.is_some())>
            {label(Player::One)}
            {picture}
            {label(Player::Two)}
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grid_is_square_or_one_board_wider() {
        assert_eq!([0, 1, 2, 3, 6, 7, 24].map(rows_for), [1, 1, 1, 2, 2, 3, 5]);
    }
}
