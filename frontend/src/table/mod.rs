//! The screen around the board, which every way of playing shares.

mod cards;
mod commentary;
mod controls;
mod keyboard;
mod keys;
mod sounds;
mod typing;

pub use controls::Handlers;
use leptos::prelude::*;

use self::{
    cards::{Cards, ClockOf},
    commentary::{Commentary, Remarks, StatusLine},
    controls::Controls,
    keys::Keys,
    sounds::MuteButton,
};
use crate::{
    board::{Board, Picture},
    browser::{
        focus::use_focus,
        storage::{self, Key},
    },
    coach::{Help, HelpButtons, Review, ReviewButtons, Timeline},
    games::Scene,
    text::{Message, t},
    widgets::{Button, Look},
    words,
};

#[component]
pub fn Table(
    /// The game. Its rules must stay the same.
    scene: Memo<Scene>,
    handlers: Handlers,
    /// What must stay in the browser for the game to be there after a reload.
    kept_in: Key,
    /// News that outranks the scene's own remark. It is spoken.
    #[prop(optional, into)]
    news: Signal<Option<Message>>,
    /// Whether hints and values are offered during the game. A review always is, after it.
    #[prop(optional)]
    is_coached: bool,
    /// What stands on the computer's card, in place of its level.
    #[prop(optional, into)]
    level_picker: Option<ViewFn>,
    /// What stands on each card, before the word on its player.
    #[prop(optional)]
    clock_of: Option<ClockOf>,
    /// Hears whether the review is open.
    #[prop(optional)]
    on_review: Option<Callback<bool>>,
    /// A line that changes too often to be spoken.
    #[prop(optional, into)]
    ticker: ViewFn,
    /// What stands beside the board while a seat is free.
    #[prop(optional, into)]
    lobby: ViewFn,
    /// The buttons under the board.
    children: ChildrenFn,
) -> impl IntoView {
    let controls = Controls::new(scene, handlers);
    let (help, review) = (Help::new(scene), Review::new(scene));
    let commentary = Commentary { scene, news, help, review };
    let picture = Memo::new(move |_| {
        review.picture().unwrap_or_else(|| {
            let mut picture = scene.with(|scene| Picture::of(&scene.position, scene.may_move()));
            help.annotate(&mut picture);
            picture
        })
    });
    sounds::accompany(scene);
    let focus = use_focus();
    Effect::new(move || {
        // Each of these can take away the button that had the focus.
        let (_, is_reviewing, _) = (scene.track(), review.is_open(), news.get());
        focus.restore();
        on_review.inspect(|on_review| on_review.run(is_reviewing));
    });

    let is_at_risk = storage::watch(move || kept_in.is_unstored());
    let rules = scene.read_untracked().position.rules();
    view! {
        <main class="table" class:waiting=move || scene.read().is_waiting()>
            <div class="bar">
                <Button look=Look::Quiet label=t!(menu) on_press=handlers.leave />
                <MuteButton />
                <h1>{words::game_name(rules)}</h1>
                <Button look=Look::Quiet label=t!(save) on_press=move || controls.save() />
                <Button look=Look::Quiet label=t!(load) on_press=move || controls.load() />
            </div>
            <Show when=move || review.is_open()>
                <Timeline review />
            </Show>
            <Cards scene level_picker clock_of />
            <StatusLine commentary />
            {lobby.run()}
            <div class="board-space">
                <Board picture on_choose=Callback::new(move |square| controls.choose(square)) />
            </div>
            <Remarks commentary>
                {ticker.run()}
                <Show when=is_at_risk>
                    <p class="warning" aria-live="polite">{t!(game_at_risk)}</p>
                </Show>
            </Remarks>
            <div class="actions">
                <Show when=move || review.is_open() fallback=move || children()>
                    <ReviewButtons review on_try_from=handlers.try_from />
                </Show>
                <Show when=move || is_coached && scene.read().result.is_none()>
                    <HelpButtons help />
                </Show>
                <Show when=move || review.is_possible() && !review.is_open()>
                    <Button look=Look::Quiet label=t!(review) on_press=move || review.open() />
                </Show>
            </div>
            <Keys rules controls />
        </main>
    }
}
