//! The choice of game, and the options that fold away: a custom grid's shape, the opponent and the start.

use leptos::prelude::*;
use tictactoe_shared::{Grid, Mark, Player};

use super::setup::{GAMES, GameChoice, GameSetup};
use crate::{
    game::ComputerOpponent,
    i18n::{self, t},
    widgets::{DynamicText, OpponentSelect, Select, TickBox},
};

#[component]
pub fn GameOptions(setup: RwSignal<GameSetup>, starts_unfolded: bool) -> impl IntoView {
    let is_unfolded = RwSignal::new(starts_unfolded);
    let name = |game| match game {
        GameChoice::Preset(preset) => i18n::preset_name(preset),
        GameChoice::Custom => t!(game_custom),
    };
    let choose = move |game: GameChoice| {
        // A custom grid's size is among the options.
        if [game, setup.get_untracked().game].contains(&GameChoice::Custom) {
            is_unfolded.set(game == GameChoice::Custom);
        }
        setup.write().game = game;
    };
    let summary = Memo::new(move |_| Some(setup.get().summary()));
    view! {
        <div class="chooser">
            <div class="game-choice">
                <Select
                    label=t!(setup_game)
                    options=GAMES.map(|game| (game, name(game).to_string())).into()
                    value=Signal::derive(move || setup.read().game)
                    on_change=choose
                />
                <button
                    type="button"
                    class="button quiet disclosure"
                    aria-expanded=move || is_unfolded.get().to_string()
                    on:click=move |_| is_unfolded.update(|is_unfolded| *is_unfolded = !*is_unfolded)
                >
                    <DynamicText message=summary />
                </button>
            </div>
            <Show when=move || is_unfolded.get()>
                <Show when=move || setup.read().game == GameChoice::Custom><GridOptions setup /></Show>
                <Show when=move || setup.get().offers_fair_start()><FairStartOption setup /></Show>
                <StartOptions setup />
            </Show>
        </div>
    }
}

/// It is also one of the levels, where a parent would not look for it.
#[component]
pub fn MatchMeOption(setup: RwSignal<GameSetup>) -> impl IntoView {
    let level_before = StoredValue::new(ComputerOpponent::default());
    let change = move |is_ticked: bool| {
        let opponent = &mut setup.write().opponent;
        if is_ticked {
            level_before.set_value(*opponent);
        }
        *opponent = if is_ticked { ComputerOpponent::MatchMe } else { level_before.get_value() };
    };
    view! {
        <TickBox
            label=t!(level_match_me)
            about=t!(match_me_about)
            is_ticked=Signal::derive(move || setup.read().opponent == ComputerOpponent::MatchMe)
            on_change=change
        />
    }
}

#[component]
fn GridOptions(setup: RwSignal<GameSetup>) -> impl IntoView {
    let lengths = || (Grid::MIN_SIDE..=Grid::MAX_SIDE).map(|length| (length, length.to_string())).collect();
    view! {
        <div class="options custom">
            <Select
                label=t!(setup_width)
                options=lengths()
                value=Signal::derive(move || setup.read().custom.width)
                on_change=move |width: usize| setup.write().custom.width = width
            />
            <Select
                label=t!(setup_height)
                options=lengths()
                value=Signal::derive(move || setup.read().custom.height)
                on_change=move |height: usize| setup.write().custom.height = height
            />
            <Select
                label=t!(setup_line)
                options=lengths()
                value=Signal::derive(move || setup.read().custom.line)
                on_change=move |line: usize| setup.write().custom.line = line
            />
            <Select
                label=t!(setup_a_line)
                options=vec![(false, t!(setup_line_wins).to_string()), (true, t!(setup_line_loses).to_string())]
                value=Signal::derive(move || setup.read().custom.is_misere)
                on_change=move |is_misere: bool| setup.write().custom.is_misere = is_misere
            />
        </div>
    }
}

#[component]
fn FairStartOption(setup: RwSignal<GameSetup>) -> impl IntoView {
    view! {
        <TickBox
            label=t!(fair_start)
            about=t!(fair_start_about)
            is_ticked=Signal::derive(move || setup.read().wants_fair_start)
            on_change=move |is_ticked: bool| setup.write().wants_fair_start = is_ticked
        />
    }
}

#[component]
fn StartOptions(setup: RwSignal<GameSetup>) -> impl IntoView {
    let starters = vec![
        (None, t!(setup_either_starts).to_string()),
        (Some(Player::One), t!(setup_i_start).to_string()),
        (Some(Player::Two), t!(setup_they_start).to_string()),
    ];
    let marks = vec![
        (None, t!(setup_either_mark).to_string()),
        (Some(Mark::X), Mark::X.to_string()),
        (Some(Mark::O), Mark::O.to_string()),
    ];
    view! {
        <div class="options">
            <OpponentSelect
                label=t!(setup_computer)
                value=Signal::derive(move || setup.read().opponent)
                on_change=move |opponent: ComputerOpponent| setup.write().opponent = opponent
            />
            <Select
                label=t!(setup_who_starts)
                options=starters
                value=Signal::derive(move || setup.read().first)
                on_change={move |first: Option<Player>| setup.write().first = first}
            />
            <Select
                label=t!(setup_my_mark)
                options=marks
                value=Signal::derive(move || setup.read().mark)
                on_change={move |mark: Option<Mark>| setup.write().mark = mark}
            />
        </div>
        <p class="aside about-quick-match">{t!(setup_quick_match_aside)}</p>
    }
}
