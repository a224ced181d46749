//! What lies over one of Ultimate's small boards.

use leptos::prelude::*;

use super::{input::Input, picture::Picture, svg::MarkSvg};

#[component]
pub fn SmallBoard(index: usize, picture: Memo<Picture>, input: Input) -> impl IntoView {
    let block = move || picture.read().blocks.get(index).copied();
    let owner = Memo::new(move |_| block()?.owner);
    let is_target = move || {
        let sends_to = input.pointed_at().and_then(|cell| Some(picture.read().cells.get(cell)?.sends_to));
        sends_to.is_some_and(|blocks| blocks >> index & 1 == 1)
    };
    view! {
        <div
            class="block"
            class:open=move || block().is_some_and(|block| block.is_open)
            class:won=move || owner.get().is_some()
            class:target=is_target
        >
            {move || owner.get().map(|mark| view! { <MarkSvg class="mark" mark /> })}
        </div>
    }
}
