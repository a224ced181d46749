//! The screen around the board, which every way of playing shares.

mod cards;
mod controls;
mod dialogs;
mod game_over;
mod key_layout;
mod keys;
mod more_menu;
mod moves;
mod review_address;
mod sounds;
mod status;
mod typing;

use leptos::prelude::*;

use self::{
    cards::{Cards, ClockOf},
    controls::Controls,
    game_over::NextStepButton,
    keys::{KeyCommand, handle_keys},
    more_menu::MoreMenu,
    moves::GameMoves,
    review_address::keep_review_in_address,
    status::{Remarks, StatusLine, StatusSources},
};
pub use self::{
    controls::{Handlers, SaveHandler},
    dialogs::{Dialogs, KeyHelp},
    game_over::{Confetti, NextStep},
    moves::MoveList,
    review_address::review_fragment,
    sounds::{WON, play_game_sounds},
};
use crate::{
    board::Board,
    coach::{Coach, CoachInputs, CoachMenu},
    game::Scene,
    i18n::{self, Message, t},
    platform::{
        focus::use_focus,
        storage::{self, StorageKey},
    },
    widgets::{Button, LanguageChoice, MenuButton},
};

#[component]
pub fn Table(
    /// The game. Its rules must stay the same.
    scene: Memo<Scene>,
    handlers: Handlers,
    /// What must stay in the browser for the game to be there after a reload.
    storage_key: StorageKey,
    /// A message that replaces the scene's own remark. It is spoken.
    #[prop(optional, into)]
    message: Signal<Option<Message>>,
    /// Whether hints and values are offered during the game. A review always is, after it.
    #[prop(optional)]
    is_coached: bool,
    /// What stands on the computer's card, in place of its level.
    #[prop(optional, into)]
    level_picker: Option<ViewFn>,
    /// What stands on each card, before the description of its player.
    #[prop(optional)]
    clock_of: Option<ClockOf>,
    /// What to suggest once the game is over.
    #[prop(optional, into)]
    next_step: Signal<Option<NextStep>>,
    /// Called with whether the review is open.
    #[prop(optional)]
    on_review: Option<Callback<bool>>,
    /// A line that changes too often to be spoken.
    #[prop(optional, into)]
    info_line: ViewFn,
    /// What the players send each other. It lies over the cards and beside the status.
    #[prop(optional, into)]
    reactions: ViewFn,
    /// What stands beside the board while a seat is free.
    #[prop(optional, into)]
    lobby: ViewFn,
    /// The buttons under the board.
    children: ChildrenFn,
) -> AnyView {
    let (controls, dialogs, focus) = (Controls::new(scene, handlers), Dialogs::new(), use_focus());
    let is_over = Memo::new(move |_| scene.read().result.is_some());
    let finished = Memo::new(move |_| is_over.get().then(|| scene.get()).filter(Scene::has_moves));
    let coach = Coach::new(CoachInputs::new(scene, finished, handlers.try_from));
    keep_review_in_address(coach);
    let sources = StatusSources { scene, message, coach };
    play_game_sounds(scene);
    let is_reviewing = Memo::new(move |_| coach.is_reviewing());
    Effect::new(move || {
        // Each of these can take away the button that had the focus.
        let (_, is_reviewing, _) = (scene.track(), is_reviewing.get(), message.get());
        focus.restore();
        on_review.inspect(|on_review| on_review.run(is_reviewing));
    });

    let rules = scene.read_untracked().position.rules();
    let choose = Callback::new(move |square| controls.choose(square));
    let handle = move |command| match command {
        KeyCommand::Save => controls.save(),
        KeyCommand::Load => controls.load(),
        KeyCommand::Answer { wants_another } => controls.answer(wants_another),
        KeyCommand::Help => dialogs.explain_keys(rules, KeyHelp::Game),
    };
    handle_keys(rules, choose, Callback::new(handle));

    let is_celebrated = Memo::new(move |_| game_over::celebrated_mark(&scene.read()).is_some());
    let class =
        move || if is_reviewing.get() { "table reviewing" } else { game_over::table_class(&scene.read()) };
    let after_remark = move || {
        view! {
            <Show when=move || is_over.get() && !is_reviewing.get() && message.read().is_none()>
                <NextStepButton scene coach suggested=next_step />
            </Show>
        }
    };
    let is_at_risk = storage::watch(move || storage_key.is_unstored());
    view! {
        <main class=class>
            <div class="bar">
                <MenuButton on_press=handlers.leave />
                <h1>{i18n::game_name(rules)}</h1>
                <LanguageChoice />
                <MoreMenu scene controls coach dialogs is_coached />
            </div>
            {coach.graph()}
            <Cards scene level_picker clock_of />
            {reactions.run()}
            <StatusLine sources />
            {lobby.run()}
            <div class="board-space">
                <Board picture=Memo::new(move |_| coach.picture()) on_choose=choose />
                <Show when=move || is_celebrated.get()><Confetti /></Show>
            </div>
            <GameMoves game=scene coach />
            <Remarks sources after_remark>
                {info_line.run()}
                <Show when=is_at_risk>
                    <p class="warning" aria-live="polite">{t!(game_at_risk)}</p>
                </Show>
            </Remarks>
            <div class="actions">
                {coach.review_buttons()}
                <Show when=move || !is_reviewing.get()>{children()}</Show>
                <Show when=move || is_coached && !is_over.get()>
                    <CoachMenu coach />
                </Show>
                <Show when=move || coach.may_review() && !is_reviewing.get()>
                    <Button label=t!(review) on_press=move || coach.review(0) />
                </Show>
            </div>
            {dialogs.view()}
        </main>
    }
    .into_any()
}
