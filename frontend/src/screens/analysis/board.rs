//! The free board's screen, laid out as a game's table is.

use leptos::prelude::*;
use tictactoe_shared::{Preset, Rules, coordinates::name_of};

use super::{
    desk::Desk,
    tools::{SetUpTools, StudyTools, ToolDialogs},
};
use crate::{
    board::Board,
    browser::focus::{self, use_focus},
    study::Study,
    table::{Dialogs, FoldableRow, Keyed, MoreButton, MoveList},
    text::{Message, t},
    widgets::{BackToGame, Button, Line, Look, MenuButton, Select, set_title},
    words,
};

#[component]
pub fn FreeBoard(study: Study) -> impl IntoView {
    set_title(Some(t!(analyse)));
    let (desk, dialogs, focus) = (Desk::new(study), Dialogs::new(), use_focus());
    let Desk { coach, rules, .. } = desk;
    let (is_free, is_drafting) =
        (Memo::new(move |_| desk.is_free()), Memo::new(move |_| desk.draft.read().is_some()));
    let current = Memo::new(move |_| desk.current());
    Effect::watch(move || is_free.track(), move |(), _, _| focus.restore(), true);
    Effect::watch(move || current.track(), |(), _, _| focus::follow(".moves [aria-current=true]"), true);
    let choose = Callback::new(move |square| desk.choose(square));
    dialogs.obey_board_keys(rules, Keyed::FreeBoard, choose);

    let status = Memo::new(move |_| Some(status(desk)));
    let remark = Memo::new(move |_| if is_drafting.get() { Some(t!(set_up_lead)) } else { coach.remark() });
    let alternatives = Callback::new(move |number| view! { <Alternatives desk number /> }.into_any());
    let is_unfolded = RwSignal::new(false);
    view! {
        <main class="table analysis" class:drafting=is_drafting class:reviewing=move || coach.is_reviewing()>
            <div class="bar">
                <MenuButton />
                <h1>{t!(analyse)}</h1>
                <GameChoice desk />
                <MoreButton is_unfolded is_hidden=is_drafting />
            </div>
            {coach.graph()}
            <p class="status" role="status"><Line message=status /></p>
            <div class="board-space">
                <Board picture=Memo::new(move |_| desk.picture()) on_choose=choose />
            </div>
            <MoveList
                game=desk.line
                coach
                current=current.into()
                is_open=Signal::derive(move || !is_drafting.get())
                on_pick=Callback::new(move |number| desk.pick(number))
                aside=alternatives
            />
            <Show when=move || is_free.get() && !coach.may_review()>
                <p class="no-moves">{t!(analysis_lead)}</p>
            </Show>
            <div class="remarks">
                <div class="remark">
                    <p aria-live="polite" aria-atomic="true"><Line message=remark /></p>
                    <Show when=move || !is_drafting.get()>{coach.legend()}</Show>
                </div>
            </div>
            <div class="actions">
                {coach.review_buttons()}
                <Show when=move || is_free.get()><StudyTools desk /></Show>
                <Show when=move || is_drafting.get()><SetUpTools desk /></Show>
            </div>
            <FoldableRow is_unfolded>
                <Show when=move || is_free.get() && coach.may_review()>
                    <Button look=Look::Quiet label=t!(review) on_press=move || coach.review(0) />
                </Show>
                <Show when=move || !is_drafting.get()>
                    <Button look=Look::Quiet label=t!(share) on_press=move || dialogs.share(&desk.shown()) />
                </Show>
                <BackToGame />
                <Button look=Look::Quiet name="keys" label=t!(keys) on_press=move || dialogs.explain_keys(rules, Keyed::FreeBoard) />
            </FoldableRow>
            {dialogs.view()}
            <ToolDialogs desk />
        </main>
    }
}

fn status(desk: Desk) -> Message {
    let position = &desk.scene.read().position;
    match position.winner() {
        _ if desk.draft.read().is_some() => t!(status_setting_up),
        _ if desk.coach.is_reviewing() => t!(status_looking_back),
        Some(winner) => t!(status_mark_wins, mark = position.start().mark_of(winner)),
        None if position.is_over() => t!(status_draw),
        None => t!(status_mark_to_move, mark = position.turn().mark),
    }
}

/// A custom grid gets here from Home, a game or a link.
#[component]
fn GameChoice(desk: Desk) -> impl IntoView {
    let custom = Preset::with_rules(desk.rules).is_none().then_some(desk.rules);
    let games = Preset::ALL.map(Preset::rules).into_iter().chain(custom);
    let options = games.map(|rules| (rules, words::game_name(rules).to_string())).collect();
    let change = move |rules: Rules| {
        desk.open(&Study::new(rules));
        // The screen is built anew, and someone on the keyboard may be on their way down the list.
        focus::after_render(|| _ = focus::move_to(".bar select"));
    };
    view! { <Select label=t!(setup_game) options value=desk.rules on_change=change /> }
}

/// The moves that other lines have in place of the one with this number.
#[component]
fn Alternatives(desk: Desk, number: usize) -> impl IntoView {
    let squares = Memo::new(move |_| desk.study.read().alternatives(number - 1));
    let button = move |square| {
        let name = name_of(desk.rules, square);
        view! {
            <button
                type="button"
                class="alternative"
                aria-label=t!(other_line, number, square = name.clone())
                disabled=move || desk.draft.read().is_some()
                on:click=move |_| desk.branch(number, square)
            >
                {t!(other_line_brief, square = name.clone())}
            </button>
        }
    };
    view! { <For each=move || squares.get() key=|&square| square children=button /> }
}
