//! The free board's screen, laid out as a game's table is.

use leptos::prelude::*;
use tictactoe_shared::{Preset, Rules, coordinates::name_of};

use super::{
    state::AnalysisState,
    tools::{SetUpTools, StudyTools, ToolDialogs},
};
use crate::{
    board::Board,
    i18n::{self, Message, t},
    platform::focus::{self, use_focus},
    study::Study,
    table::{Dialogs, KeyHelp, MoveList},
    widgets::{BackToGame, Button, DynamicText, LanguageChoice, Look, MenuButton, Select, set_title},
};

#[component]
pub fn FreeBoard(study: Study) -> impl IntoView {
    set_title(Some(t!(analyse)));
    let (analysis, dialogs, focus) = (AnalysisState::new(study), Dialogs::new(), use_focus());
    let AnalysisState { coach, rules, .. } = analysis;
    let (is_free, is_drafting) =
        (Memo::new(move |_| analysis.is_free()), Memo::new(move |_| analysis.draft.read().is_some()));
    let current = Memo::new(move |_| analysis.current());
    Effect::watch(move || is_free.track(), move |(), _, _| focus.restore(), true);
    Effect::watch(move || current.track(), |(), _, _| focus::follow(".moves [aria-current=true]"), true);
    let choose = Callback::new(move |square| analysis.choose(square));
    dialogs.handle_board_keys(rules, KeyHelp::FreeBoard, choose);

    let status = Memo::new(move |_| Some(status(analysis)));
    let remark = Memo::new(move |_| if is_drafting.get() { Some(t!(set_up_lead)) } else { coach.remark() });
    let alternatives = Callback::new(move |number| view! { <Alternatives analysis number /> }.into_any());
    view! {
        <main class="table analysis" class:drafting=is_drafting class:reviewing=move || coach.is_reviewing()>
            <div class="bar">
                <MenuButton />
                <h1>{t!(analyse)}</h1>
                <GameChoice analysis />
                <LanguageChoice />
            </div>
            {coach.graph()}
            <p class="status" role="status"><DynamicText message=status /></p>
            <div class="board-space">
                <Board picture=Memo::new(move |_| analysis.picture()) on_choose=choose />
            </div>
            <MoveList
                game=analysis.line
                coach
                current=current.into()
                is_open=Signal::derive(move || !is_drafting.get())
                on_pick=Callback::new(move |number| analysis.pick(number))
                aside=alternatives
            />
            <Show when=move || is_free.get() && !coach.may_review()>
                <p class="no-moves">{t!(analysis_lead)}</p>
            </Show>
            <div class="remarks">
                <div class="remark">
                    <p aria-live="polite" aria-atomic="true"><DynamicText message=remark /></p>
                    <Show when=move || !is_drafting.get()>{coach.legend()}</Show>
                </div>
            </div>
            <div class="actions">
                {coach.review_buttons()}
                <Show when=move || is_free.get()><StudyTools analysis /></Show>
                <Show when=move || is_drafting.get()><SetUpTools analysis /></Show>
            </div>
            <div class="extras">
                <Show when=move || is_free.get() && coach.may_review()>
                    <Button look=Look::Quiet label=t!(review) on_press=move || coach.review(0) />
                </Show>
                <Show when=move || !is_drafting.get()>
                    <Button look=Look::Quiet label=t!(share) on_press=move || dialogs.share(&analysis.shown()) />
                </Show>
                <BackToGame />
                <Button look=Look::Quiet name="keys" label=t!(keys) on_press=move || dialogs.explain_keys(rules, KeyHelp::FreeBoard) />
            </div>
            {dialogs.view()}
            <ToolDialogs analysis />
        </main>
    }
}

fn status(analysis: AnalysisState) -> Message {
    let position = &analysis.scene.read().position;
    match position.winner() {
        _ if analysis.draft.read().is_some() => t!(status_setting_up),
        _ if analysis.coach.is_reviewing() => t!(status_looking_back),
        Some(winner) => t!(status_mark_wins, mark = position.start().mark_of(winner)),
        None if position.is_over() => t!(status_draw),
        None => t!(status_mark_to_move, mark = position.turn().mark),
    }
}

/// A custom grid gets here from Home, a game or a link.
#[component]
fn GameChoice(analysis: AnalysisState) -> impl IntoView {
    let custom = Preset::with_rules(analysis.rules).is_none().then_some(analysis.rules);
    let games = Preset::ALL.map(Preset::rules).into_iter().chain(custom);
    let options = games.map(|rules| (rules, i18n::game_name(rules).to_string())).collect();
    let change = move |rules: Rules| {
        analysis.open(&Study::new(rules));
        // The screen is built anew, and someone on the keyboard may be on their way down the list.
        focus::after_render(|| _ = focus::move_to(".bar select"));
    };
    view! { <Select label=t!(setup_game) options value=analysis.rules on_change=change /> }
}

/// The moves that other lines have in place of the one with this number.
#[component]
fn Alternatives(analysis: AnalysisState, number: usize) -> impl IntoView {
    let squares = Memo::new(move |_| analysis.study.read().alternatives(number - 1));
    let button = move |square| {
        let name = name_of(analysis.rules, square);
        view! {
            <button
                type="button"
                class="alternative"
                aria-label=t!(other_line, number, square = name.clone())
                disabled=move || analysis.draft.read().is_some()
                on:click=move |_| analysis.branch(number, square)
            >
                {t!(other_line_brief, square = name.clone())}
            </button>
        }
    };
    view! { <For each=move || squares.get() key=|&square| square children=button /> }
}
